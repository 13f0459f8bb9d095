import { keysText as text } from '../text/keys';
import type { Text, Wording } from '../text/text';

export const COMMANDS = [
  'left',
  'right',
  'up',
  'down',
  'drop',
  'undo',
  'redo',
  'hint',
  'help',
  'quit',
] as const;
export type Command = (typeof COMMANDS)[number];

/** One key of the player's choice for each command. Letters are stored in lower case and work in both. */
export type Bindings = Readonly<Partial<Record<Command, string>>>;

export interface Keymap {
  readonly preset: 'standard' | 'vi';
  readonly keys: Bindings;
}

export interface Input {
  readonly key: string;
  readonly command?: Command;
}

/** A key and what it does right now. */
export type KeyHint = readonly [key: Wording, meaning: Wording];

export const DEFAULT_BINDINGS: Bindings = {
  up: 'r',
  drop: 'space',
  undo: 'u',
  redo: 'y',
  hint: 'h',
  help: '?',
  quit: 'q',
};

/** These always work, so no rebinding can lock a player out of the menus. */
const FIXED: Bindings = {
  left: 'left',
  right: 'right',
  up: 'up',
  down: 'down',
  drop: 'enter',
  quit: 'escape',
};
const VI: Bindings = { left: 'h', down: 'j', up: 'k', right: 'l' };

const boundTo = (bindings: Bindings, key: string): Command | undefined =>
  COMMANDS.find((command) => bindings[command] === key);

const presetCommand = ({ preset }: Keymap, key: string): Command | undefined =>
  boundTo(FIXED, key) ?? (preset === 'vi' ? boundTo(VI, key) : undefined);

export const interpret = (keymap: Keymap, key: string): Input => ({
  key,
  command: presetCommand(keymap, key) ?? boundTo(keymap.keys, key.toLowerCase()),
});

export const isCharacter = (key: string): boolean => [...key].length === 1;

export const isDigit = (key: string): boolean => /^\d$/.test(key);

/** Why `key`, in lower case, cannot be bound to `command`, if it cannot. */
export function clash(keymap: Keymap, command: Command, key: string): Text | null {
  const label = keyLabel(key);
  const owner = boundTo(keymap.keys, key) ?? presetCommand(keymap, key);
  if (owner && owner !== command) return text.taken(label, text.commands[owner]);
  if (isDigit(key)) return text.taken(label, text.columnsAndMenus);
  if (/^[iotszjl]$/.test(key)) return text.taken(label, text.pieces);
  if (['+', '=', '-'].includes(key) || (key === 'space' && command !== 'drop'))
    return text.taken(label, text.playback);
  return isCharacter(key) || ['space', 'backspace', 'delete'].includes(key) ? null : text.reserved(label);
}

export const keyLabel = (key: string): Wording =>
  text.names.get(key) ?? key.replace(/(?<=^|-)./gu, (initial) => initial.toUpperCase());

/** Every key that gives `command`. */
export function keysFor({ preset, keys }: Keymap, command: Command): Wording[] {
  const [fixed, chosen, vi] = [FIXED[command], keys[command], preset === 'vi' ? VI[command] : undefined];
  return [fixed && keyLabel(fixed), vi, chosen && keyLabel(chosen)].filter((label) => label !== undefined);
}
