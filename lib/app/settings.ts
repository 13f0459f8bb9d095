import fs from 'node:fs';
import path from 'node:path';
import { cleanName } from '../core/player';
import { attempt, Refusal } from '../core/refusal';
import { decodeText } from '../saves/encoding';
import { aboutFile, readBytes, writeSafely } from '../saves/files';
import { formatJsonObject, parseJsonObject, validate } from '../saves/json';
import { savesText as text } from '../text/saves';
import type { Language, Text } from '../text/text';
import { clash, COMMANDS, DEFAULT_BINDINGS, type Keymap } from '../ui/keymap';
import type { ThemeName } from '../ui/theme';

const VERSION = 1;

export interface Settings extends Keymap {
  readonly language: Language | 'auto';
  readonly theme: ThemeName;
  readonly animations: boolean;
  readonly ghost: boolean;
  /** Offered for players 1 and 2; an empty one stands for the built-in default. */
  readonly names: readonly string[];
}

const DEFAULTS: Settings = {
  language: 'auto',
  theme: 'classic',
  animations: true,
  ghost: true,
  names: ['', ''],
  preset: 'standard',
  keys: DEFAULT_BINDINGS,
};

function readSettings(file: string): Settings {
  const stored = validate<Partial<Settings>>(
    'settings',
    VERSION,
    parseJsonObject(decodeText(readBytes(file))),
  );
  const chosen = Object.entries(stored.keys ?? {}).map(([command, key]) => [command, key.toLowerCase()]);
  const keys = { ...DEFAULT_BINDINGS, ...Object.fromEntries(chosen) };
  for (const command of COMMANDS) {
    const problem = keys[command] && clash({ preset: 'standard', keys }, command, keys[command]);
    if (problem) throw new Refusal(problem);
  }
  return { ...DEFAULTS, ...stored, keys, names: (stored.names ?? DEFAULTS.names).map(cleanName) };
}

/** The settings file, which both games share. */
export class SettingsStore {
  current = DEFAULTS;
  /** Why the file is being ignored, if it is. */
  notice: Text | undefined;

  constructor(private readonly file: string) {
    if (!fs.existsSync(file)) return;
    const stored = attempt(() => aboutFile(file, () => readSettings(file)));
    if (stored instanceof Refusal) this.notice = text.settingsIgnored(stored.text);
    else this.current = stored;
  }

  /** The change holds for this run even if it cannot be written. */
  change(changes: Partial<Settings>): void {
    this.current = { ...this.current, ...changes };
    aboutFile(this.file, () => {
      fs.mkdirSync(path.dirname(this.file), { recursive: true });
      // What could not be read may still be mended by hand.
      if (this.notice && fs.existsSync(this.file)) fs.copyFileSync(this.file, `${this.file}.bak`);
      writeSafely(this.file, formatJsonObject({ version: VERSION, ...this.current }));
    });
    this.notice = undefined;
  }
}
