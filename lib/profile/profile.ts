import path from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { bin } from '#package';
import type { ValidateFunction } from 'ajv';
import { formatDay, sum, type Language } from '../basics';
import { cleanName, HUMAN, isHuman, REMOTE, type Game, type GameTypes, type Player } from '../game';
import { Library, type LibraryOptions } from '../saves';
import { Journal, REAL_DISK, SettingsStore, type Disk, type JournalOptions } from '../storage';
import { DrillPositions } from './drill';
import type { RecordOwner } from './owner';
import { DailyGames, PuzzleTries } from './practice';
import { Results } from './results';
import { Reviews } from './reviews';
import { Runs } from './runs';

/** Where one person's things are. */
export interface ProfileFiles {
  /** Missing for someone alone at a computer, who has never needed one. */
  readonly name?: string;
  /** Holds a folder for each game. */
  readonly folder: string;
  readonly settingsFile: string;
  /** What those paths are on, if not on the real disk. */
  readonly disk?: Disk;
}

export interface ProfileOptions extends Omit<JournalOptions & LibraryOptions, 'disk'> {
  now(): number;
  timeZone(): string | undefined;
  language(): Language;
  /** The one of several profiles at this computer that a player's name stands for. */
  profileNamed(name: string): ProfileFiles | undefined;
}

/** All that a person has done in one game. Nothing else reads or writes its files. */
export class PlayerRecord<G extends GameTypes> {
  readonly results: Results<G>;
  readonly reviews: Reviews<G>;
  readonly puzzles: PuzzleTries<G>;
  readonly daily: DailyGames<G>;
  readonly runs: Runs<G>;
  readonly drill: DrillPositions<G>;

  constructor(owner: RecordOwner<G>) {
    this.results = new Results(owner);
    this.reviews = new Reviews(owner, this.results);
    this.puzzles = new PuzzleTries(owner, this.reviews);
    this.daily = new DailyGames(owner);
    this.runs = new Runs(owner);
    this.drill = new DrillPositions(owner);
  }

  /** Those of the parts that need nothing but their own lines. */
  get plainJournals(): Pick<Journal<object>, 'unread' | 'failure' | 'readMore'>[] {
    return [this.puzzles, this.daily, this.runs, this.drill].map(({ journal }) => journal);
  }

  /** How many of the lines that were read so far could not be used. */
  get unread(): number {
    return sum([this.results.journal, this.reviews, ...this.plainJournals].map(({ unread }) => unread));
  }

  /** Throws a `Refusal` if one of the files that were needed so far could not be read. */
  requireReadable(): void {
    for (const journal of [this.results.journal, this.reviews.journal, ...this.plainJournals])
      if (journal.failure) throw journal.failure;
  }
}

/** One person, as one of the games sees them. The settings are those of both games. */
export class Profile<G extends GameTypes> implements RecordOwner<G> {
  readonly disk: Disk;
  readonly settings: SettingsStore;
  readonly record: PlayerRecord<G>;
  private readonly folder: string;

  constructor(
    readonly game: Game<G>,
    readonly files: ProfileFiles,
    private readonly options: ProfileOptions,
  ) {
    this.disk = files.disk ?? REAL_DISK;
    this.folder = path.join(files.folder, game.id);
    this.settings = new SettingsStore(files.settingsFile, game, this.disk);
    this.record = new PlayerRecord(this);
  }

  get writes(): boolean {
    return this.options.writes;
  }

  get library(): Library<G> {
    return new Library(this.game, this.folder, this.options.language(), { ...this.options, disk: this.disk });
  }

  /** What the first and the second person at this keyboard are called, where that is known. */
  get names(): readonly string[] {
    const [first = '', second = ''] = this.settings.current.names;
    return [this.files.name ?? first, second];
  }

  /** The same for the first, or else the name that was last typed for them in a form. */
  get ownName(): string {
    const { forms } = this.settings.current;
    const games = Object.keys(bin);
    const typed = ['cpu', 'solo', 'people', 'host', 'join'].flatMap((form) =>
      games.map((game) => forms[`${game}.${form}`]),
    );
    return this.names[0] || cleanName(typed.map((form) => form?.name1 ?? form?.name).find(Boolean) ?? '');
  }

  /** A game for two at one keyboard belongs to the profiles that play it. With none in it, it is this one's. */
  ownView(players: readonly Player[]): readonly Player[] {
    const folders = players.map(({ name }) => this.options.profileNamed(name)?.folder);
    if (players.filter(isHuman).length < 2 || !folders.some(Boolean)) return players;
    return players.map(({ name }, seat) => ({
      name,
      kind: folders[seat] === this.files.folder ? HUMAN : REMOTE,
    }));
  }

  now(): number {
    return this.options.now();
  }

  dayOf(time = this.now()): string {
    return formatDay(time, this.options.timeZone());
  }

  /**
   * Reads the saves and the record in slices of a few milliseconds, between which other work runs. Without it
   * they are read at once when first needed, which for a long record would hold up a club's other members.
   */
  async load(): Promise<void> {
    const { library, record } = this;

    while (library.readMore()) await nextTurn();
    for (const reader of [record.results, record.reviews.journal, ...record.plainJournals])
      while (reader.readMore()) await nextTurn();
  }

  journal<Line extends object, Entry = Line>(
    name: string,
    schema: ValidateFunction,
    toEntries?: (line: Line) => Entry[],
  ): Journal<Line, Entry> {
    return new Journal(
      path.join(this.folder, `${name}.jsonl`),
      schema,
      { ...this.options, disk: this.disk },
      toEntries,
    );
  }
}
