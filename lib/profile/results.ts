import { isDeepStrictEqual } from 'node:util';
import { schema } from '#dist/schemas/results.js';
import { attempt, clamp, groupsOf, oldestFirst, Refusal } from '../basics';
import {
  createMatch,
  formatPlayer,
  isHuman,
  isOver,
  LOWEST_RATING,
  parsePlayers,
  wasHelped,
  writtenMoves,
} from '../game';
import type { GameTypes, Match, PlayerKind } from '../game';
import { reviewMove, type Thinker } from '../runner';
import { formatSetup, setupOf, summarize, type GameData, type StoredGame } from '../saves';
import type { Journal } from '../storage';
import { timestamp, type RecordOwner } from './owner';
import { isAgainstCpu, ownSeat, ratingFrom, type Leaving, type OwnRating, type Result } from './result';

/** No game is lost before this many moves. */
const FEWEST_MOVES_TO_LOSE = 3;
/** A game that is left counts as lost if the player could expect less than this share of the point. */
const LOST_BELOW = 0.35;

type Line = Omit<Result<GameTypes>, 'setup' | 'players'> & Pick<GameData, 'setup' | 'players'>;

/** Why a game against the CPU does not count for the rating. */
export type Unrated = 'help' | 'position' | 'seed' | 'short' | 'analysed';

export interface RatingChange {
  readonly from: number;
  readonly to: number;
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
    return ratingFrom(this.owner.game, this.all);
  }

  /** The CPU that is as strong as the player. */
  get matchedCpu(): PlayerKind {
    return {
      kind: 'rating',
      rating: clamp(this.rating.rating, LOWEST_RATING, this.owner.game.ratings.highest),
    };
  }

  isRated(match: Match<G>): boolean {
    return isAgainstCpu(match) && !match.goal && !this.whyUnrated(match);
  }

  whyUnrated({
    id,
    setup,
    assists,
    seed,
    policy,
  }: Pick<Match<G>, 'id' | 'setup' | 'assists' | 'policy'> & { seed?: number }): Unrated | undefined {
    if (wasHelped({ assists })) return assists.includes('position') ? 'position' : 'help';
    if (this.owner.game.isRatable?.(setup) === false) return 'short';
    // The CPU answers alike in games with one seed, so a win could be repeated.
    const isRepeat = (line: Result<G>): boolean =>
      line.seed === seed && line.id !== id && !line.left && isAgainstCpu(line);
    if (policy.unrated || (seed !== undefined && this.lines.some(isRepeat))) return 'seed';
    return this.lines.some((line) => line.id === id && line.left === 'analysed') ? 'analysed' : undefined;
  }

  /**
   * Takes the rating from each unfinished game that has reached a position of `match`, from move `from` on.
   * Tells whether there was one.
   */
  noteAnalysed(match: Match<G>, from = match.played): boolean {
    const { library, writes } = this.owner;
    const listing = writes && attempt(() => library.list());
    if (!listing || listing instanceof Refusal) return false;
    // The first two moves are common to too many games.
    const mayBeThere = ({ played }: StoredGame<G>): boolean =>
      played >= Math.max(from, FEWEST_MOVES_TO_LOSE) && played <= match.played;
    const moves = writtenMoves(match);
    const isThere = (own: Match<G>): boolean =>
      isDeepStrictEqual({ ...own.setup, first: 0 }, { ...match.setup, first: 0 }) &&
      writtenMoves(own).every((move, index) => move === moves[index]);
    const analysed = listing.games
      .filter((save) => !save.over && isAgainstCpu(save) && (save.id === match.id || mayBeThere(save)))
      .map(({ file }) => attempt(() => library.read(file)))
      .filter(
        (own): own is Match<G> =>
          !(own instanceof Refusal) && this.isRated(own) && (own.id === match.id || isThere(own)),
      );
    this.add(analysed.map((own) => ({ ...this.resultFor(own), left: 'analysed', rated: false })));
    return analysed.length > 0;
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
    const [from, to] = [index, index + 1].map(
      (count) => ratingFrom(this.owner.game, this.all.slice(0, count)).rating,
    );
    return { from, to };
  }

  noteEnd(match: Match<G>): void {
    const players = this.owner.ownView(match.players);
    if (players.some(isHuman) && !match.goal) this.add([this.resultFor({ ...match, players })]);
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
    const [before, after] = [this.rating, ratingFrom(this.owner.game, [...this.all, loss])];
    const isNew = after.history.length > before.history.length;
    return isNew ? { from: before.rating, to: after.rating, accept: () => this.add([loss]) } : undefined;
  }

  /** Adds the games that ended without a line, which only their saves know. */
  adopt(saves: readonly StoredGame<G>[]): void {
    // A save from before there were profiles is the first one's, whatever its players are called.
    const finished = saves
      .filter(({ over, isPuzzle }) => over && !isPuzzle)
      .map((save) => (save.policy ? { ...save, players: this.owner.ownView(save.players) } : save))
      .filter(({ players }) => players.some(isHuman));
    this.files = new Map(finished.map(({ id, played, file }) => [`${id} ${played}`, file]));
    const known = new Set(this.all.filter(({ left }) => !left).map(({ id }) => id));
    const missing = groupsOf(finished.toReversed(), ({ id }) => id).filter(([{ id }]) => !known.has(id));
    const results = missing.map(([save]) => {
      const { id, setup, players, assists, played, winner, scores, savedAt, policy } = save;
      // A save from before version 2.0.0 is rated as it would have been then.
      const rated = policy && isAgainstCpu(save) && !this.whyUnrated({ ...save, policy });
      return { at: timestamp(savedAt), id, setup, players, assists, played, winner, scores, rated };
    });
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
