import type fs from 'node:fs';
import type { Language } from '../basics';
import type { Assist, GameTypes, Player, Rules } from '../game';
import { decodeText, readBytes } from '../storage';
import {
  idOf,
  parseDocument,
  playersOf,
  replayDocument,
  setupOf,
  summarize,
  trustedSummary,
} from './document';
import type { Summary, Ticket } from './document';

/** What the menus, lists and scores need to know of a file. */
export interface StoredGame<G extends GameTypes> extends Summary {
  readonly id: string;
  readonly file: string;
  /** Differs whenever the file has changed. */
  readonly stamp: number;
  readonly setup: G['setup'];
  readonly players: readonly Player[];
  readonly assists: readonly Assist[];
  readonly played: number;
  readonly isPuzzle: boolean;
  readonly role?: Ticket['role'];
  readonly savedAt: number;
  readonly savedByHandAt?: number;
}

/** Any write moves the change time, which no program can set back. */
export const stampOf = ({ size, mtimeMs, ctimeMs }: fs.Stats): number =>
  Math.round((ctimeMs + mtimeMs / 2) * 1000) + size;

export function readStoredGame<G extends GameTypes>(
  rules: Rules<G>,
  file: string,
  stats: fs.Stats,
  language: Language,
): StoredGame<G> {
  const document = parseDocument(rules, decodeText(readBytes(file)));
  return {
    id: idOf(document),
    file,
    stamp: stampOf(stats),
    setup: setupOf<G>(document),
    players: playersOf(rules, document, language),
    assists: document.assists ?? [],
    played: document.moves.length,
    isPuzzle: document.goal !== undefined,
    role: document.ticket?.role,
    savedAt: Date.parse(document.savedAt ?? '') || stats.mtimeMs,
    savedByHandAt: Date.parse(document.savedByHandAt ?? '') || undefined,
    ...(trustedSummary(document) ?? summarize(replayDocument(rules, document, language))),
  };
}
