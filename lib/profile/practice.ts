// The record of puzzles, exercises and daily games.
import { schema as dailySchema } from '#dist/schemas/daily.js';
import { schema as puzzlesSchema } from '#dist/schemas/puzzles.js';
import { attempt, clamp, dayBefore, formatDay, groupsOf, Refusal } from '../basics';
import { PUZZLE_LEVELS, type GameTypes } from '../game';
import { rankingTime } from '../saves';
import type { Journal } from '../storage';
import { timestamp, type RecordOwner } from './owner';
import { NEW_RATING, ratingAfter } from './rating';
import { namesPosition, type Mistake, type Reviews } from './reviews';

/** A puzzle is rated by its level alone, so its rating is rough. */
const LEVELS = { base: 400, step: 300, deviation: 100 };
/** A newcomer starts at level 1. */
const NEW_SOLVER = { ...NEW_RATING, rating: 800, deviation: 300 };
/** Long enough to forget an answer, so that solving the puzzle again proves something. */
const WAIT_MS = 3 * 24 * 60 * 60 * 1000;

export interface PuzzleTry {
  readonly at: string;
  readonly key: string;
  readonly level: number;
  readonly solved: boolean;
  readonly helped: boolean;
  readonly hint?: true;
  readonly shown?: true;
  readonly source?: 'mistake' | 'lesson';
  readonly daily?: string;
}

export interface PuzzleProgress {
  readonly rating: number;
  readonly deviation: number;
  /** The rating after each puzzle. */
  readonly history: readonly number[];
  /** The level that suits the rating. */
  readonly level: number;
  readonly tried: number;
  readonly solved: number;
  /** Solved at the first try, without a hint. */
  readonly unaided: number;
  /** Days in a row whose daily puzzle was solved, up to today or yesterday. */
  readonly streak: number;
  readonly solvedToday: boolean;
}

/** A failed puzzle or a mistake that has yet to be solved unaided. It is offered `from` a day, or at once if that is empty. */
export type Retry<G extends GameTypes> = Mistake<G> & Pick<PuzzleTry, 'source'> & { readonly from: string };

const isUnaided = ({ solved, helped }: PuzzleTry): boolean => solved && !helped;

/** Whether one of these tries at a puzzle showed its solution too shortly before `time` for it to be forgotten. */
export const knowsSolution = (tries: readonly PuzzleTry[], time: number): boolean =>
  tries.some(({ shown, at }) => shown && time - Date.parse(at) < WAIT_MS);

/** The first of the tries at a puzzle that solved it without its solution. Hints and wrong moves are allowed. */
export const firstOwnSolution = (tries: readonly PuzzleTry[]): PuzzleTry | undefined =>
  tries.find(({ solved, at }, index) => solved && !knowsSolution(tries.slice(0, index), Date.parse(at)));

/** How many days in a row are among `days`, up to today, or to yesterday while today's is still to come. */
function streakOf(days: ReadonlySet<string | undefined>, today: string): number {
  let streak = 0;
  for (let day = days.has(today) ? today : dayBefore(today); days.has(day); day = dayBefore(day)) streak++;
  return streak;
}

/** Only the first try at each puzzle moves the rating. Exercises and the player's own mistakes do not. */
export function progressOf(everyTry: readonly PuzzleTry[], day: string): PuzzleProgress {
  const puzzles = groupsOf(everyTry, ({ key }) => key).filter(
    (tries) => !tries.some(({ key, source }) => source || namesPosition(key)),
  );
  // Any hint before the first success or failure counts as help.
  const firsts = puzzles.flatMap((tries) => {
    const first = tries.find(({ hint }) => !hint);
    return first ? { ...first, helped: first.helped || first !== tries[0] } : [];
  });
  let own = NEW_SOLVER;
  const history = firsts.map(({ level, solved, helped }) => {
    const puzzle = { rating: LEVELS.base + LEVELS.step * level, deviation: LEVELS.deviation };
    // A hint may give the whole answer away, so it proves nothing either way.
    if (!(solved && helped)) own = ratingAfter(own, puzzle, Number(solved));
    return Math.round(own.rating);
  });
  const solved = puzzles.flat().filter((one) => one.solved);
  const days = new Set(solved.map(({ daily }) => daily));
  return {
    rating: Math.round(own.rating),
    deviation: Math.round(own.deviation),
    history,
    level: clamp(Math.round((own.rating - LEVELS.base) / LEVELS.step), 1, PUZZLE_LEVELS),
    tried: firsts.length,
    solved: new Set(solved.map(({ key }) => key)).size,
    unaided: firsts.filter(isUnaided).length,
    streak: streakOf(days, day),
    solvedToday: days.has(day),
  };
}

export class PuzzleTries<G extends GameTypes> {
  readonly journal: Journal<PuzzleTry>;

  constructor(
    private readonly owner: RecordOwner<G>,
    private readonly reviews: Reviews<G>,
  ) {
    this.journal = owner.journal('puzzles', puzzlesSchema);
  }

  get progress(): PuzzleProgress {
    return progressOf(this.journal.entries, this.owner.dayOf());
  }

  get solved(): PuzzleTry[] {
    return this.journal.entries.filter(({ solved }) => solved);
  }

  /** Whether today's puzzle has been solved or failed. */
  get hasTriedDaily(): boolean {
    const today = this.owner.dayOf();
    return this.journal.entries.some(({ daily, hint }) => daily === today && !hint);
  }

  get hasTriedBeforeToday(): boolean {
    const [first] = this.journal.entries;
    return first !== undefined && this.owner.dayOf(Date.parse(first.at) || 0) < this.owner.dayOf();
  }

  /** Those that are due, the untried ones first, and those that come back on a later day, the soonest first. */
  get retries(): { due: Retry<G>[]; later: Retry<G>[] } {
    const retries = new Map(
      this.reviews.mistakes.map((one): [string, Retry<G>] => [
        one.key,
        { ...one, source: 'mistake', from: '' },
      ]),
    );
    for (const tries of groupsOf(this.journal.entries, ({ key }) => key)) {
      const { key, source } = tries[0];
      const sinceSolved = tries.slice(tries.findLastIndex(isUnaided) + 1);
      const failed = source !== 'lesson' && sinceSolved.some(({ solved, hint }) => !solved && !hint);
      const last = sinceSolved.at(-1);
      if (last && (failed || retries.has(key)))
        retries.set(key, { key, source, ...retries.get(key), from: this.comesBackOn(last) });
      else retries.delete(key);
    }
    // A line that was edited by hand must not stand in the way of the others, so a bad ID is passed over.
    const opens = ({ key, position }: Retry<G>): unknown =>
      position ?? !(attempt(() => this.owner.game.puzzles?.parseId(key)) instanceof Refusal);
    const all = [...retries.values()].filter(opens).sort((a, b) => a.from.localeCompare(b.from));
    const today = this.owner.dayOf();
    return { due: all.filter(({ from }) => from <= today), later: all.filter(({ from }) => from > today) };
  }

  /** A hint or a failure of the last few days, in any terminal, has given the answer away, and so counts as help. */
  note(line: Omit<PuzzleTry, 'at'>): void {
    const now = this.owner.now();
    const last = this.journal.entries.findLast(({ key }) => key === line.key);
    const helped =
      line.helped ||
      (last !== undefined && !isUnaided(last) && this.comesBackOn(last) > this.owner.dayOf(now));
    this.journal.append([{ at: timestamp(now), ...line, helped }]);
  }

  /** The day from which a puzzle can be solved unaided again. A try that is dated in the future holds nothing back. */
  private comesBackOn({ at }: PuzzleTry): string {
    return this.owner.dayOf(rankingTime(Date.parse(at) || 0, this.owner.now()) + WAIT_MS);
  }
}

export interface DailyGame {
  readonly at: string;
  readonly day: string;
  readonly key: string;
  readonly onItsDay: boolean;
  readonly helped: boolean;
  readonly moves: readonly string[];
  readonly result?: { readonly score: number; readonly par: number };
}

export interface DailyProgress {
  /** How many days' games were played to the end, and how many of those reached par. */
  readonly finished: number;
  readonly atPar: number;
  /** Days in a row whose game was opened no later than that day, and finished. */
  readonly streak: number;
  readonly today: DailyGame['result'];
}

/** The first finished try at a day's game is its result. */
export function dailyProgress(
  lines: readonly DailyGame[],
  today: string,
  dayOf: (time: number) => string = formatDay,
): DailyProgress {
  const games = groupsOf(
    lines.filter(({ result }) => result),
    ({ day }) => day,
  ).map(([first]) => first);
  const inTime = games.filter(({ onItsDay, at, day }) => onItsDay || dayOf(Date.parse(at) || 0) <= day);
  return {
    finished: games.length,
    atPar: games.filter(({ result }) => result && result.score >= result.par).length,
    streak: streakOf(new Set(inTime.map(({ day }) => day)), today),
    today: games.find(({ day }) => day === today)?.result,
  };
}

export class DailyGames<G extends GameTypes> {
  readonly journal: Journal<DailyGame>;

  constructor(private readonly owner: RecordOwner<G>) {
    this.journal = owner.journal('daily', dailySchema);
  }

  get progress(): DailyProgress {
    return dailyProgress(this.journal.entries, this.owner.dayOf(), (time) => this.owner.dayOf(time));
  }

  /** Whether today's game has been begun and not finished. */
  get isUnderWay(): boolean {
    return this.movesOf(this.owner.dayOf()).exists;
  }

  /** The day's result, or else how far its game has come. */
  gameOf(day: string, key: string): DailyGame | undefined {
    const lines = [...this.journal.entries, ...this.movesOf(day).entries].filter(
      (line) => line.day === day && line.key === key,
    );
    return lines.find(({ result }) => result) ?? lines.at(-1);
  }

  note(game: Omit<DailyGame, 'at'>): void {
    const moves = this.movesOf(game.day);
    (game.result ? this.journal : moves).append([{ ...game, at: timestamp(this.owner.now()) }]);
    if (game.result) moves.remove();
  }

  /** A line for each move would slow down every reading of the record, so these have a file that goes when the game ends. */
  private movesOf(day: string): Journal<DailyGame> {
    return this.owner.journal(`daily-${day}`, dailySchema);
  }
}
