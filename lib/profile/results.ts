import { schema } from '#dist/schemas/results.js';
import { attempt, clamp, groupsOf, oldestFirst, Refusal } from '../basics';
import {
  createMatch,
  formatPlayer,
  isCpu,
  isHuman,
  isOver,
  LOWEST_RATING,
  parsePlayers,
  strengthOf,
  wasHelped,
  writtenMoves,
} from '../game';
import type { Game, GameTypes, Match, PlayerKind, Seat } from '../game';
import { reviewMove, type Thinker } from '../runner';
import { formatSetup, setupOf, summarize, type GameData, type StoredGame } from '../saves';
import type { Journal } from '../storage';
import { timestamp, type RecordOwner } from './owner';
import { NEW_RATING, outcomeFor, ratingsAfter, SCORES, type RatedGame } from './rating';

/** No game is lost before this many moves. */
const FEWEST_MOVES_TO_LOSE = 3;
/** A game that is left counts as lost if the player could expect less than this share of the point. */
const LOST_BELOW = 0.35;

/** How a rated game stops short: by a hint or an undo, by being dropped, or by being saved for later. */
export type Leaving = 'help' | 'dropped' | 'unfinished';

/** How a game ended, or how it stood when it was left. */
export interface Result<G extends GameTypes> extends Pick<
  StoredGame<G>,
  'id' | 'setup' | 'players' | 'assists' | 'played' | 'winner' | 'scores'
> {
  readonly at: string;
  readonly seed?: number;
  readonly moves?: string;
  readonly left?: Leaving;
  readonly lost?: boolean;
  /** Missing in a line from before version 2.0.0. */
  readonly rated?: boolean;
}

type Line = Omit<Result<GameTypes>, 'setup' | 'players'> & Pick<GameData, 'setup' | 'players'>;

export interface OwnRating {
  readonly rating: number;
  readonly deviation: number;
  /** After each rated game, from the oldest. `left` marks one that was left in a lost position. */
  readonly history: readonly { at: string; rating: number; left: boolean }[];
}

export interface RatingChange {
  readonly from: number;
  readonly to: number;
}

const isAgainstCpu = ({ players }: Pick<Match<GameTypes>, 'players'>): boolean =>
  players.some(isHuman) && players.some(isCpu);
const ownSeat = ({ players }: Pick<Match<GameTypes>, 'players'>): Seat => players.findIndex(isHuman) as Seat;
const isFinal = ({ left, lost }: Result<GameTypes>): boolean =>
  !left || (lost === true && left !== 'unfinished');

/** Before version 2.0.0 a game was noted when it was left, and a copy of the line later gave the coach's judgement. */
function countedByOldRules<G extends GameTypes>(lines: readonly Result<G>[]): Result<G>[] {
  const judged = [...new Map(lines.map((line) => [`${line.at} ${line.played} ${line.left}`, line])).values()];
  const line = judged.find(isFinal) ?? judged.at(-1);
  return line
    ? [{ ...line, rated: isAgainstCpu(line) && !wasHelped(line) && (!line.left || line.lost) }]
    : [];
}

/** The games that count, each by the line from which it first did. An unfinished loss gives way to a rated ending. */
function countedGames<G extends GameTypes>(
  { ratings }: Game<G>,
  results: readonly Result<G>[],
): (Result<G> & RatedGame)[] {
  const isOld = ({ rated }: Result<G>): boolean => rated === undefined;
  const old = groupsOf(results.filter(isOld), ({ id }) => id).flatMap(countedByOldRules);
  const settled = new Set<string>();
  const counted = new Map<string, Result<G> & RatedGame>();
  // New lines count in the order in which they were written, so that a wrong date cannot change an earlier step.
  for (const line of [...old.sort(oldestFirst), ...results.filter((line) => !isOld(line))]) {
    const cpu = line.players.find(isCpu);
    const opponent = cpu?.kind === 'level' ? ratings.levels[cpu.level] : cpu && strengthOf(cpu);
    if (line.rated && !settled.has(line.id) && typeof opponent === 'number') {
      const score = line.left ? SCORES.lost : SCORES[outcomeFor(line, ownSeat(line))];
      counted.set(line.id, { ...line, opponent, ...counted.get(line.id), score, left: line.left });
    }
    if (isFinal(line)) settled.add(line.id);
  }
  return [...counted.values()];
}

/** A person's games, and the rating that follows from them. */
export class Results<G extends GameTypes> {
  readonly journal: Journal<Line>;
  private readonly parsed: Result<G>[] = [];
  private linesParsed = 0;
  /** The finished saves, by their game's ID and its length. Missing until the saves have been listed. */
  private files: Map<string, string> | undefined;

  constructor(private readonly owner: RecordOwner<G>) {
    this.journal = owner.journal('results', schema);
  }

  get unread(): number {
    return this.journal.unread + this.linesParsed - this.parsed.length;
  }

  /** The first ending of each game, from the oldest. */
  get finished(): Result<G>[] {
    const endings = this.all.filter(({ left }) => !left);
    return groupsOf(endings, ({ id }) => id)
      .map(([first]) => first)
      .sort(oldestFirst);
  }

  /** Finished solo games in which no CPU moved, from the newest. */
  get solo(): Result<G>[] {
    return this.finished
      .filter(({ players, assists }) => players.length === 1 && !assists.includes('cpu'))
      .reverse();
  }

  get rating(): OwnRating {
    return this.ratingFrom(this.all);
  }

  /** The CPU that is as strong as the player. */
  get matchedCpu(): PlayerKind {
    return {
      kind: 'rating',
      rating: clamp(this.rating.rating, LOWEST_RATING, this.owner.game.ratings.highest),
    };
  }

  isRated(match: Match<G>): boolean {
    return isAgainstCpu(match) && !wasHelped(match) && !match.goal;
  }

  /** The result of this very ending: none for a game from elsewhere, or for a second ending after an undo. */
  resultOf(match: Match<G>): Result<G> | undefined {
    const result = this.all.find(({ id, left }) => id === match.id && !left);
    const hasSameMoves = result?.moves === undefined || result.moves === writtenMoves(match).join(';');
    return hasSameMoves && result?.played === match.played && wasHelped(result) === wasHelped(match)
      ? result
      : undefined;
  }

  /** What this ending did to the rating, if it was rated. */
  changeBy(match: Match<G>): RatingChange | undefined {
    const result = this.resultOf(match);
    if (!result?.rated) return undefined;
    const index = this.all.indexOf(result);
    const [from, to] = [index, index + 1].map((count) => this.ratingFrom(this.all.slice(0, count)).rating);
    return { from, to };
  }

  noteEnd(match: Match<G>): void {
    if (match.players.some(isHuman) && !match.goal) this.add([this.resultFor(match)]);
  }

  /** Whether `lossIfLeft` has anything to find out. */
  mayBeLost(match: Match<G>): boolean {
    return !isOver(match) && match.played >= FEWEST_MOVES_TO_LOSE && this.isRated(match);
  }

  /** Asks the coach whether the position is lost. If so, and leaving would cost points, `accept` takes them. */
  async lossIfLeft(
    thinker: Thinker,
    match: Match<G>,
    left: Leaving,
  ): Promise<(RatingChange & { accept(): void }) | undefined> {
    if (!this.mayBeLost(match)) return undefined;
    const { chances } = await reviewMove(thinker, match, match.played - 1);
    if ((ownSeat(match) === 0 ? chances : 1 - chances) >= LOST_BELOW) return undefined;
    const loss = { ...this.resultFor(match), left, lost: true };
    const [before, after] = [this.rating, this.ratingFrom([...this.all, loss])];
    const isNew = after.history.length > before.history.length;
    return isNew ? { from: before.rating, to: after.rating, accept: () => this.add([loss]) } : undefined;
  }

  /** Adds the games that ended without a line, which only their saves know. */
  adopt(saves: readonly StoredGame<G>[]): void {
    const finished = saves.filter(
      ({ over, isPuzzle, players }) => over && !isPuzzle && players.some(isHuman),
    );
    this.files = new Map(finished.map(({ id, played, file }) => [`${id} ${played}`, file]));
    const known = new Set(this.all.filter(({ left }) => !left).map(({ id }) => id));
    const missing = groupsOf(finished.toReversed(), ({ id }) => id).filter(([{ id }]) => !known.has(id));
    const results = missing.map(([{ id, setup, players, assists, played, winner, scores, savedAt }]) => ({
      at: timestamp(savedAt),
      ...{ id, setup, players, assists, played, winner, scores },
    }));
    this.add(results, true);
  }

  hasMoves({ id, played, moves }: Result<G>): boolean {
    return moves !== undefined || this.files?.has(`${id} ${played}`) === true;
  }

  /** The game of a result, from its own moves or else from its save, if that is still as it was. */
  matchOf({ id, setup, players, assists, played, seed = 0, moves }: Result<G>): Match<G> | undefined {
    const { game, library } = this.owner;
    const file = this.files?.get(`${id} ${played}`);
    const match = attempt(() =>
      moves === undefined
        ? file && library.read(file)
        : { ...createMatch(game, { id, setup, players, seed }, moves.split(';').filter(Boolean)), assists },
    );
    return match instanceof Refusal ? undefined : match || undefined;
  }

  private get lines(): readonly Result<G>[] {
    const { game } = this.owner;
    const { entries } = this.journal;
    for (const line of entries.slice(this.linesParsed)) {
      const players = attempt(() => parsePlayers(game, line.players));
      if (!(players instanceof Refusal) && game.setupSchema(line.setup))
        this.parsed.push({ ...line, setup: setupOf<G>(line), players });
    }
    this.linesParsed = entries.length;
    return this.parsed;
  }

  private get all(): readonly Result<G>[] {
    const listing = this.files ? undefined : attempt(() => this.owner.library.list());
    if (listing) this.adopt(listing instanceof Refusal ? [] : listing.games);
    return this.lines;
  }

  private ratingFrom(results: readonly Result<G>[]): OwnRating {
    const games = countedGames(this.owner.game, results);
    const steps = ratingsAfter(games);
    const { rating, deviation } = steps.at(-1) ?? NEW_RATING;
    const history = games.map(({ at, left }, index) => ({
      at,
      rating: Math.round(steps[index].rating),
      left: left !== undefined,
    }));
    return { rating: Math.round(rating), deviation: Math.round(deviation), history };
  }

  private resultFor(match: Match<G>): Result<G> {
    const { id, setup, players, assists, played, seed } = match;
    const { winner, scores } = summarize(match);
    const [at, moves] = [timestamp(this.owner.now()), writtenMoves(match).join(';')];
    return {
      at,
      id,
      setup,
      players,
      assists,
      played,
      winner,
      scores,
      seed,
      moves,
      rated: this.isRated(match),
    };
  }

  private add(results: readonly Result<G>[], isQuiet = false): void {
    const lines = results.map((result) => ({
      ...result,
      setup: formatSetup(result.setup),
      players: result.players.map(formatPlayer),
    }));
    this.journal.append(lines, isQuiet);
  }
}
