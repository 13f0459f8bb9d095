import { schema } from '#dist/schemas/save.js';
import { bin } from '#package';
import { insist, Refusal, type Language } from '../basics';
import {
  createMatch,
  derivedId,
  endOf,
  formatPlayer,
  formatTimeControl,
  isOver,
  numberOf,
  offline,
  parsePlayers,
  parseTimeControl,
  mayBeTimed,
  playerNumber,
  seatOf,
  stateOf,
  withDefaultNames,
} from '../game';
import type { Assist, End, GameTypes, Match, Player, PlayerNumber, Rules, WrittenPlayer } from '../game';
import {
  checksum,
  formatJsonObject,
  parseJsonObject,
  requireVersion,
  savesText as text,
  validate,
} from '../storage';
import type { JsonObject } from '../storage';

const FORMAT = 'forza4-xtetris-save';
const VERSION = 4;

/** What takes a game online again. It holds a code, so it never leaves the data folder. */
export interface Ticket {
  readonly role: 'host' | 'guest';
  /** Where the host listens, or where the guest finds it. */
  readonly address: string;
  readonly port: number;
  readonly code: string;
  readonly watchCode?: string;
  /** The host's lines of chat that have not reached the guest. */
  unheard?: readonly { readonly number: number; readonly words: string }[];
}

/** Only files in the data folder have these. */
export interface Bookkeeping {
  readonly savedAt?: string;
  readonly savedByHandAt?: string;
  readonly ticket?: Ticket;
}

/** The result, so that a list need not replay the moves. */
export interface Summary {
  readonly over: boolean;
  /** A player's number, from 1. */
  readonly winner: number | null;
  readonly scores?: readonly number[];
}

/** How a game ended off the board, as saves, messages and JSON states say it. */
export interface EndKeys {
  readonly resigned?: PlayerNumber;
  readonly flagged?: PlayerNumber;
  readonly agreed?: true;
  /** Only in a club's games. */
  readonly aborted?: true;
}

export function endKeys(end: End | undefined): EndKeys {
  if (!end || !('loser' in end)) return end ? { [end.cause]: true } : {};
  return { [end.cause === 'time' ? 'flagged' : 'resigned']: numberOf(end.loser) };
}

/** A game as JSON holds it, in a save or in a message. Its moves are yet to be checked. */
export interface GameData
  extends EndKeys, Pick<Match<GameTypes>, 'series' | 'goal' | 'agreedUndos' | 'clock'> {
  readonly players: readonly WrittenPlayer[];
  readonly id?: string;
  readonly setup: { readonly first: number };
  readonly seed?: number;
  readonly fair?: boolean;
  readonly online?: boolean;
  readonly matched?: boolean;
  readonly unrated?: boolean;
  readonly timeControl?: string;
  readonly assists?: readonly Assist[];
  readonly moves: readonly string[];
  readonly undone?: readonly string[];
}

/** A saved game that fits its schema. */
export interface SaveDocument extends GameData, Bookkeeping {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly game: string;
  readonly summary?: Summary & { readonly check: number };
}

/** Each version only adds optional fields. Before the third, only its ticket showed that a game was online. */
const migrate = (document: JsonObject): JsonObject =>
  (document.version === 1 || document.version === 2) && 'ticket' in document
    ? { ...document, online: true }
    : document;

export const setupOf = <G extends GameTypes>({ setup }: Pick<SaveDocument, 'setup'>): G['setup'] =>
  ({ ...setup, first: setup.first - 1 }) as G['setup'];

/** In a file the first player is 1 or 2. */
export const formatSetup = <Setup extends { readonly first: number }>(setup: Setup): GameData['setup'] => ({
  ...setup,
  first: setup.first + 1,
});

export function checkDocument<G extends GameTypes>(rules: Rules<G>, json: JsonObject): SaveDocument {
  if (!('format' in json || 'game' in json)) throw new Refusal(text.notASave(rules.id));
  const owner = Object.keys(bin).find((command) => command === json.game);
  if (owner && owner !== rules.id) throw new Refusal(text.otherGame(owner));
  requireVersion(json, VERSION);
  const document = validate<SaveDocument>(schema, migrate(json));
  if (document.game !== rules.id) throw new Refusal(text.fieldMustBe('game', rules.id));
  checkGameData(rules, document);
  return document;
}

/** Checks what a schema that serves all games cannot. */
export function checkGameData<G extends GameTypes>(rules: Rules<G>, document: GameData): void {
  validate(rules.setupSchema, document.setup, 'setup');
  const seats = rules.seatCount(setupOf(document));
  if (document.players.length !== seats) throw new Refusal(text.fieldLength('players', seats));
  const players = parsePlayers(rules, document.players);
  if ((document.goal?.from ?? 0) > document.moves.length) throw new Refusal(text.invalidField('goal.from'));
  insist(!document.timeControl || mayBeTimed({ players }), text.invalidField('timeControl'));
  insist(!document.clock || document.timeControl, text.missingField('timeControl'));
}

export function parseDocument<G extends GameTypes>(rules: Rules<G>, source: string): SaveDocument {
  if (/^\s*[^\s{]/.test(source)) throw new Refusal(text.notASave(rules.id));
  return checkDocument(rules, parseJsonObject(source));
}

export const playersOf = (rules: Rules<GameTypes>, { players }: GameData, language: Language): Player[] =>
  withDefaultNames(parsePlayers(rules, players), language);

export const idOf = (data: GameData): string =>
  data.id ?? derivedId({ ...data, setup: setupOf(data), seed: data.seed ?? 0 }, data.moves);

function endIn({ resigned, flagged, agreed, aborted }: EndKeys): End | undefined {
  if (aborted) return { cause: 'aborted' };
  const loser = resigned ?? flagged;
  return loser
    ? { cause: resigned ? 'resigned' : 'time', loser: seatOf(loser) }
    : agreed && { cause: 'agreed' };
}

export function replayDocument<G extends GameTypes>(
  rules: Rules<G>,
  data: GameData,
  language: Language,
): Match<G> {
  const { seed = 0, assists = [], moves, undone = [], timeControl, agreedUndos } = data;
  const { fair, online, matched, unrated } = data;
  const policy = {
    fair,
    online,
    matched,
    unrated,
    timeControl: timeControl === undefined ? undefined : parseTimeControl(timeControl),
  };
  const lineup = {
    ...data,
    id: idOf(data),
    setup: setupOf<G>(data),
    players: playersOf(rules, data, language),
    seed,
    policy,
  };
  const replayed = createMatch(rules, lineup, [...moves, ...undone]);
  const match = {
    ...replayed,
    played: moves.length,
    assists,
    agreedUndos,
    clock: data.clock ?? replayed.clock,
  };
  const ends = (['resigned', 'flagged', 'agreed'] as const).filter((key) => data[key]);
  const fitsSeats = match.players.length > 1 || data.resigned === 1;
  const isPossible = ends.length === 1 && fitsSeats && !isOver(match) && undone.length === 0;
  if (ends.length > 0 && !isPossible) throw new Refusal(text.invalidField(ends[0]));
  return { ...match, end: endIn(data) };
}

export function summarize<G extends GameTypes>(match: Match<G>): Summary {
  const { turn, winner, scores } = stateOf(match);
  return { over: turn === null, winner: playerNumber(winner), scores };
}

function summaryChecksum(
  { setup, moves, undone, resigned, flagged, agreed }: GameData,
  { over, winner, scores }: Summary,
): number {
  return checksum(
    JSON.stringify([setup, moves, undone, resigned ?? flagged ?? agreed, over, winner, scores]),
  );
}

/** The document's own summary, unless it or the game has been edited since it was written. */
export function trustedSummary(document: SaveDocument): Summary | undefined {
  if (!document.summary) return undefined;
  const { check, ...summary } = document.summary;
  return check === summaryChecksum(document, summary) ? summary : undefined;
}

export function toGameData<G extends GameTypes>(match: Match<G>): GameData {
  const { rules, id, setup, players, seed, policy, series, goal, assists, agreedUndos, clock, played } =
    match;
  const moves = match.moves.map(rules.formatMove);
  return {
    id,
    setup: formatSetup(setup),
    players: players.map(formatPlayer),
    seed,
    ...policy,
    timeControl: policy.timeControl && formatTimeControl(policy.timeControl),
    series,
    goal,
    assists: assists.length > 0 ? assists : undefined,
    agreedUndos,
    clock,
    ...endKeys(endOf(match)),
    moves: moves.slice(0, played),
    undone: played < moves.length ? moves.slice(played) : undefined,
  };
}

/** Without a ticket there is no way back online, so the game is written as one at one keyboard. */
export function toDocument<G extends GameTypes>(
  match: Match<G>,
  bookkeeping: Bookkeeping = {},
): SaveDocument {
  const data = toGameData(bookkeeping.ticket ? match : offline(match));
  const result = summarize(match);
  const summary = { ...result, check: summaryChecksum(data, result) };
  return { format: FORMAT, version: VERSION, game: match.rules.id, ...bookkeeping, summary, ...data };
}

export const formatDocument = <G extends GameTypes>(match: Match<G>, bookkeeping?: Bookkeeping): string =>
  formatJsonObject(toDocument(match, bookkeeping));
