import type fs from 'node:fs';
import type { Assist } from '../core/match';
import type { Player } from '../core/player';
import type { GameTypes } from '../core/rules';
import { readBytes } from './files';
import {
  parseDocument,
  replayDocument,
  setupOf,
  summarize,
  trustedSummary,
  type SavableRules,
  type Summary,
  type Ticket,
} from './document';
import { decodeText } from './encoding';

/** What the menus, lists and scores need to know of a file. */
export interface Listing<G extends GameTypes> extends Summary {
  /** Differs whenever the file has changed. */
  readonly stamp: string;
  readonly setup: G['setup'];
  readonly players: readonly Player[];
  readonly assists: readonly Assist[];
  readonly played: number;
  readonly isPuzzle: boolean;
  readonly role?: Ticket['role'];
  readonly savedAt: number;
  readonly savedByHandAt?: number;
}

export const stampOf = ({ size, mtimeMs, ctimeMs }: fs.Stats): string => `${size} ${mtimeMs} ${ctimeMs}`;

export function readListing<G extends GameTypes>(
  rules: SavableRules<G>,
  file: string,
  stats: fs.Stats,
): Listing<G> {
  const document = parseDocument(rules, decodeText(readBytes(file)));
  return {
    stamp: stampOf(stats),
    setup: setupOf<G>(document),
    players: document.players,
    assists: document.assists ?? [],
    played: document.moves.length,
    isPuzzle: document.goal !== undefined,
    role: document.ticket?.role,
    savedAt: Date.parse(document.savedAt ?? '') || stats.mtimeMs,
    savedByHandAt: Date.parse(document.savedByHandAt ?? '') || undefined,
    ...(trustedSummary(document) ?? summarize(replayDocument(rules, document, 'en'))),
  };
}
