import { openGame, type Context } from '../../app';
import { attempt, Refusal } from '../../basics';
import {
  createMatch,
  formatPlayer,
  isCpu,
  isHuman,
  isOver,
  parsePlayers,
  wasHelped,
  writtenMoves,
} from '../../game';
import type { GameTypes, Match, Seat } from '../../game';
import { setupOf, summarize, type StoredGame } from '../../saves';
import { groupsOf, oldestFirst } from './groups';
import { recordOf, timestamp, type ResultEntry, type WrittenResult } from './record';

/** No game is lost before this many moves, so one that is left sooner needs no entry. */
const FEWEST_MOVES_TO_LOSE = 3;

export type Outcome = 'won' | 'drawn' | 'lost';

export const outcomeFor = ({ winner }: Pick<ResultEntry, 'winner'>, seat: Seat): Outcome =>
  winner === null ? 'drawn' : winner === seat + 1 ? 'won' : 'lost';

/** A game of the player against the CPU, without help. */
export const isRated = (game: Pick<ResultEntry, 'players' | 'assists'>): boolean =>
  game.players.some(isHuman) && game.players.some(isCpu) && !wasHelped(game);

type Facts = Pick<
  StoredGame<GameTypes>,
  'id' | 'setup' | 'players' | 'assists' | 'played' | 'winner' | 'scores'
>;

const bareEntry = (
  { id, setup, players, assists, played, winner, scores }: Facts,
  at: string,
): ResultEntry => ({
  at,
  id,
  setup: { ...setup, first: setup.first + 1 },
  players,
  assists,
  played,
  winner,
  scores,
});

const entryOf = <G extends GameTypes>(
  match: Match<G>,
  at: string,
  left?: ResultEntry['left'],
): ResultEntry => ({
  ...bareEntry({ ...match, ...summarize(match) }, at),
  seed: match.seed,
  moves: writtenMoves(match).join(';'),
  left,
});

const written = (entry: ResultEntry): WrittenResult => ({
  ...entry,
  players: entry.players.map(formatPlayer),
});

function howLeft<G extends GameTypes>(before: Match<G>, after: Match<G> | null): ResultEntry['left'] {
  if (isOver(before) || !isRated(before) || before.played < FEWEST_MOVES_TO_LOSE) return undefined;
  if (!after || after.id !== before.id) return 'dropped';
  if (!isRated(after)) return 'help';
  return after.played < before.played ? 'dropped' : undefined;
}

/**
 * Notes a game's end, or how a rated game stood when it stopped being one. `after` is null if the game was dropped.
 * Throws a `Refusal` if the record cannot be written.
 */
export function recordChange<G extends GameTypes>(
  context: Context<G>,
  before: Match<G>,
  after: Match<G> | null,
): void {
  if (before.goal) return;
  const { results } = recordOf(context);
  const left = howLeft(before, after);
  if (left) results.append(written(entryOf(before, timestamp(context), left)));
  if (after && isOver(after) && !isOver(before) && after.players.some(isHuman))
    results.append(written(entryOf(after, timestamp(context))));
}

/** The games in the record, as they were when it was read. */
export class Results<G extends GameTypes> {
  /** How many entries could not be read. */
  readonly unread: number;
  private readonly entries: ResultEntry[];
  /** The finished saves, by their game's ID and its length. */
  private files = new Map<string, string>();

  /** Unless `writes`, what is added stays in memory. */
  constructor(
    readonly context: Context<G>,
    private readonly writes = true,
  ) {
    const { entries, unread } = recordOf(context).results.read();
    this.entries = entries.flatMap((entry) => {
      const players = attempt(() => parsePlayers(context.game, entry.players));
      return players instanceof Refusal || !context.game.setupSchema(entry.setup)
        ? []
        : { ...entry, players };
    });
    this.unread = unread + entries.length - this.entries.length;
  }

  /** Each game's entries in their order. An entry that repeats another, with the coach's judgement, takes its place. */
  get byGame(): ResultEntry[][] {
    const merged = new Map(
      this.entries.map((entry) => [`${entry.id} ${entry.at} ${entry.played} ${entry.left}`, entry]),
    );
    return groupsOf([...merged.values()], ({ id }) => id);
  }

  /** The first ending of each game, from the oldest. */
  get finished(): ResultEntry[] {
    const endings = this.entries.filter(({ left }) => !left);
    return groupsOf(endings, ({ id }) => id)
      .map(([first]) => first)
      .sort(oldestFirst);
  }

  /** The entry of this very ending: none for a game from elsewhere, or for a second ending after an undo. */
  entryFor(match: Match<G>): ResultEntry | undefined {
    const entry = this.entries.find(({ id, left }) => id === match.id && !left);
    const same = entry?.moves === undefined || entry.moves === writtenMoves(match).join(';');
    return same && entry?.played === match.played && wasHelped(entry) === wasHelped(match)
      ? entry
      : undefined;
  }

  add(entries: readonly ResultEntry[]): void {
    for (const entry of entries) this.entries.push(entry);
    // These entries can be worked out again, so a folder that cannot be written loses nothing.
    if (this.writes && entries.length > 0)
      attempt(() => recordOf(this.context).results.appendAll(entries.map(written)));
  }

  /** Adds what only the saves know: games that ended without an entry, and rated ones that lie unfinished. */
  withSaves(saves: readonly StoredGame<G>[] = this.context.library.list().games): this {
    this.files = new Map(
      saves.filter(({ over }) => over).map(({ id, played, file }) => [`${id} ${played}`, file]),
    );
    const known = new Set(this.entries.map(({ id, left, played }) => (left ? `${id} ${played}` : id)));
    const added: ResultEntry[] = [];
    for (const save of saves.toReversed()) {
      const { id, players, played } = save;
      if (save.isPuzzle || !players.some(isHuman) || known.has(id)) continue;
      const at = new Date(save.savedAt).toISOString();
      if (save.over) {
        added.push(bareEntry(save, at));
        known.add(id);
      } else if (isRated(save) && played >= FEWEST_MOVES_TO_LOSE && !known.has(`${id} ${played}`)) {
        const opened = attempt(() => openGame(this.context, save.file));
        if (!(opened instanceof Refusal)) added.push(entryOf(opened.match, at, 'unfinished'));
      }
    }
    this.add(added);
    return this;
  }

  hasMoves({ id, played, moves }: ResultEntry): boolean {
    return moves !== undefined || this.files.has(`${id} ${played}`);
  }

  /** The game of an entry, from its own moves or else from its save, if that is still as it was. */
  matchOf(entry: ResultEntry): Match<G> | undefined {
    const { context } = this;
    const { id, players, assists, played, seed = 0, moves } = entry;
    const match = attempt(() => {
      if (moves === undefined) {
        const file = this.files.get(`${id} ${played}`);
        return file === undefined ? undefined : openGame(context, file).match;
      }
      const lineup = { id, setup: setupOf<G>(entry), players, seed };
      return { ...createMatch(context.game, lineup, moves.split(';').filter(Boolean)), assists };
    });
    return match instanceof Refusal ? undefined : match;
  }
}

export type SoloResult<G extends GameTypes> = Omit<ResultEntry, 'setup'> & { readonly setup: G['setup'] };

/** Finished solo games in which no CPU moved, from the newest. */
export const soloResults = <G extends GameTypes>(results: Results<G>): SoloResult<G>[] =>
  results.finished
    .filter(({ players, assists }) => players.length === 1 && !assists.includes('cpu'))
    .map((entry) => ({ ...entry, setup: setupOf<G>(entry) }))
    .reverse();
