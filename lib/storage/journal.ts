import type { ValidateFunction } from 'ajv';
import { attempt, Refusal, type Text } from '../basics';
import { REAL_DISK, type Disk } from './disk';
import { aboutFile } from './files';
import { parseJsonObject } from './json';

const VERSION = 1;

export const journalLine = (line: object): string => JSON.stringify({ version: VERSION, ...line });

export interface JournalOptions {
  readonly disk?: Disk;
  /** Unless set, new entries stay in memory. */
  readonly writes: boolean;
  /** Told why the file cannot be read or written. The journal goes on in memory. */
  warn(cause: Text): void;
}

/** What has been read of a file. */
interface Reading<Entry> {
  readonly entries: readonly Entry[];
  readonly unread: number;
  readonly position: number;
}

const NOTHING_READ: Reading<never> = { entries: [], unread: 0, position: 0 };

/**
 * A file of JSON lines that only grows. Each entry is one append, so two terminals cannot overwrite
 * each other, and a crash can spoil only the line that it interrupts.
 */
export class Journal<Line extends object, Entry = Line> {
  /** Why the file could not be read at all. */
  failure: Refusal | undefined;
  private readonly disk: Disk;
  /** Set where there is no cache, and once an entry is in memory only, which other journals must not see. */
  private ownReading: Reading<Entry> | undefined;

  /** `toEntries` gives the entry that a line stands for, or none if the line cannot be used. */
  constructor(
    private readonly file: string,
    private readonly schema: ValidateFunction,
    private readonly options: JournalOptions,
    private readonly toEntries = (line: Line): Entry[] => [line as unknown as Entry],
  ) {
    this.disk = options.disk ?? REAL_DISK;
    if (!this.disk.cache) this.ownReading = NOTHING_READ;
  }

  get exists(): boolean {
    return this.disk.exists(this.file);
  }

  /** How many lines could not be read. They stay in the file. */
  get unread(): number {
    return this.reading.unread;
  }

  /** From the oldest. Each line is read once, and the list is the same one until a line is added, by any terminal. */
  get entries(): readonly Entry[] {
    while (this.readMore());
    return this.reading.entries;
  }

  /** Reads some of the lines that are new. If there were any, it returns all entries so far. */
  readMore(): readonly Entry[] | undefined {
    if (this.failure) return undefined;
    const { file, reading } = this;
    const more = attempt(() => aboutFile(file, () => this.disk.linesAfter(file, reading.position)));
    if (more instanceof Refusal) this.options.warn((this.failure = more).text);
    if (!more || more instanceof Refusal) return undefined;
    const lines = more.lines.filter((line) => line.trim());
    const entries = lines.flatMap((line) => {
      const json = attempt(() => parseJsonObject(line));
      return json instanceof Refusal || !this.schema(json) ? [] : this.toEntries(json as Line);
    });
    const next = {
      entries: reading.entries.concat(entries),
      unread: reading.unread + lines.length - entries.length,
      position: more.position,
    };
    if (this.ownReading) this.ownReading = next;
    else this.disk.cache?.set(file, next);
    return next.entries;
  }

  /** `isQuiet` is for entries that can be worked out again, so that a failure to write them loses nothing. */
  append(lines: readonly Line[], isQuiet = false): void {
    if (lines.length === 0) return;
    const { file, disk, options } = this;
    const failure =
      options.writes && attempt(() => aboutFile(file, () => disk.append(file, lines.map(journalLine))));
    if (failure && !isQuiet) options.warn(failure.text);
    if (failure === undefined && !this.failure) return;
    const entries = this.entries.concat(lines.flatMap(this.toEntries));
    this.ownReading = { ...this.reading, entries };
  }

  remove(): void {
    if (this.options.writes) attempt(() => aboutFile(this.file, () => this.disk.remove(this.file)));
  }

  private get reading(): Reading<Entry> {
    return this.ownReading ?? (this.disk.cache?.get(this.file) as Reading<Entry> | undefined) ?? NOTHING_READ;
  }
}
