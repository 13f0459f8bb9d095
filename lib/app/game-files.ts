import fs from 'node:fs';
import { attempt, Refusal, type Text } from '../basics';
import { createMatch, offline, person, type GameTypes, type Match } from '../game';
import { parseDocument, rankingTime, replayDocument } from '../saves';
import type { Listing, Origin, StoredGame, Ticket } from '../saves';
import { aboutFile, decodeLegacyText, decodeText, savesText as text } from '../storage';
import type { Context, LegacyFormat } from './context';

export interface Continuation<G extends GameTypes> {
  readonly game?: Pick<StoredGame<G>, 'file' | 'players' | 'played'>;
  /** Set if the game comes from the original's file in the current folder. */
  readonly legacyFile?: string;
  /** Whether that file comes before an unfinished game. */
  readonly passedOver?: boolean;
  /** Why that file cannot be read, if it cannot. */
  readonly problem?: Text;
}

function changeTime(file: string): number {
  const { mtimeMs, ctimeMs } = fs.statSync(file);
  // Renaming a file changes only its ctime.
  return Math.max(rankingTime(mtimeMs), rankingTime(ctimeMs));
}

/** What Continue opens: `./save.txt` unless a game was saved by hand since, else the newest unfinished game. */
export function findContinuation<G extends GameTypes>(
  context: Context<G>,
  { games }: Listing<G>,
): Continuation<G> {
  const unfinished = games.filter(({ over, isPuzzle }) => !over && !isPuzzle);
  const [newest] = unfinished;
  const file = context.legacy?.fileName;
  if (!file || !fileExists(context, file)) return { game: newest };

  const changedAt = changeTime(context.resolve(file));
  if (unfinished.some(({ savedByHandAt }) => rankingTime(savedByHandAt) > changedAt)) return { game: newest };
  const legacy = attempt(() => openGame(context, file));
  if (legacy instanceof Refusal) return { game: newest, problem: legacy.text };
  const { players, played } = legacy.match;
  return { game: { file, players, played }, legacyFile: file, passedOver: newest !== undefined };
}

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
  const bytes = aboutFile(file, () => context.profile.disk.read(context.resolve(file)));
  const source = decodeLegacyText(bytes);
  // JSON with something before it, such as a comment, is a damaged save and not a list of moves.
  return isJsonOrEmpty(source) || /\{\s*"/.test(source) || asLegacy(context, bytes) ? undefined : source;
}

/** Opens a save in either format, told apart by content. */
export function openGame<G extends GameTypes>(context: Context<G>, file: string): OpenedGame<G> {
  const path = context.resolve(file);
  return aboutFile(file, () => {
    const bytes = context.profile.disk.read(path);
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
  context.profile.disk.exists(context.resolve(file));
