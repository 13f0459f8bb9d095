import fs from 'node:fs';
import path from 'node:path';
import { isOver, type Match } from '../core/match';
import { attempt, Refusal } from '../core/refusal';
import type { GameTypes, Rules } from '../core/rules';
import type { Language, Text } from '../text/text';
import { parseDocument, replayDocument, type SaveDocument } from './document';
import { decodeText } from './encoding';
import { aboutFile, readBytes } from './files';
import { Slot, type Origin } from './slot';

export interface StoredGame<G extends GameTypes> extends Origin {
  readonly savedAt: Date;
  readonly match: Match<G>;
}

export interface DamagedFile {
  readonly file: string;
  readonly cause: Text;
}

interface Unplayed extends Omit<Origin, 'match'> {
  readonly savedAt: Date;
  readonly document: SaveDocument;
}

export const isStoredGame = <G extends GameTypes>(
  entry: StoredGame<G> | DamagedFile,
): entry is StoredGame<G> => 'match' in entry;

/** One game's data folder. */
export class Library<G extends GameTypes> {
  constructor(
    private readonly rules: Rules<G>,
    readonly folder: string,
    private readonly language: Language,
  ) {}

  slot(origin?: Origin): Slot {
    return new Slot(this.folder, origin);
  }

  owns(file: string): boolean {
    const inFolder = (): boolean => path.dirname(fs.realpathSync(file)) === fs.realpathSync(this.folder);
    return file.endsWith('.json') && fs.existsSync(this.folder) && inFolder();
  }

  remove(file: string): void {
    aboutFile(file, () => fs.rmSync(file, { force: true }));
  }

  /** Unreadable files, then the games from the newest. Each is replayed only when it is reached. */
  *entries(): Generator<StoredGame<G> | DamagedFile> {
    const names = attempt(() => aboutFile(this.folder, () => this.fileNames()));
    if (names instanceof Refusal) return yield { file: this.folder, cause: names.text };
    const readable: Unplayed[] = [];
    for (const file of names.map((name) => path.join(this.folder, name))) {
      const entry = inspect(file, () => this.read(file));
      if ('cause' in entry) yield entry;
      else readable.push(entry);
    }
    for (const { document, ...entry } of readable.sort((a, b) => +b.savedAt - +a.savedAt)) {
      yield inspect(entry.file, () => ({
        ...entry,
        match: replayDocument(this.rules, document, this.language),
      }));
    }
  }

  *games(which: 'finished' | 'unfinished'): Generator<StoredGame<G>> {
    for (const entry of this.entries()) {
      if (isStoredGame(entry) && isOver(entry.match) === (which === 'finished')) yield entry;
    }
  }

  private fileNames(): string[] {
    return fs.existsSync(this.folder)
      ? fs.readdirSync(this.folder).filter((name) => name.endsWith('.json'))
      : [];
  }

  private read(file: string): Unplayed {
    const bytes = readBytes(file);
    const document = parseDocument(this.rules.id, decodeText(bytes));
    const savedAt = new Date(Date.parse(document.savedAt ?? '') || fs.statSync(file).mtimeMs);
    return { file, bytes, document, savedAt, savedByHandAt: document.savedByHandAt };
  }
}

function inspect<T>(file: string, read: () => T): T | DamagedFile {
  const result = attempt(() => aboutFile(path.basename(file), read));
  return result instanceof Refusal ? { file, cause: result.text } : result;
}
