import type { Context } from '../../app';
import { attempt, join, Refusal } from '../../basics';
import { isOver, stateOf, triedMoves, wasHelped, type GameTypes, type Match, type Session } from '../../game';
import type { DailyGame } from '../../profile';
import { think } from '../../runner';
import { notationOf, puzzleMatch, seedOfDay, withId, type PosedPuzzle } from '../puzzles/posed';
import type { Recorder, TryOutcome } from '../puzzles/recorder';
import { dailyText as text } from './text';

export type PosedDailyGame<G extends GameTypes> = PosedPuzzle<G> & { readonly day: string };

export async function dailyGame<G extends GameTypes>(
  { game, thinker }: Context<G>,
  day: string,
): Promise<PosedDailyGame<G>> {
  const puzzle = await think(thinker, { rules: game, seed: seedOfDay(day), played: 0 }, 'makeDailyGame');
  return { ...withId(game, puzzle), day };
}

/** Keeps a daily game's moves as they are played, and its first result. */
export class DailyRecorder<G extends GameTypes> implements Recorder<G> {
  streak: number;
  /** The last line that counts: the day's result, or else how far the game had come. */
  private last: Omit<DailyGame, 'at'>;

  constructor(
    private readonly context: Context<G>,
    private readonly posed: PosedDailyGame<G>,
  ) {
    const { day, key } = posed;
    const { record, surroundings, today } = context;
    // A script always starts afresh, so that the same input gives it the same game.
    const last = surroundings.writes ? record.daily.gameOf(day, key) : undefined;
    this.last = {
      day,
      key,
      moves: [],
      helped: false,
      ...last,
      onItsDay: day === today || last?.onItsDay === true,
    };
    this.streak = record.daily.progress.streak;
  }

  /** The game as it was left. */
  get begun(): Match<G> | undefined {
    const match = attempt(() => puzzleMatch(this.context, this.posed, this.last.moves));
    return match instanceof Refusal ? undefined : match;
  }

  hinted(): void {
    if (!this.last.helped) this.write({ helped: true });
  }

  revealed(): void {
    this.hinted();
  }

  changed({ match }: Session<G>): void {
    if (wasHelped(match)) this.hinted();
    const moves = this.movesOf(match);
    if (isOver(match))
      this.write({ moves, result: { score: stateOf(match).scores?.[0] ?? 0, par: this.par } });
    else if (moves.join() !== this.last.moves.join()) this.write({ moves });
  }

  outcome({ match, verdict }: Session<G>): TryOutcome {
    const { context, par, streak } = this;
    const { day } = this.posed;
    const { helped } = this.last;
    const line =
      notationOf(context.game).describeDailyResult?.(stateOf(match), { day, par, streak, helped }) ??
      join([]);
    return { words: verdict?.status === 'solved' ? text.reached : text.missed, line };
  }

  private get par(): number {
    return this.posed.puzzle.goal.target ?? 0;
  }

  private movesOf(match: Match<G>): string[] {
    return triedMoves(match).map(this.context.game.formatMove);
  }

  /** Once the day has its result, whatever follows is practice, and is not written. */
  private write(change: Partial<DailyGame>): void {
    const { daily } = this.context.record;
    const hadResult = this.last.result !== undefined;
    this.last = { ...this.last, ...change };
    if (!hadResult) daily.note(this.last);
    this.streak = daily.progress.streak;
  }
}
