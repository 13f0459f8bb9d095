import fs from 'node:fs';
import path from 'node:path';
import { schema } from '#dist/schemas/profiles.js';
import { bin } from '#package';
import { excerpt, insist, orRefusal, Refusal, t, type Text } from '../basics';
import { cleanName, sameName } from '../game';
import {
  aboutFile,
  aboutFileAsync,
  decodeText,
  formatJsonObject,
  makeFolder,
  parseJsonObject,
  PRIVATE,
  readBytes,
  requireVersion,
  validate,
  whileLocked,
  writeSafely,
} from '../storage';
import type { ProfileFiles } from './profile';

const VERSION = 1;
const MOST_PROFILES = 100;
const LONGEST_NAME = 24;
const FORMER_NAMES_KEPT = 5;

interface Stored {
  profiles: { readonly id: string; name: string; formerNames?: string[] }[];
  last?: string;
}

export interface ListedProfile extends ProfileFiles {
  readonly id: string;
}

const text = {
  badName: t(
    `A profile's name has 1 to ${LONGEST_NAME} characters, and is not CPU`,
    `Il nome di un profilo ha da 1 a ${LONGEST_NAME} caratteri, e non è CPU`,
  ),
  taken: (name: string): Text =>
    t(`There is a profile named ${name} already`, `Esiste già un profilo di nome ${name}`),
  tooMany: t(
    `There can be at most ${MOST_PROFILES} profiles`,
    `I profili possono essere al massimo ${MOST_PROFILES}`,
  ),
  unknown: (typed: string, names: string): Text =>
    t(`There is no profile "${typed}", only: ${names}`, `Non c'è un profilo "${typed}", ma solo: ${names}`),
  gone: t('That profile has been removed meanwhile', 'Nel frattempo quel profilo è stato eliminato'),
  onlyOne: t('The only profile cannot be removed', "L'unico profilo non si può eliminare"),
};

/**
 * The people at one computer. Until someone asks for a second there is no list, and the first profile's files
 * never move from where earlier releases put them, so no kill can leave them half migrated.
 */
export class Profiles {
  private readonly file: string;
  private stored: Stored | undefined;

  /** `usualName` gives the first profile's name for as long as it has none of its own. */
  constructor(
    private readonly first: ProfileFiles,
    private readonly usualName: () => string,
  ) {
    this.file = path.join(first.folder, 'profiles.json');
  }

  /** Reads the list again, since another terminal may have changed it. Throws a `Refusal` if it is damaged. */
  load(): void {
    const read = (): Stored => {
      const json = parseJsonObject(decodeText(readBytes(this.file)));
      requireVersion(json, VERSION);
      return validate<Stored>(schema, json);
    };
    this.stored = fs.existsSync(this.file) ? aboutFile(this.file, read) : undefined;
  }

  get all(): ListedProfile[] {
    return this.stored?.profiles.map(({ id, name }) => this.filesOf(id, name)) ?? [{ ...this.first, id: '' }];
  }

  get areSeveral(): boolean {
    return (this.stored?.profiles.length ?? 1) > 1;
  }

  /** The one that was last chosen in the menu, or else the first. */
  get usual(): ListedProfile {
    return this.all.find(({ id }) => id === this.stored?.last) ?? this.all[0];
  }

  nameOf({ name }: ProfileFiles): string {
    return name ?? this.usualName();
  }

  find(name: string): ListedProfile | undefined {
    return this.all.find((profile) => sameName(this.nameOf(profile), cleanName(name)));
  }

  /** The one that a player of a game stands for: it has that name, or had it before it was renamed. */
  playing(name: string): ListedProfile | undefined {
    const renamed = this.stored?.profiles.find(({ formerNames }) =>
      formerNames?.some((former) => sameName(former, name)),
    );
    return this.find(name) ?? (renamed && this.find(renamed.name));
  }

  /** As `find`, but throws a `Refusal` that lists them all. */
  named(name: string): ListedProfile {
    const found = this.find(name);
    insist(found, text.unknown(excerpt(name), this.all.map((profile) => this.nameOf(profile)).join(', ')));
    return found;
  }

  /** Whether removing it would lose anything. */
  holdsAnything(profile: ProfileFiles): boolean {
    const isUsed = (folder: string): boolean =>
      fs.existsSync(folder) && aboutFile(folder, () => fs.readdirSync(folder)).length > 0;
    return fs.existsSync(profile.settingsFile) || gameFolders(profile).some(isUsed);
  }

  /** The name as it would be stored, for a new profile or for the one with `id`. Throws a `Refusal` if it cannot be. */
  checkName(typed: string, id?: string): string {
    const name = cleanName(typed).normalize();
    insist(name && [...name].length <= LONGEST_NAME && !/^cpu( \d)?$/i.test(name), text.badName);
    const twin = this.find(name);
    if (twin && twin.id !== id) throw new Refusal(text.taken(this.nameOf(twin)));
    return name;
  }

  async add(name: string): Promise<ListedProfile> {
    // An ID is never used again, so files that a removal has left behind reach nobody else.
    const id = crypto.randomUUID().slice(0, 8);
    await this.change(({ profiles }) => {
      insist(profiles.length < MOST_PROFILES, text.tooMany);
      profiles.push({ id, name: this.checkName(name) });
    });
    return this.named(name);
  }

  rename({ id }: ListedProfile, name: string): Promise<void> {
    return this.change(({ profiles }) => {
      const profile = profiles.find((one) => one.id === id);
      insist(profile, text.gone);
      // While there was one profile, no game was told apart by its players' names.
      if (profiles.length > 1)
        profile.formerNames = [profile.name, ...(profile.formerNames ?? [])].slice(0, FORMER_NAMES_KEPT);
      profile.name = this.checkName(name, id);
    });
  }

  /** The list changes first, so that a kill never leaves a profile with only a part of its files. */
  async remove(profile: ListedProfile): Promise<void> {
    await this.change((stored) => {
      stored.profiles = stored.profiles.filter(({ id }) => id !== profile.id);
      insist(stored.profiles.length > 0, text.onlyOne);
    });
    // The first profile's folder also holds the list, the other profiles and the club.
    const own = profile.id
      ? [profile.folder]
      : [...gameFolders(profile), profile.settingsFile, `${profile.settingsFile}.bak`];
    for (const file of own)
      await aboutFileAsync(file, fs.promises.rm(file, { recursive: true, force: true }));
  }

  choose({ id }: ListedProfile): Promise<void> {
    return this.change((stored) => void (stored.last = id));
  }

  private filesOf(id: string, name: string): ListedProfile {
    const folder = path.join(this.first.folder, 'profiles', id);
    return id
      ? { id, name, folder, settingsFile: path.join(folder, 'settings.json') }
      : { ...this.first, id, name };
  }

  /** Edits the list as it is on disk now, in one atomic write. Rejects with a `Refusal`. */
  private async change(edit: (stored: Stored) => void): Promise<void> {
    const { file } = this;
    aboutFile(file, () => makeFolder(path.dirname(file)));
    const rewrite = async (): Promise<void> => {
      this.load();
      const stored = structuredClone(this.stored) ?? { profiles: [{ id: '', name: this.usualName() }] };
      edit(stored);
      await writeSafely(file, formatJsonObject({ version: VERSION, ...stored }), PRIVATE.file);
      this.stored = stored;
    };
    // A refusal of the edit, such as a name that is taken, is no fault of the file.
    const refusal = await aboutFileAsync(file, orRefusal(whileLocked(file, rewrite)));
    if (refusal) throw refusal;
  }
}

const gameFolders = ({ folder }: ProfileFiles): string[] =>
  Object.keys(bin).map((game) => path.join(folder, game));
