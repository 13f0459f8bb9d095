import fs from 'node:fs';
import path from 'node:path';
import { Refusal, type Language, type Text } from '../basics';
import type { Assist, GameTypes, Match, Player, Rules } from '../game';
import {
  aboutFile,
  aboutFileAsync,
  checksum,
  decodeText,
  PRIVATE,
  REAL_DISK,
  refusalAbout,
  savesText as text,
  whileLocked,
  writeSafely,
} from '../storage';
import type { Disk, ListedFile } from '../storage';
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

/** A folder's games by their files, as last seen. */
type Index<G extends GameTypes> = Map<string, StoredGame<G>>;

const byFile = <G extends GameTypes>(games: readonly StoredGame<G>[]): Index<G> =>
  new Map(games.map((game) => [game.file, game]));

/** The index is only a cache, so any fault empties it. */
function readIndex<G extends GameTypes>(folder: string, language: Language): Index<G> {
  try {
    const [check, json] = fs.readFileSync(path.join(folder, NAME), 'utf8').split('\n');
    const games: StoredGame<G>[] = check === seal(language, json) ? JSON.parse(json) : [];
    return byFile(games);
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

function readStoredGame<G extends GameTypes>(
  rules: Rules<G>,
  file: string,
  bytes: Buffer,
  { stamp = 0, changedAt = 0 }: ListedFile,
  language: Language,
): StoredGame<G> {
  const document = parseDocument(rules, decodeText(bytes));
  return {
    id: idOf(document),
    file,
    stamp,
    setup: setupOf<G>(document),
    players: playersOf(rules, document, language),
    assists: document.assists ?? [],
    played: document.moves.length,
    isPuzzle: document.goal !== undefined,
    version: document.version,
    role: document.ticket?.role,
    savedAt: Date.parse(document.savedAt ?? '') || changedAt,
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
/** Few enough to read in a millisecond or two. */
const SAVES_AT_ONCE = 20;
/** How far two clocks may disagree before a date counts as being in the future. */
const CLOCK_SLACK_MS = 60_000;
/** What a killed process may leave, and an index that is no longer read. */
const LEFTOVER = /^\..+\.(tmp|lock)$|\.json\.lock$|^index-[12]\.cache/;

/** A game whose date is in the future is treated as the oldest. */
export const rankingTime = (time = 0, now = Date.now()): number => (time > now + CLOCK_SLACK_MS ? 0 : time);

export interface LibraryOptions {
  readonly disk?: Disk;
  /** Unless set, a listing leaves the folder as it is. */
  readonly writes?: boolean;
  /** The most games that it takes. */
  readonly capacity?: number;
  /** Gets the upkeep that a listing starts in the background. */
  track?(work: Promise<void>): unknown;
}

/** One game's data folder. */
export class Library<G extends GameTypes> {
  private readonly disk: Disk;

  constructor(
    private readonly rules: Rules<G>,
    readonly folder: string,
    private readonly language: Language,
    private readonly options: LibraryOptions = { writes: true },
  ) {
    this.disk = options.disk ?? REAL_DISK;
  }

  slot(origin?: Origin): Slot {
    return new Slot(this.folder, origin, this.options.capacity, this.disk);
  }

  read(file: string): Match<G> {
    const source = aboutFile(file, () => decodeText(this.disk.read(file)));
    return replayDocument(this.rules, parseDocument(this.rules, source), this.language);
  }

  owns(file: string): boolean {
    const inFolder = (): boolean =>
      this.disk === REAL_DISK
        ? fs.existsSync(this.folder) && path.dirname(fs.realpathSync(file)) === fs.realpathSync(this.folder)
        : path.dirname(file) === this.folder;
    return file.endsWith('.json') && inFolder();
  }

  /** Refuses if the file is no longer what was listed. */
  remove({ file, stamp }: StoredGame<G> | DamagedFile): Promise<void> {
    const { disk } = this;
    const name = path.basename(file);
    const removal = disk.whileLocked(file, async () => {
      const present = disk.list(this.folder).find((listed) => listed.name === name)?.stamp;
      if (stamp && present && present !== stamp) throw new Refusal(text.changedMeanwhile);
      disk.remove(file);
    });
    return aboutFileAsync(name, removal);
  }

  /** Reads only the files that the index does not know as they are. Refuses if the folder cannot be read. */
  list(): Listing<G> {
    return this.listed(
      aboutFile(this.folder, () => this.disk.list(this.folder)),
      this.index(),
    );
  }

  /** On a disk with a cache, reads a few more saves into it, and tells whether that added any. */
  readMore(): boolean {
    if (!this.disk.cache) return false;
    const known = this.index();
    let unknown = 0;
    const isNext = ({ name }: ListedFile): boolean =>
      name.endsWith('.json') && (known.has(this.folder + path.sep + name) || ++unknown <= SAVES_AT_ONCE);
    return this.listed(this.disk.list(this.folder).filter(isNext), known).games.length > known.size;
  }

  private listed(files: readonly ListedFile[], known: Index<G>): Listing<G> {
    const { disk, folder, language } = this;
    const games: StoredGame<G>[] = [];
    const damaged: DamagedFile[] = [];
    for (const listed of files) {
      const { name, stamp } = listed;
      const file = folder + path.sep + name;
      if (!name.endsWith('.json')) {
        if (LEFTOVER.test(name)) this.inBackground(() => removeLeftover(file));
        continue;
      }
      try {
        const cached = known.get(file);
        const isKnown = cached && cached.stamp === stamp;
        games.push(isKnown ? cached : readStoredGame(this.rules, file, disk.read(file), listed, language));
      } catch (error) {
        damaged.push({ file, stamp, cause: refusalAbout(name, error).text });
      }
    }
    const now = Date.now();
    games.sort((a, b) => rankingTime(b.savedAt, now) - rankingTime(a.savedAt, now));
    disk.cache?.set(this.cacheKey, byFile(games));
    if (games.filter((game) => game !== known.get(game.file)).length >= WORTH_INDEXING)
      this.inBackground(() => writeIndex(folder, language, games));
    return { games, damaged };
  }

  private get cacheKey(): string {
    return `${this.folder} ${this.language}`;
  }

  private index(): Index<G> {
    if (this.disk === REAL_DISK) return readIndex(this.folder, this.language);
    return (this.disk.cache?.get(this.cacheKey) as Index<G> | undefined) ?? new Map();
  }

  /** Upkeep of a real folder. One that cannot be written is just slower to list, and keeps its leftovers. */
  private inBackground(work: () => Promise<void>): void {
    if (!this.options.writes || this.disk !== REAL_DISK) return;
    const done = work().catch(() => undefined);
    this.options.track?.(done);
  }
}

/** Removes a leftover, unless it is so recent that it may belong to a write that is under way. */
async function removeLeftover(file: string): Promise<void> {
  // Both calls are synchronous, so that a write of ours cannot begin between them and lose its lock.
  if (Math.abs(Date.now() - fs.statSync(file).mtimeMs) > CLOCK_SLACK_MS) fs.rmSync(file, { recursive: true });
}
