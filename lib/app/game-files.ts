import fs from 'node:fs';
import type { Text } from '../basics';
import { createMatch, offline, person, type GameTypes, type Match } from '../game';
import { parseDocument, replayDocument, type Origin, type Ticket } from '../saves';
import { aboutFile, decodeLegacyText, decodeText, readBytes, savesText as text } from '../storage';
import type { Context, LegacyFormat } from './context';

export interface OpenedGame<G extends GameTypes> {
  readonly match: Match<G>;
  /** Set only for a file of the data folder: any other is never written back to. */
  readonly origin?: Origin;
  /** Set if that file belongs to an online game. */
  readonly ticket?: Ticket;
  readonly notice?: Text;
  /** The save that it was read from, as it was then. */
  readonly source?: { readonly file: string; readonly bytes: Buffer };
}

function openLegacy<G extends GameTypes>(
  context: Context<G>,
  legacy: LegacyFormat<G>,
  file: string,
  source: string,
): OpenedGame<G> {
  const { setup, names, moves, notice } = legacy.parse(source);
  const players = context.named(names.map((name) => person(name)));
  const match = createMatch(context.game, { setup, players, seed: 0 }, moves);
  return { match, notice: notice && text.inFile(file, notice) };
}

const isJsonOrEmpty = (source: string): boolean => /^(\{|$)/.test(source.trimStart());

/** The text of a file that is in the legacy format. */
function asLegacy<G extends GameTypes>({ legacy }: Context<G>, bytes: Buffer): string | undefined {
  const source = decodeLegacyText(bytes);
  return !isJsonOrEmpty(source) && legacy?.recognizes(source) ? source : undefined;
}

/** The text of a file that is in neither format of a save, and so may be a game as people write it. */
export function textInFile<G extends GameTypes>(context: Context<G>, file: string): string | undefined {
  const bytes = aboutFile(file, () => readBytes(context.resolve(file)));
  const source = decodeLegacyText(bytes);
  // JSON with something before it, such as a comment, is a damaged save and not a list of moves.
  return isJsonOrEmpty(source) || /\{\s*"/.test(source) || asLegacy(context, bytes) ? undefined : source;
}

/** Opens a save in either format, told apart by content. */
export function openGame<G extends GameTypes>(context: Context<G>, file: string): OpenedGame<G> {
  const path = context.resolve(file);
  return aboutFile(file, () => {
    const bytes = readBytes(path);
    const source = { file: path, bytes };
    const legacySource = asLegacy(context, bytes);
    if (context.legacy && legacySource)
      return { ...openLegacy(context, context.legacy, file, legacySource), source };
    const document = parseDocument(context.game, decodeText(bytes));
    const match = replayDocument(context.game, document, context.locale.language);
    const origin = { match, ...source, savedByHandAt: document.savedByHandAt };
    if (!context.library.owns(path)) return { match: offline(match), source };
    return { match: document.ticket ? match : offline(match), origin, source, ticket: document.ticket };
  });
}

export const fileExists = <G extends GameTypes>(context: Context<G>, file: string): boolean =>
  fs.existsSync(context.resolve(file));
