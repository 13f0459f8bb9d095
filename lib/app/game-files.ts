import fs from 'node:fs';
import { createMatch, type Match } from '../core/match';
import { HUMAN } from '../core/player';
import { attempt, Refusal } from '../core/refusal';
import type { GameTypes } from '../core/rules';
import { isLegacy } from '../forza4/legacy/parse';
import { formatDocument, parseDocument, replayDocument } from '../saves/document';
import { decodeText } from '../saves/encoding';
import { aboutFile, readBytes, writeSafely } from '../saves/files';
import type { Origin } from '../saves/slot';
import { savesText as text } from '../text/saves';
import type { Text } from '../text/text';
import type { Context } from './context';

export interface OpenedGame<G extends GameTypes> {
  readonly match: Match<G>;
  /** Set only for a file of the data folder: any other is never written back to. */
  readonly origin?: Origin;
  readonly notice?: Text;
}

export const SAVE_FORMATS = ['json', 'legacy'] as const;
export type SaveFormat = (typeof SAVE_FORMATS)[number];

function openLegacy<G extends GameTypes>(context: Context<G>, file: string, source: string): OpenedGame<G> {
  if (!context.legacy) throw new Refusal(text.otherGame('forza4'));
  const { setup, names, moves, notice } = context.legacy.parse(source);
  const players = context.named(names.map((name) => ({ name, kind: HUMAN })));
  const match = createMatch(context.game, { setup, players, seed: 0 }, moves);
  return { match, notice: notice && text.inFile(file, notice) };
}

/** Opens a save in either format, told apart by content. */
export function openGame<G extends GameTypes>(context: Context<G>, file: string): OpenedGame<G> {
  const path = context.resolve(file);
  return aboutFile(file, () => {
    const bytes = readBytes(path);
    const source = decodeText(bytes);
    if (isLegacy(source)) return openLegacy(context, file, source);
    const document = parseDocument(context.game.id, source);
    const match = replayDocument(context.game, document, context.locale.language);
    const origin = { match, file: path, bytes, savedByHandAt: document.savedByHandAt };
    return context.library.owns(path) ? { match, origin } : { match };
  });
}

const formatFor = (file: string): SaveFormat => (/\.txt$/i.test(file) ? 'legacy' : 'json');

export const fileExists = <G extends GameTypes>(context: Context<G>, file: string): boolean =>
  fs.existsSync(context.resolve(file));

export function writeGame<G extends GameTypes>(
  context: Context<G>,
  match: Match<G>,
  file: string,
  format = formatFor(file),
): void {
  aboutFile(file, () => {
    const content =
      format === 'legacy' && context.legacy ? context.legacy.format(match) : formatDocument(match);
    writeSafely(context.resolve(file), content);
  });
}

/** A slip in a file name must not destroy something that is no save. */
export function requireReplaceable<G extends GameTypes>(context: Context<G>, file: string): void {
  if (fileExists(context, file) && attempt(() => openGame(context, file)) instanceof Refusal) {
    throw new Refusal(text.inFile(file, text.notReplaced));
  }
}
