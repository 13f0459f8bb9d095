import fs from 'node:fs';
import path from 'node:path';
import type { ValidateFunction } from 'ajv';
import { attempt, Refusal, type Text } from '../basics';
import { decodeLeniently } from './encoding';
import { aboutFile, makeFolder, PRIVATE } from './files';
import { parseJsonObject } from './json';

const VERSION = 1;

export interface JournalOptions {
  /** Unless set, new entries stay in memory. */
  readonly writes: boolean;
  /** Told why the file cannot be read or written. The journal goes on in memory. */
  warn(cause: Text): void;
}

/**
 * A file of JSON lines that only grows. Each entry is one append, so two terminals cannot overwrite
 * each other, and a crash can spoil only the line that it interrupts.
 */
export class Journal<Entry extends object> {
  /** How many lines could not be read. They stay in the file. */
  unread = 0;
  /** Why the file could not be read at all. */
  failure: Refusal | undefined;
  private known: readonly Entry[] = [];
  private bytesRead = 0;

  constructor(
    private readonly file: string,
    private readonly schema: ValidateFunction,
    private readonly options: JournalOptions,
  ) {}

  get exists(): boolean {
    return fs.existsSync(this.file);
  }

  /** From the oldest. Each line is read once, and the list is the same one until a line is added, by any terminal. */
  get entries(): readonly Entry[] {
    if (this.failure || !this.exists) return this.known;
    this.failure = attempt(() => aboutFile(this.file, () => this.readNewLines()));
    if (this.failure) this.options.warn(this.failure.text);
    return this.known;
  }

  /** `isQuiet` is for entries that can be worked out again, so that a failure to write them loses nothing. */
  append(entries: readonly Entry[], isQuiet = false): void {
    if (entries.length === 0) return;
    const failure = this.options.writes && attempt(() => aboutFile(this.file, () => this.write(entries)));
    if (failure && !isQuiet) this.options.warn(failure.text);
    if (failure !== undefined || this.failure) this.known = [...this.entries, ...entries];
  }

  remove(): void {
    if (this.options.writes) attempt(() => aboutFile(this.file, () => fs.rmSync(this.file, { force: true })));
  }

  private readNewLines(): undefined {
    if (fs.statSync(this.file).size <= this.bytesRead) return;
    const bytes = fs.readFileSync(this.file);
    // A crash may have cut a line in the middle of a character.
    const lines = decodeLeniently(bytes.subarray(this.bytesRead)).split('\n');
    const parsed = lines.filter((line) => line.trim()).map((line) => attempt(() => parseJsonObject(line)));
    const entries = parsed.filter((entry) => !(entry instanceof Refusal) && this.schema(entry)) as Entry[];
    this.known = [...this.known, ...entries];
    this.unread += parsed.length - entries.length;
    this.bytesRead = bytes.length;
  }

  private write(entries: readonly Entry[]): undefined {
    makeFolder(path.dirname(this.file));
    // The line break comes first, to end a line that a crash left unfinished.
    const lines = entries.map((entry) => `\n${JSON.stringify({ version: VERSION, ...entry })}`);
    const descriptor = fs.openSync(this.file, 'a', PRIVATE.file);
    try {
      fs.appendFileSync(descriptor, lines.join(''));
    } finally {
      // The lines can be read at once. Waiting for the disk would stall every other game of this process.
      fs.fdatasync(descriptor, () => fs.close(descriptor, () => undefined));
    }
  }
}
