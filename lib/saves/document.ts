import { createMatch, type Assist, type Match } from '../core/match';
import { withDefaultNames, type Player } from '../core/player';
import { Refusal } from '../core/refusal';
import { GAME_IDS, type GameId, type GameTypes, type Rules } from '../core/rules';
import { printable } from '../text/printable';
import { savesText as text } from '../text/saves';
import type { Language } from '../text/text';
import { formatJsonObject, parseJsonObject, validate } from './json';

const FORMAT = 'forza4-xtetris-save';
const VERSION = 1;

/** Only files in the data folder carry these. */
export interface Timestamps {
  readonly savedAt?: string;
  readonly savedByHandAt?: string;
}

/** A saved game that fits its schema. Its moves are yet to be checked. */
export interface SaveDocument extends Timestamps {
  readonly format: typeof FORMAT;
  readonly version: typeof VERSION;
  readonly game: GameId;
  readonly setup: { readonly first: number };
  readonly players: readonly Player[];
  readonly seed?: number;
  readonly assists?: readonly Assist[];
  readonly moves: readonly string[];
  readonly undone?: readonly string[];
}

export function parseDocument(game: GameId, source: string): SaveDocument {
  if (/^\s*[^\s{]/.test(source)) throw new Refusal(text.notASave);
  const document = parseJsonObject(source);
  if (!('format' in document || 'game' in document)) throw new Refusal(text.notASave);
  const owner = GAME_IDS.find((id) => id === document.game);
  if (owner && owner !== game) throw new Refusal(text.otherGame(owner));
  return validate(game, VERSION, document);
}

export function replayDocument<G extends GameTypes>(
  rules: Rules<G>,
  { setup, players, seed = 0, assists = [], moves, undone = [] }: SaveDocument,
  language: Language,
): Match<G> {
  const cleaned = players.map(({ name, kind }) => ({ name: printable(name), kind }));
  const lineup = {
    setup: { ...setup, first: setup.first - 1 } as G['setup'],
    players: withDefaultNames(cleaned, language),
    seed,
  };
  return { ...createMatch(rules, lineup, [...moves, ...undone]), played: moves.length, assists };
}

export function formatDocument<G extends GameTypes>(match: Match<G>, timestamps: Timestamps = {}): string {
  const { rules, setup, players, seed, assists, played } = match;
  const moves = match.moves.map(rules.formatMove);
  const document: SaveDocument = {
    format: FORMAT,
    version: VERSION,
    game: rules.id,
    setup: { ...setup, first: setup.first + 1 },
    players,
    seed,
    assists: assists.length > 0 ? assists : undefined,
    ...timestamps,
    moves: moves.slice(0, played),
    undone: played < moves.length ? moves.slice(played) : undefined,
  };
  return formatJsonObject(document);
}
