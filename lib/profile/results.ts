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
  seenFrom,
  startsWith,
  wasHelped,
  writtenMoves,
} from '../game';
import type { Game, GameTypes, Match, PlayerKind, Robot, Seat } from '../game';
import { reviewMove, type Thinker } from '../runner';
import { formatSetup, setupOf, summarize, type GameData, type StoredGame } from '../saves';
import { journalLine, type Journal } from '../storage';
import { timestamp, type RecordOwner } from './owner';
import { isAgainstCpu, isFinal, ownSeat, ratingFrom, robotBeatenIn } from './result';
import type { Leaving, OwnRating, Result } from './result';

/** No game is lost before this many moves. */
const FEWEST_MOVES_TO_LOSE = 3;
/** A game that is left counts as lost if the player could expect less than this share of the point. */
const LOST_BELOW = 0.35;
/** The version of the save format that came with release 2.0.0. */
const FIRST_SAVES_WITH_PROFILES = 4;

type Line = Omit<Result<GameTypes>, 'setup' | 'players'> & Pick<GameData, 'setup' | 'players'>;

const lineOf = (result: Result<GameTypes>): Line => ({
  ...result,
  setup: formatSetup(result.setup),
  players: result.players.map(formatPlayer),
});

/** None if this game has no such players or set-up. */
function resultsIn<G extends GameTypes>(game: Game<G>, line: Line): Result<G>[] {
  const players = attempt(() => parsePlayers(game, line.players));
  if (players instanceof Refusal || !game.setupSchema(line.setup)) return [];
  return [{ ...line, setup: setupOf<G>(line), players }];
}

function resultAt<G extends GameTypes>(match: Match<G>, time: number): Result<G> {
  const { id, setup, players, assists, played, seed } = match;
  const { winner, scores } = summarize(match);
  const moves = writtenMoves(match).join(';');
  return { at: timestamp(time), id, setup, players, assists, played, winner, scores, seed, moves };
}

/** The line of `results.jsonl` for a finished game between two people, as the one in `seat` sees it. */
export const resultLine = <G extends GameTypes>(match: Match<G>, seat: Seat, at: number): string =>
  journalLine(lineOf({ ...resultAt(seenFrom(match, [seat]), at), rated: false }));

function firstEndings<G extends GameTypes>(results: readonly Result<G>[]): Result<G>[] {
  const endings = results.filter(({ left, players }) => !left && players.some(isHuman));
  return groupsOf(endings, ({ id }) => id)
    .map(([first]) => first)
    .sort(oldestFirst);
}

/** By a journal's entries, which stay the same list until a line is added. */
const knownEndings = new WeakMap<object, readonly Result<GameTypes>[]>();

/** Why a game against the CPU does not count for the rating. */
export type Unrated = 'counted' | 'help' | 'position' | 'seed' | 'short' | 'analysed';

export interface RatingChange {
  readonly from: number;
  readonly to: number;
}

export interface Loss extends RatingChange {
  /** Whether the game counts as lost already, since it was saved for later in a lost position. */
  readonly isCounted: boolean;
  accept(): void;
}

/** A person's games, and the rating that follows from them. */
export class Results<G extends GameTypes> {
  readonly journal: Journal<Line, Result<G>>;
  /** The finished saves, by their game's ID and its length. Missing until the saves have been listed. */
  private files: Map<string, string> | undefined;

  constructor(private readonly owner: RecordOwner<G>) {
    this.journal = owner.journal('results', schema, (line: Line) => resultsIn(owner.game, line));
  }

  /** The first ending of each game, from the oldest. */
  get finished(): readonly Result<G>[] {
    const { all } = this;
    const finished = knownEndings.get(all) ?? firstEndings(all);
    knownEndings.set(all, finished);
    return finished as Result<G>[];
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

  /** The IDs of the robots that have been beaten. */
  get robotsBeaten(): ReadonlySet<string> {
    return new Set(this.finished.flatMap((result) => robotBeatenIn(result) ?? []));
  }

  /** The robot after the strongest that has been beaten, or else the weakest that has not. */
  get nextRobot(): Robot | undefined {
    const { robots = [] } = this.owner.game;
    const beaten = this.robotsBeaten;
    return (
      robots[robots.findLastIndex(({ id }) => beaten.has(id)) + 1] ?? robots.find(({ id }) => !beaten.has(id))
    );
  }

  /** Reads some of the new lines, and tells whether there were any. It also works out their steps of the rating, which are kept. */
  readMore(): boolean {
    const entries = this.journal.readMore();
    if (entries) ratingFrom(this.owner.game, entries);
    return entries !== undefined;
  }

  isRated(match: Match<G>): boolean {
    return isAgainstCpu(match) && !match.goal && !this.whyUnrated(match);
  }

  whyUnrated({ id, setup, assists, seed, policy, played }: Match<G>): Unrated | undefined {
    if (wasHelped({ assists })) return assists.includes('position') ? 'position' : 'help';
    if (this.owner.game.isRatable?.(setup) === false) return 'short';
    const known = this.journal.entries.filter(
      (line) => (line.id === id || line.seed === seed) && isAgainstCpu(line),
    );
    // The CPU answers alike in games with one seed, so a win, or what a hint has shown, could be repeated.
    const showedMoves = known.filter(({ left }) => left !== 'dropped' && left !== 'unfinished');
    if (policy.unrated || showedMoves.some((line) => line.id !== id)) return 'seed';
    const study = showedMoves.find(({ left }) => left)?.left;
    if (study) return study === 'help' ? 'help' : 'analysed';
    const final = known.find((line) => line.id === id && isFinal(line));
    return final && (final.left || final.played !== played) ? 'counted' : undefined;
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
      startsWith(moves, writtenMoves(own));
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
    const result = this.all.find(
      ({ id, left, players }) => id === match.id && !left && players.some(isHuman),
    );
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

  /** A game between other profiles gets a line too, so that its save is never taken for this one's. */
  noteEnd(match: Match<G>): void {
    const players = this.owner.ownView(match.players);
    if (match.players.some(isHuman) && !match.goal) this.add([this.resultFor({ ...match, players })]);
  }

  /** Notes that a rated game has had help, which a restart or an earlier save must not make us forget. */
  noteHelp(match: Match<G>): void {
    if (this.isRated(match)) this.add([{ ...this.resultFor(match), left: 'help', rated: false }]);
  }

  /** Whether `lossIfLeft` has anything to find out. */
  mayBeLost(match: Match<G>): boolean {
    return !isOver(match) && match.played >= FEWEST_MOVES_TO_LOSE && this.isRated(match);
  }

  /** Asks the coach whether the position is lost. If leaving would count as a loss, or make one final, `accept` notes that. */
  async lossIfLeft(thinker: Thinker, match: Match<G>, left: Leaving): Promise<Loss | undefined> {
    if (!this.mayBeLost(match)) return undefined;
    const { game } = this.owner;
    const loss = { ...this.resultFor(match), left, lost: true };
    const [before, after] = [this.rating, ratingFrom(game, [...this.all, loss])];
    const isCounted = after.history.length === before.history.length;
    if (isCounted && left === 'unfinished') return undefined;
    if (!isCounted) {
      const { chances } = await reviewMove(thinker, match, match.played - 1);
      if ((ownSeat(match) === 0 ? chances : 1 - chances) >= LOST_BELOW) return undefined;
    }
    return { from: before.rating, to: after.rating, isCounted, accept: () => this.add([loss]) };
  }

  /** Adds the games that ended without a line, which only their saves know. */
  adopt(saves: readonly StoredGame<G>[]): void {
    const finished = saves.filter(
      ({ over, isPuzzle, players }) => over && !isPuzzle && players.some(isHuman),
    );
    this.files = new Map(finished.map(({ id, played, file }) => [`${id} ${played}`, file]));
    const known = new Set(this.all.filter(({ left }) => !left).map(({ id }) => id));
    const missing = groupsOf(finished.toReversed(), ({ id }) => id).filter(([{ id }]) => !known.has(id));
    const results = missing.map(([save]) => {
      const { id, setup, players, assists, played, winner, scores, savedAt, version } = save;
      const result = { at: timestamp(savedAt), id, setup, players, assists, played, winner, scores };
      // An old save counts as it did then. A new one without a line was not played here, and nobody was told of a rating.
      return version < FIRST_SAVES_WITH_PROFILES
        ? result
        : { ...result, players: this.owner.ownView(players), rated: false };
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

  private get all(): readonly Result<G>[] {
    const listing = this.files ? undefined : attempt(() => this.owner.library.list());
    if (listing) this.adopt(listing instanceof Refusal ? [] : listing.games);
    return this.journal.entries;
  }

  private resultFor(match: Match<G>): Result<G> {
    return { ...resultAt(match, this.owner.now()), rated: this.isRated(match) };
  }

  private add(results: readonly Result<G>[], isQuiet = false): void {
    this.journal.append(results.map(lineOf), isQuiet);
  }
}
