import path from 'node:path';
import { insist, type Language, type Locale, type Text } from '../basics';
import { isHuman, SEED_RANGE, sessionText, withDefaultNames } from '../game';
import type { Arguments, Game, GameTypes, Match, Player } from '../game';
import { Profile, type ListedProfile, type PlayerRecord, type ProfileFiles, type Profiles } from '../profile';
import { REAL_TIME, type Thinker, type TimeSource } from '../runner';
import type { Library } from '../saves';
import { savesText, type SettingsStore } from '../storage';
import { checkedThinker } from './fair-play';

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
  /** Whether anything is written without being asked for. A script leaves nothing on disk. */
  readonly writes: boolean;
  readonly systemLanguage: Language;
  /** From `--lang`. */
  readonly language?: Language;
  readonly ascii: boolean;
  readonly thinker: Thinker;
  /** Missing where nobody can change profile, as in a club. */
  readonly profiles?: Profiles;
  /** Set for someone at another machine, who may name no file and open no port of this one. */
  readonly visitor?: {
    readonly mostSaves: number;
    /** Throws a `Refusal` if they may not have the engine's opinion now. It gets the `positionKey` of each position concerned. */
    checkHelp?(positions: readonly string[]): void;
  };
  /** The person's IANA time zone, if it is not this machine's. It may change at any time. */
  timeZone?(): string | undefined;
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

/** A review checks the same states at every key. */
const positionKeys = new WeakMap<object, string>();

/** What every command and front end works with. */
export class Context<G extends GameTypes> {
  readonly profile: Profile<G>;
  /** Told of a fault that does not stop play, such as a record that cannot be written. */
  warn: (cause: Text) => void = () => undefined;
  /** Outranks the settings, until the player picks a language there. */
  forcedLanguage: Language | undefined;

  constructor(
    readonly game: Game<G>,
    readonly legacy: LegacyFormat<G> | undefined,
    readonly surroundings: Surroundings,
    files: ProfileFiles,
    /** The work that `track` has noted and that has not ended. */
    private readonly unfinished = new Set<Promise<unknown>>(),
  ) {
    this.profile = new Profile(game, files, {
      writes: surroundings.writes,
      capacity: surroundings.visitor?.mostSaves,
      now: surroundings.now,
      timeZone: () => this.timeZone,
      language: () => this.locale.language,
      profileNamed: (name) => this.profileNamed(name),
      warn: (cause) => this.warn(cause),
      track: (work) => this.track(work),
    });
    this.forcedLanguage = surroundings.language;
  }

  /** The same surroundings for another person. */
  as(files: ProfileFiles): Context<G> {
    const context = new Context(this.game, this.legacy, this.surroundings, files, this.unfinished);
    context.warn = this.warn;
    return context;
  }

  /** Only where there are several profiles is a player's name taken for one. */
  profileNamed(name: string): ListedProfile | undefined {
    const { profiles } = this.surroundings;
    return profiles?.areSeveral ? profiles.playing(name) : undefined;
  }

  /** Notes a game's end in this person's record, and in that of each other profile that has played it here. */
  noteEnd(match: Match<G>): void {
    this.record.results.noteEnd(match);
    if (match.players.filter(isHuman).length < 2) return;
    for (const { name } of match.players) {
      const other = this.profileNamed(name);
      if (other && other.folder !== this.profile.files.folder) this.as(other).record.results.noteEnd(match);
    }
  }

  /** The set-up that the settings ask for, as flags. */
  get usualFlags(): Arguments {
    return { board: this.settings.current.board };
  }

  get usualSetup(): G['setup'] {
    return this.game.setupOf(this.usualFlags);
  }

  /** `args` over those. A seed gives the same game to everyone, so it goes without. */
  withUsualFlags(args: Arguments): Arguments {
    return args.seed ? args : { ...this.usualFlags, ...args };
  }

  get locale(): Locale {
    const { systemLanguage, ascii } = this.surroundings;
    const { language } = this.settings.current;
    return { language: this.forcedLanguage ?? (language === 'auto' ? systemLanguage : language), ascii };
  }

  /** What this person is called on a board, even if they have never given a name. */
  get playerName(): string {
    return this.profile.ownName || sessionText.defaultName(1)[this.locale.language];
  }

  get thinker(): Thinker {
    const { thinker, visitor } = this.surroundings;
    return visitor ? checkedThinker(thinker, this.game, (states) => this.checkHelp(states)) : thinker;
  }

  /** Throws a `Refusal` if a club denies help with one of these positions now. `thinker` asks by itself. */
  checkHelp(states: readonly G['state'][]): void {
    const keyOf = (state: G['state']): string => {
      const key = positionKeys.get(state) ?? this.game.positionKey(state);
      positionKeys.set(state, key);
      return key;
    };
    this.surroundings.visitor?.checkHelp?.(states.map(keyOf));
  }

  get settings(): SettingsStore {
    return this.profile.settings;
  }

  get library(): Library<G> {
    return this.profile.library;
  }

  get record(): PlayerRecord<G> {
    return this.profile.record;
  }

  get timeZone(): string | undefined {
    return this.surroundings.timeZone?.();
  }

  get today(): string {
    return this.profile.dayOf();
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
    return withDefaultNames(players, this.locale.language, this.profile.names);
  }

  /** No shell expands a `~` that is typed inside the program. */
  resolve(file: string): string {
    const { cwd, home } = this.surroundings;
    if (!this.ownsMachine) {
      insist(path.dirname(file) === this.library.folder, savesText.noFiles);
      return file;
    }
    return /^~[/\\]/.test(file) ? path.join(home, file.slice(2)) : path.resolve(cwd, file);
  }

  abbreviate(file: string): string {
    const { home } = this.surroundings;
    return file.startsWith(home + path.sep) ? `~${file.slice(home.length)}` : file;
  }
}
