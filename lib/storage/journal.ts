import fs from 'node:fs';
import path from 'node:path';
import type { ValidateFunction } from 'ajv';
import { attempt, Refusal } from '../basics';
import { decodeLeniently } from './encoding';
import { aboutFile, makeFolder, PRIVATE } from './files';
import { parseJsonObject } from './json';

const VERSION = 1;

/**
 * A file of JSON lines that only grows. Each entry is one append, so two terminals cannot overwrite
 * each other, and a crash can spoil only the line that it interrupts.
 */
export class Journal<Entry extends object> {
  constructor(
    private readonly file: string,
    private readonly schema: ValidateFunction,
  ) {}

  /** The entries from the oldest, and how many lines could not be read. Those stay in the file. */
  read(): { entries: Entry[]; unread: number } {
    if (!fs.existsSync(this.file)) return { entries: [], unread: 0 };
    // A crash may have cut a line in the middle of a character.
    const lines = decodeLeniently(aboutFile(this.file, () => fs.readFileSync(this.file))).split('\n');
    const parsed = lines.filter((line) => line.trim()).map((line) => attempt(() => parseJsonObject(line)));
    const entries = parsed.filter((entry) => !(entry instanceof Refusal) && this.schema(entry)) as Entry[];
    return { entries, unread: parsed.length - entries.length };
  }

  remove(): void {
    aboutFile(this.file, () => fs.rmSync(this.file, { force: true }));
  }

  append(entry: Entry): void {
    this.appendAll([entry]);
  }

  appendAll(entries: readonly Entry[]): void {
    aboutFile(this.file, () => {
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
    });
  }
}
