import fs from 'node:fs';
import { createMatch, type Match } from '../game/match';
import { HUMAN } from '../game/player';
import { attempt, Refusal } from '../basics/refusal';
import type { GameTypes } from '../game/rules';
import { formatDocument, offline, parseDocument, replayDocument, type Ticket } from '../saves/document';
import { decodeLegacyText, decodeText } from '../storage/encoding';
import { aboutFile, readBytes, writeSafely } from '../storage/files';
import type { Origin } from '../saves/slot';
import { savesText as text } from '../storage/text';
import type { Text } from '../basics/text';
import type { Context, LegacyFormat } from './context';

export interface OpenedGame<G extends GameTypes> {
  readonly match: Match<G>;
  /** Set only for a file of the data folder: any other is never written back to. */
  readonly origin?: Origin;
  /** Set if that file belongs to an online game. */
  readonly ticket?: Ticket;
  readonly notice?: Text;
}

export const SAVE_FORMATS = ['json', 'legacy'] as const;
export type SaveFormat = (typeof SAVE_FORMATS)[number];

function openLegacy<G extends GameTypes>(
  context: Context<G>,
  legacy: LegacyFormat<G>,
  file: string,
  source: string,
): OpenedGame<G> {
  const { setup, names, moves, notice } = legacy.parse(source);
  const players = context.named(names.map((name) => ({ name, kind: HUMAN })));
  const match = createMatch(context.game, { setup, players, seed: 0 }, moves);
  return { match, notice: notice && text.inFile(file, notice) };
}

const isJsonOrEmpty = (source: string): boolean => /^(\{|$)/.test(source.trimStart());

/** The text of a file that is in the legacy format. */
function asLegacy<G extends GameTypes>({ legacy }: Context<G>, bytes: Buffer): string | undefined {
  if (!legacy || isJsonOrEmpty(decodeText(bytes))) return undefined;
  const source = decodeLegacyText(bytes);
  return legacy.recognizes(source) ? source : undefined;
}

/** The text of a file that is in neither format of a save, and so may be a game as people write it. */
export function textInFile<G extends GameTypes>(context: Context<G>, file: string): string | undefined {
  const bytes = aboutFile(file, () => readBytes(context.resolve(file)));
  const source = decodeText(bytes);
  return isJsonOrEmpty(source) || asLegacy(context, bytes) ? undefined : source;
}

/** Opens a save in either format, told apart by content. */
export function openGame<G extends GameTypes>(context: Context<G>, file: string): OpenedGame<G> {
  const path = context.resolve(file);
  return aboutFile(file, () => {
    const bytes = readBytes(path);
    const legacySource = asLegacy(context, bytes);
    if (context.legacy && legacySource) return openLegacy(context, context.legacy, file, legacySource);
    const document = parseDocument(context.game, decodeText(bytes));
    const match = replayDocument(context.game, document, context.locale.language);
    const origin = { match, file: path, bytes, savedByHandAt: document.savedByHandAt };
    if (!context.library.owns(path)) return { match: offline(match) };
    return { match: document.ticket ? match : offline(match), origin, ticket: document.ticket };
  });
}

const formatFor = (file: string): SaveFormat => (/\.txt$/i.test(file) ? 'legacy' : 'json');

export const fileExists = <G extends GameTypes>(context: Context<G>, file: string): boolean =>
  fs.existsSync(context.resolve(file));

/** Returns what the player should know about the file, if anything. */
export function writeGame<G extends GameTypes>(
  context: Context<G>,
  match: Match<G>,
  file: string,
  format = formatFor(file),
): Text | undefined {
  const legacy = format === 'legacy' ? context.legacy : undefined;
  aboutFile(file, () => writeSafely(context.resolve(file), legacy?.format(match) ?? formatDocument(match)));
  return legacy?.caveat(match);
}

/** A slip in a file name must not destroy something that is no save. */
export function requireReplaceable<G extends GameTypes>(context: Context<G>, file: string): void {
  if (fileExists(context, file) && attempt(() => openGame(context, file)) instanceof Refusal) {
    throw new Refusal(text.inFile(file, text.notReplaced));
  }
}
