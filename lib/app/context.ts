import path from 'node:path';
import type { Match } from '../game/match';
import { withDefaultNames, type Player } from '../game/player';
import type { GameTypes } from '../game/rules';
import type { Game } from '../game/game';
import { Library } from '../saves/library';
import type { Locale } from '../basics/locale';
import type { Language, Text } from '../basics/text';
import { SettingsStore } from '../storage/settings';
import type { Thinker } from '../runner/thinker';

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
export interface Surroundings {
  readonly cwd: string;
  readonly home: string;
  readonly dataFolder: string;
  readonly settingsFile: string;
  readonly systemLanguage: Language;
  /** From `--lang`. */
  readonly language?: Language;
  readonly ascii: boolean;
  readonly thinker: Thinker;
  now(): number;
  freshSeed(): number;
}

/** What every command and front end works with. */
export class Context<G extends GameTypes> {
  readonly settings: SettingsStore;
  /** Outranks the settings, until the player picks a language there. */
  forcedLanguage: Language | undefined;

  constructor(
    readonly game: Game<G>,
    readonly legacy: LegacyFormat<G> | undefined,
    readonly surroundings: Surroundings,
  ) {
    this.settings = new SettingsStore(surroundings.settingsFile);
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
    return new Library(this.game, this.surroundings.dataFolder, this.locale.language);
  }

  named(players: readonly Player[]): Player[] {
    return withDefaultNames(players, this.locale.language, this.settings.current.names);
  }

  /** No shell expands a `~` that is typed inside the program. */
  resolve(file: string): string {
    const { cwd, home } = this.surroundings;
    return /^~[/\\]/.test(file) ? path.join(home, file.slice(2)) : path.resolve(cwd, file);
  }

  abbreviate(file: string): string {
    const { home } = this.surroundings;
    return file.startsWith(home + path.sep) ? `~${file.slice(home.length)}` : file;
  }
}
