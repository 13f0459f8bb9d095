import { schema } from '#dist/schemas/save.js';
import { bin } from '#package';
import type { ValidateFunction } from 'ajv';
import {
  createMatch,
  isOver,
  resignedSeat,
  stateOf,
  type Assist,
  type Lineup,
  type Match,
} from '../game/match';
import { HUMAN, isRemote, REMOTE, withDefaultNames } from '../game/player';
import { Refusal } from '../basics/refusal';
import type { GameTypes, Rules } from '../game/rules';
import { playerNumber, type Seat } from '../game/seat';
import { printable } from '../basics/printable';
import { savesText as text } from '../storage/text';
import type { Language } from '../basics/text';
import { checksum } from '../storage/checksum';
import {
  formatJsonObject,
  parseJsonObject,
  requireVersion,
  validate,
  type JsonObject,
} from '../storage/json';

const FORMAT = 'forza4-xtetris-save';
const VERSION = 2;

export interface SavableRules<G extends GameTypes> extends Rules<G> {
  readonly setupSchema: ValidateFunction;
}

/** What takes a game online again. It holds a code, so it never leaves the data folder. */
export interface Ticket {
  readonly role: 'host' | 'guest';
  /** Where the host listens, or where the guest finds it. */
  readonly address: string;
  readonly port: number;
  readonly code: string;
  readonly watchCode?: string;
}

/** Only files in the data folder carry these. */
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

/** A saved game that fits its schema. Its moves are yet to be checked. */
export interface SaveDocument
  extends Bookkeeping, Pick<Lineup<GameTypes>, 'players' | 'fair' | 'series' | 'goal'> {
  readonly format: typeof FORMAT;
  readonly version: typeof VERSION;
  readonly game: string;
  readonly setup: { readonly first: number };
  readonly seed?: number;
  readonly assists?: readonly Assist[];
  readonly resigned?: number;
  readonly summary?: Summary & { readonly check: number };
  readonly moves: readonly string[];
  readonly undone?: readonly string[];
}

/** Version 2 only adds optional fields to version 1. */
const migrate = (document: JsonObject): JsonObject =>
  document.version === 1 ? { ...document, version: 2 } : document;

export const setupOf = <G extends GameTypes>({ setup }: Pick<SaveDocument, 'setup'>): G['setup'] =>
  ({ ...setup, first: setup.first - 1 }) as G['setup'];

export function checkDocument<G extends GameTypes>(rules: SavableRules<G>, json: JsonObject): SaveDocument {
  if (!('format' in json || 'game' in json)) throw new Refusal(text.notASave(rules.id));
  const owner = Object.keys(bin).find((command) => command === json.game);
  if (owner && owner !== rules.id) throw new Refusal(text.otherGame(owner));
  requireVersion(json, VERSION);
  const document = validate<SaveDocument>(schema, migrate(json));
  if (document.game !== rules.id) throw new Refusal(text.fieldMustBe('game', rules.id));
  validate(rules.setupSchema, document.setup, 'setup');

  const seats = rules.seatCount(setupOf(document));
  if (document.players.length !== seats) throw new Refusal(text.fieldLength('players', seats));
  const kinds = [HUMAN, ...rules.levels];
  const stranger = document.players.findIndex(({ kind }) => kind !== REMOTE && !kinds.includes(kind));
  if (stranger >= 0) throw new Refusal(text.fieldMustBe(`players[${stranger}].kind`, kinds.join(' | ')));
  if ((document.goal?.from ?? 0) > document.moves.length) throw new Refusal(text.invalidField('goal.from'));
  return document;
}

export function parseDocument<G extends GameTypes>(rules: SavableRules<G>, source: string): SaveDocument {
  if (/^\s*[^\s{]/.test(source)) throw new Refusal(text.notASave(rules.id));
  return checkDocument(rules, parseJsonObject(source));
}

export const playersOf = (
  { players }: Pick<SaveDocument, 'players'>,
  language: Language,
): SaveDocument['players'] =>
  withDefaultNames(
    players.map(({ name, kind }) => ({ name: printable(name), kind })),
    language,
  );

export function replayDocument<G extends GameTypes>(
  rules: Rules<G>,
  document: SaveDocument,
  language: Language,
): Match<G> {
  const { seed = 0, assists = [], moves, undone = [], resigned } = document;
  const lineup = { ...document, setup: setupOf<G>(document), players: playersOf(document, language), seed };
  const match = { ...createMatch(rules, lineup, [...moves, ...undone]), played: moves.length, assists };
  if (resigned === undefined) return match;
  if (isOver(match) || undone.length > 0 || resigned > match.players.length)
    throw new Refusal(text.invalidField('resigned'));
  return { ...match, resigned: (resigned - 1) as Seat };
}

export function summarize<G extends GameTypes>(match: Match<G>): Summary {
  const { turn, winner, scores } = stateOf(match);
  return { over: turn === null, winner: playerNumber(winner), scores };
}

const seal = ({ setup, moves, undone, resigned }: SaveDocument, { over, winner, scores }: Summary): number =>
  checksum(JSON.stringify([setup, moves, undone, resigned, over, winner, scores]));

/** The document's own summary, unless it or the game has been edited since it was written. */
export function trustedSummary(document: SaveDocument): Summary | undefined {
  if (!document.summary) return undefined;
  const { check, ...summary } = document.summary;
  return check === seal(document, summary) ? summary : undefined;
}

/** The same game at one keyboard. */
export const offline = <G extends GameTypes>(match: Match<G>): Match<G> => ({
  ...match,
  players: match.players.map((player) => (isRemote(player) ? { ...player, kind: HUMAN } : player)),
});

export function toDocument<G extends GameTypes>(
  match: Match<G>,
  bookkeeping: Bookkeeping = {},
): SaveDocument {
  const { rules, setup, players, seed, fair, series, goal, assists, played } = bookkeeping.ticket
    ? match
    : offline(match);
  const moves = match.moves.map(rules.formatMove);
  const heading = { format: FORMAT, version: VERSION, game: rules.id } as const;
  const lineup = { setup: { ...setup, first: setup.first + 1 }, players, seed, fair, series, goal };
  const course = {
    resigned: playerNumber(resignedSeat(match) ?? null) ?? undefined,
    moves: moves.slice(0, played),
    undone: played < moves.length ? moves.slice(played) : undefined,
  };
  const result = summarize(match);
  const summary = { ...result, check: seal({ ...heading, ...lineup, ...course }, result) };
  return {
    ...heading,
    ...lineup,
    assists: assists.length > 0 ? assists : undefined,
    ...bookkeeping,
    summary,
    ...course,
  };
}

export const formatDocument = <G extends GameTypes>(match: Match<G>, bookkeeping?: Bookkeeping): string =>
  formatJsonObject(toDocument(match, bookkeeping));
