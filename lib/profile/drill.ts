// The record of the drill: the positions that the player has met, and when those that went wrong come back.
import { schema } from '#dist/schemas/drill.js';
import { attempt, Refusal } from '../basics';
import { createMatch, DAY, isOver, stateOf, writtenMoves, type GameTypes, type Match } from '../game';
import { formatSetup, rankingTime, setupOf, type GameData } from '../saves';
import type { Journal } from '../storage';
import { timestamp, type RecordOwner } from './owner';

/** The days until a position comes back: after a wrong answer, and then after each right one when it is due. */
const INTERVALS = [1, 3, 7, 21, 60];

interface Line extends Pick<GameData, 'setup'> {
  readonly at: string;
  readonly key: string;
  readonly moves: readonly string[];
  readonly days?: number;
}

/** A position's last line in the file says all about it, so no step depends on the order of dates. */
export class DrillPositions<G extends GameTypes> {
  readonly journal: Journal<Line>;

  constructor(private readonly owner: RecordOwner<G>) {
    this.journal = owner.journal('drill', schema, (line: Line) =>
      owner.game.setupSchema(line.setup) ? [line] : [],
    );
  }

  /** The `positionKey` of each position that has been answered. */
  get met(): Set<string> {
    return new Set(this.journal.entries.map(({ key }) => key));
  }

  /** Those with the shortest interval first, as games without players. */
  get due(): Match<G>[] {
    const lastLines = new Map(this.journal.entries.map((line) => [line.key, line]));
    return [...lastLines.values()]
      .filter((line) => this.isDue(line))
      .sort((a, b) => Number(a.days) - Number(b.days))
      .flatMap((line) => this.matchOf(line) ?? []);
  }

  /** Notes an answer in the position of `match`. If that sets when it comes back, it returns the days. */
  note(match: Match<G>, isRight: boolean): number | undefined {
    const key = this.owner.game.positionKey(stateOf(match));
    const last = this.journal.entries.findLast((line) => line.key === key);
    // To be right before a position is due proves little.
    if (isRight && last && !this.isDue(last)) return undefined;
    const days = isRight ? last && INTERVALS.find((days) => days > Number(last.days)) : INTERVALS[0];
    const at = timestamp(this.owner.now());
    this.journal.append([{ at, key, setup: formatSetup(match.setup), moves: writtenMoves(match), days }]);
    return days;
  }

  /** An answer that is dated in the future holds nothing back. */
  private isDue({ at, days }: Line): boolean {
    if (days === undefined) return false;
    const { owner } = this;
    const answered = owner.dayOf(rankingTime(Date.parse(at) || 0, owner.now()));
    return Date.parse(owner.dayOf()) - Date.parse(answered) >= days * DAY;
  }

  /** None for a line that was edited by hand into something that no answer could take off the list. */
  private matchOf(line: Line): Match<G> | undefined {
    const { game } = this.owner;
    const lineup = { id: '', setup: setupOf<G>(line), players: [], seed: 0 };
    const match = attempt(() => createMatch(game, lineup, line.moves));
    if (match instanceof Refusal || isOver(match)) return undefined;
    return game.positionKey(stateOf(match)) === line.key ? match : undefined;
  }
}
