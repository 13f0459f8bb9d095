import fs from 'node:fs';
import path from 'node:path';
import { Refusal, type Language, type Text } from '../basics';
import type { Assist, GameTypes, Match, Player, Rules } from '../game';
import {
  aboutFile,
  aboutFileAsync,
  checksum,
  decodeText,
  errorCode,
  PRIVATE,
  readBytes,
  refusalAbout,
  savesText as text,
  whileLocked,
  writeSafely,
} from '../storage';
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
import { Slot, type Origin } from './slot';

/** A change to `StoredGame` needs a new name here. */
const NAME = 'index-3.cache';

/** Default names depend on the language, so the index holds for one only. */
const seal = (language: Language, json: string): string => `${language} ${checksum(json)}`;

/** A folder's games by their files, as last seen. The index is only a cache, so any fault empties it. */
function readIndex<G extends GameTypes>(folder: string, language: Language): Map<string, StoredGame<G>> {
  try {
    const [check, json] = fs.readFileSync(path.join(folder, NAME), 'utf8').split('\n');
    const games: StoredGame<G>[] = check === seal(language, json) ? JSON.parse(json) : [];
    return new Map(games.map((game) => [game.file, game]));
  } catch {
    return new Map();
  }
}

function writeIndex<G extends GameTypes>(
  folder: string,
  language: Language,
  games: readonly StoredGame<G>[],
): Promise<void> {
  const json = JSON.stringify(games);
  const file = path.join(folder, NAME);
  return whileLocked(file, () => writeSafely(file, `${seal(language, json)}\n${json}`, PRIVATE.file));
}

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
  readonly version: number;
  readonly role?: Ticket['role'];
  readonly savedAt: number;
  readonly savedByHandAt?: number;
}

/** Includes the ctime, which every write changes and no program can set. */
const stampOf = ({ size, mtimeMs, ctimeMs }: fs.Stats): number =>
  Math.round((ctimeMs + mtimeMs / 2) * 1000) + size;

function readStoredGame<G extends GameTypes>(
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
    version: document.version,
    role: document.ticket?.role,
    savedAt: Date.parse(document.savedAt ?? '') || stats.mtimeMs,
    savedByHandAt: Date.parse(document.savedByHandAt ?? '') || undefined,
    ...(trustedSummary(document) ?? summarize(replayDocument(rules, document, language))),
  };
}

export interface DamagedFile {
  readonly file: string;
  readonly stamp?: number;
  readonly cause: Text;
}

export interface Listing<G extends GameTypes> {
  /** From the newest. */
  readonly games: readonly StoredGame<G>[];
  readonly damaged: readonly DamagedFile[];
}

/** Reading fewer files than this is quicker than writing the index. */
const WORTH_INDEXING = 20;
/** How far two clocks may disagree before a date counts as being in the future. */
const CLOCK_SLACK_MS = 60_000;
/** What a killed process may leave, and an index that is no longer read. */
const LEFTOVER = /^\..+\.(tmp|lock)$|\.json\.lock$|^index-[12]\.cache/;

/** A game whose date is in the future is treated as the oldest. */
export const rankingTime = (time = 0, now = Date.now()): number => (time > now + CLOCK_SLACK_MS ? 0 : time);

export interface LibraryOptions {
  /** Unless set, a listing leaves the folder as it is. */
  readonly writes?: boolean;
  /** The most games that it takes. */
  readonly capacity?: number;
  /** Gets the upkeep that a listing starts in the background. */
  track?(work: Promise<void>): unknown;
}

/** One game's data folder. */
export class Library<G extends GameTypes> {
  constructor(
    private readonly rules: Rules<G>,
    readonly folder: string,
    private readonly language: Language,
    private readonly options: LibraryOptions = { writes: true },
  ) {}

  slot(origin?: Origin): Slot {
    return new Slot(this.folder, origin, this.options.capacity);
  }

  read(file: string): Match<G> {
    const source = aboutFile(file, () => decodeText(readBytes(file)));
    return replayDocument(this.rules, parseDocument(this.rules, source), this.language);
  }

  owns(file: string): boolean {
    const inFolder = (): boolean => path.dirname(fs.realpathSync(file)) === fs.realpathSync(this.folder);
    return file.endsWith('.json') && fs.existsSync(this.folder) && inFolder();
  }

  /** Refuses if the file is no longer what was listed. */
  remove({ file, stamp }: StoredGame<G> | DamagedFile): Promise<void> {
    const removal = whileLocked(file, async () => {
      const stats = stamp ? fs.statSync(file, { throwIfNoEntry: false }) : undefined;
      if (stats && stampOf(stats) !== stamp) throw new Refusal(text.changedMeanwhile);
      await fs.promises.rm(file, { force: true });
    });
    return aboutFileAsync(path.basename(file), removal);
  }

  /** Reads only the files that the index does not know as they are. Refuses if the folder cannot be read. */
  list(): Listing<G> {
    const names = aboutFile(this.folder, () => this.fileNames());
    const known = readIndex<G>(this.folder, this.language);
    const games: StoredGame<G>[] = [];
    const damaged: DamagedFile[] = [];
    for (const name of names) {
      const file = this.folder + path.sep + name;
      if (!name.endsWith('.json')) {
        if (LEFTOVER.test(name)) this.inBackground(() => removeLeftover(file));
        continue;
      }
      let stats: fs.Stats | undefined;
      try {
        stats = fs.statSync(file);
        const cached = known.get(file);
        games.push(
          cached?.stamp === stampOf(stats) ? cached : readStoredGame(this.rules, file, stats, this.language),
        );
      } catch (error) {
        damaged.push({ file, stamp: stats && stampOf(stats), cause: refusalAbout(name, error).text });
      }
    }
    const now = Date.now();
    games.sort((a, b) => rankingTime(b.savedAt, now) - rankingTime(a.savedAt, now));
    if (games.filter((game) => game !== known.get(game.file)).length >= WORTH_INDEXING)
      this.inBackground(() => writeIndex(this.folder, this.language, games));
    return { games, damaged };
  }

  /** A folder that cannot be written is just slower to list, and keeps its leftovers. */
  private inBackground(work: () => Promise<void>): void {
    if (!this.options.writes) return;
    const done = work().catch(() => undefined);
    this.options.track?.(done);
  }

  private fileNames(): string[] {
    try {
      return fs.readdirSync(this.folder);
    } catch (error) {
      if (errorCode(error) === 'ENOENT') return [];
      throw error;
    }
  }
}

/** Removes a leftover, unless it is so recent that it may belong to a write that is under way. */
async function removeLeftover(file: string): Promise<void> {
  // Both calls are synchronous, so that a write of ours cannot begin between them and lose its lock.
  if (Math.abs(Date.now() - fs.statSync(file).mtimeMs) > CLOCK_SLACK_MS) fs.rmSync(file, { recursive: true });
}
