import fs from 'node:fs';
import path from 'node:path';
import { attempt, Refusal } from '../basics/refusal';
import type { GameTypes } from '../game/rules';
import { savesText as text } from '../storage/text';
import type { Language, Text } from '../basics/text';
import type { SavableRules } from './document';
import { aboutFile, errorCode, refusalAbout } from '../storage/files';
import { readIndex, writeIndex } from './index-file';
import { readStoredGame, stampOf, type StoredGame } from './stored-game';
import { whileLocked } from '../storage/lock';
import { Slot, type Origin } from './slot';

export interface DamagedFile {
  readonly file: string;
  readonly stamp?: number;
  readonly cause: Text;
}

export interface Shelf<G extends GameTypes> {
  /** From the newest. */
  readonly games: readonly StoredGame<G>[];
  readonly damaged: readonly DamagedFile[];
}

/** Reading fewer files than this is quicker than writing the index. */
const WORTH_INDEXING = 20;
/** How far two clocks may disagree before a date counts as being in the future. */
const CLOCK_SLACK_MS = 60_000;
/** What a killed process may leave. An unfinished write of a game stays: its name could be a player's backup. */
const LEFTOVER = /\.json\.lock$|^index-\d+\.cache\.\d+$/;

/** A date in the future is wrong, so it ranks below all others. */
export const believable = (time = 0, now = Date.now()): number => (time > now + CLOCK_SLACK_MS ? 0 : time);

/** One game's data folder. */
export class Library<G extends GameTypes> {
  constructor(
    private readonly rules: SavableRules<G>,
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

  /** Refuses if the file is no longer what was listed. */
  remove({ file, stamp }: StoredGame<G> | DamagedFile): void {
    aboutFile(path.basename(file), () =>
      whileLocked(file, () => {
        const stats = stamp ? fs.statSync(file, { throwIfNoEntry: false }) : undefined;
        if (stats && stampOf(stats) !== stamp) throw new Refusal(text.changedMeanwhile);
        fs.rmSync(file, { force: true });
      }),
    );
  }

  /** Reads only the files that the index does not know as they are. Refuses if the folder cannot be read. */
  list(): Shelf<G> {
    const names = aboutFile(this.folder, () => this.fileNames());
    const known = readIndex<G>(this.folder, this.language);
    const games: StoredGame<G>[] = [];
    const damaged: DamagedFile[] = [];
    for (const name of names) {
      const file = this.folder + path.sep + name;
      if (!name.endsWith('.json')) {
        if (LEFTOVER.test(name)) attempt(() => aboutFile(name, () => sweep(file)));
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
    games.sort((a, b) => believable(b.savedAt, now) - believable(a.savedAt, now));
    if (games.filter((game) => game !== known.get(game.file)).length >= WORTH_INDEXING)
      writeIndex(this.folder, this.language, games);
    return { games, damaged };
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

function sweep(file: string): void {
  if (Date.now() - fs.statSync(file).mtimeMs > CLOCK_SLACK_MS) fs.rmSync(file);
}
