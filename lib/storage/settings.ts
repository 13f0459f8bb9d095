import fs from 'node:fs';
import path from 'node:path';
import { schema } from '#dist/schemas/settings.js';
import { Queue } from '../basics/queue';
import { attempt, orRefusal, Refusal } from '../basics/refusal';
import type { Language, Text } from '../basics/text';
import type { Arguments } from '../game/options';
import { cleanName } from '../game/player';
import { boundTo, keyLabel, reservation, type KeyCommand, type Keymap } from '../terminal/widgets/keymap';
import { keysText } from '../terminal/widgets/text';
import type { LookSettings } from '../terminal/widgets/theme';
import { decodeText } from './encoding';
import { aboutFile, aboutFileAsync, makeFolder, readBytes, writeSafely } from './files';
import { formatJsonObject, parseJsonObject, requireVersion, validate } from './json';
import { whileLocked } from './lock';
import { savesText as text } from './text';

/** Version 2 only adds optional fields to version 1. */
const VERSION = 2;

/** `keys` holds only the bindings that the player chose. */
export interface Settings extends Keymap, LookSettings {
  readonly language: Language | 'auto';
  readonly animations: boolean;
  readonly mouse: boolean;
  readonly bell: boolean;
  /** Offered for players 1 and 2; an empty one stands for the built-in default. */
  readonly names: readonly string[];
  /** What was last chosen in each form for a new game. */
  readonly forms: Readonly<Partial<Record<string, Arguments>>>;
}

const DEFAULTS: Settings = {
  language: 'auto',
  theme: 'classic',
  colors: {},
  animations: true,
  ghost: true,
  mouse: true,
  bell: true,
  names: ['', ''],
  preset: 'standard',
  keys: {},
  forms: {},
};

function readSettings(file: string): Settings {
  if (!fs.existsSync(file)) return DEFAULTS;
  const json = parseJsonObject(decodeText(readBytes(file)));
  requireVersion(json, VERSION);
  const stored = validate<Partial<Settings>>(schema, json);
  const keys: Partial<Record<KeyCommand, string>> = {};
  for (const [command, written] of Object.entries(stored.keys ?? {}) as [KeyCommand, string][]) {
    const key = written.toLowerCase();
    const owner = boundTo(keys, key);
    const problem = owner ? keysText.taken(keyLabel(key), owner) : reservation(command, key);
    if (problem) throw new Refusal(problem);
    keys[command] = key;
  }
  Reflect.deleteProperty(stored, 'version');
  return { ...DEFAULTS, ...stored, keys, names: (stored.names ?? DEFAULTS.names).map(cleanName) };
}

/** The settings file, which both games share. */
export class SettingsStore {
  current = DEFAULTS;
  /** Why the file is being ignored, if it is. */
  notice: Text | undefined;
  private readonly writes = new Queue();

  constructor(private readonly file: string) {
    const stored = this.read();
    if (stored instanceof Refusal) this.notice = text.settingsIgnored(stored.text);
    else this.current = stored;
  }

  /**
   * Edits the file as it is now, since another terminal may have changed it.
   * The change holds for this run even if it cannot be written.
   */
  async change(edit: (settings: Settings) => Partial<Settings>): Promise<void> {
    const { file } = this;
    const edited = (settings: Settings): Settings => ({ ...settings, ...edit(settings) });
    this.current = edited(this.current);
    await this.writes.add(async () => {
      aboutFile(file, () => makeFolder(path.dirname(file)));
      await aboutFileAsync(
        file,
        whileLocked(file, async () => {
          const stored = this.read();
          // What could not be read may still be mended by hand.
          if (stored instanceof Refusal) fs.copyFileSync(file, `${file}.bak`);
          const settings = stored instanceof Refusal ? this.current : edited(stored);
          await writeSafely(file, formatJsonObject({ version: VERSION, ...settings }));
          if (this.writes.length === 1) this.current = settings;
        }),
      );
    });
    this.notice = undefined;
  }

  /** For what the player did not ask to change: it never replaces a file that cannot be read, and never fails. */
  async remember(edit: (settings: Settings) => Partial<Settings>): Promise<void> {
    if (!(this.read() instanceof Refusal)) await orRefusal(this.change(edit));
  }

  private read(): Settings | Refusal {
    return attempt(() => aboutFile(this.file, () => readSettings(this.file)));
  }
}
