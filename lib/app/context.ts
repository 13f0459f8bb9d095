import path from 'node:path';
import { insist, type Language, type Locale, type Text } from '../basics';
import { SEED_RANGE, withDefaultNames, type Game, type GameTypes, type Match, type Player } from '../game';
import { REAL_TIME, type Thinker, type TimeSource } from '../runner';
import { Library } from '../saves';
import { savesText, SettingsStore } from '../storage';

/** The save format of the program that a game replaces. */
export interface LegacyFormat<G extends GameTypes> {
  readonly fileName: string;
  recognizes(source: string): boolean;
  parse(source: string): {
    setup: G['setup'];
    names: readonly string[];
    moves: readonly string[];
    notice?: Text;
  };
  format(match: Match<G>): string;
  /** What that program will do wrong with this game, if anything. */
  caveat(match: Match<G>): Text | undefined;
}

/** Where the program runs, and for whom. */
export interface Surroundings extends TimeSource {
  readonly cwd: string;
  readonly home: string;
  readonly dataFolder: string;
  readonly settingsFile: string;
  readonly systemLanguage: Language;
  /** From `--lang`. */
  readonly language?: Language;
  readonly ascii: boolean;
  readonly thinker: Thinker;
  /** Set for someone at another machine, who may name no file and open no port of this one. */
  readonly visitor?: { readonly name: string; readonly mostSaves: number };
  freshSeed(): number;
  freshId(): string;
}

/** The real clock, and real chance. */
export const REAL_WORLD = {
  ...REAL_TIME,
  freshSeed: (): number => Math.floor(Math.random() * SEED_RANGE),
  // An ID need not be secret, and loading Node's crypto module would delay the first frame.
  freshId: (): string => (Math.random().toString(36) + Math.random().toString(36)).replaceAll('0.', ''),
};

/** What every command and front end works with. */
export class Context<G extends GameTypes> {
  readonly settings: SettingsStore;
  /** Outranks the settings, until the player picks a language there. */
  forcedLanguage: Language | undefined;

  constructor(
    readonly game: Game<G>,
    readonly legacy: LegacyFormat<G> | undefined,
    readonly surroundings: Surroundings,
    /** The work that `track` has noted and that has not ended. */
    private readonly unfinished = new Set<Promise<unknown>>(),
  ) {
    this.settings = new SettingsStore(surroundings.settingsFile, game);
    this.forcedLanguage = surroundings.language;
  }

  get locale(): Locale {
    const { systemLanguage, ascii } = this.surroundings;
    const { language } = this.settings.current;
    return { language: this.forcedLanguage ?? (language === 'auto' ? systemLanguage : language), ascii };
  }

  get thinker(): Thinker {
    return this.surroundings.thinker;
  }

  get library(): Library<G> {
    const { dataFolder, visitor } = this.surroundings;
    return new Library(this.game, dataFolder, this.locale.language, {
      capacity: visitor?.mostSaves,
      track: (work) => this.track(work),
    });
  }

  /** Whether this person may open files by their paths, and open ports. */
  get ownsMachine(): boolean {
    return !this.surroundings.visitor;
  }

  /** Notes work, such as a write, that must end before the program does. */
  track<T>(work: Promise<T>): Promise<T> {
    const ended: Promise<unknown> = Promise.allSettled([work]).then(() => this.unfinished.delete(ended));
    this.unfinished.add(ended);
    return work;
  }

  get isBusy(): boolean {
    return this.unfinished.size > 0;
  }

  /** Resolves once all tracked work has ended. */
  async idle(): Promise<void> {
    while (this.isBusy) await Promise.all(this.unfinished);
  }

  named(players: readonly Player[]): Player[] {
    const [first, second] = this.settings.current.names;
    return withDefaultNames(players, this.locale.language, [
      first || (this.surroundings.visitor?.name ?? ''),
      second,
    ]);
  }

  /** No shell expands a `~` that is typed inside the program. */
  resolve(file: string): string {
    const { cwd, home, dataFolder } = this.surroundings;
    if (!this.ownsMachine) {
      insist(path.dirname(file) === dataFolder, savesText.noFiles);
      return file;
    }
    return /^~[/\\]/.test(file) ? path.join(home, file.slice(2)) : path.resolve(cwd, file);
  }

  abbreviate(file: string): string {
    const { home } = this.surroundings;
    return file.startsWith(home + path.sep) ? `~${file.slice(home.length)}` : file;
  }
}
