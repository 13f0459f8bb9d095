import { writtenMoves, type GameTypes, type Match } from '../../game';

const allMoves = <G extends GameTypes>(match: Match<G>): string[] =>
  writtenMoves({ ...match, played: match.moves.length });

const startsWith = (line: readonly string[], start: readonly string[]): boolean =>
  start.every((move, index) => move === line[index]);

/** A game, and the other ways to play it that have been tried on the analysis board. */
export class SideLines<G extends GameTypes> {
  /** From the oldest. */
  lines: Match<G>[] = [];

  constructor(readonly game: Match<G>) {}

  /** How many moves `match` shares with the game, if it has left it. On an empty board nothing is a side line. */
  forkOf(match: Match<G>): number | undefined {
    const original = allMoves(this.game);
    const index = writtenMoves(match).findIndex((move, number) => move !== original[number]);
    return index < 0 || original.length === 0 ? undefined : index;
  }

  /** The game or the side line that has the moves played in `match`. If none has, they become a side line. */
  lineThrough(match: Match<G>): Match<G> {
    if (this.game.moves.length === 0) return match;
    const moves = writtenMoves(match);
    const isIn = (line: Match<G>): boolean => startsWith(allMoves(line), moves);
    const known = [this.game, this.lines.find((line) => line.moves === match.moves), ...this.lines].find(
      (line) => line && isIn(line),
    );
    if (known) return known;
    const extended = this.lines.findIndex((line) => startsWith(moves, allMoves(line)));
    this.lines = extended < 0 ? [...this.lines, match] : this.lines.with(extended, match);
    return match;
  }
}
