import type { Text, Wording } from '../../basics';
import { keysText as text } from './text';

export type SharedCommand = keyof typeof text.commands;
/** A game's own commands are named `game.command`. */
export type KeyCommand = SharedCommand | `${string}.${string}`;

export const KEY_COMMANDS = Object.keys(text.commands) as SharedCommand[];

/** A key for each command. Letters are stored in lower case and work in both. */
export type Bindings = Readonly<Partial<Record<KeyCommand, string>>>;

export interface Keymap {
  readonly preset: 'standard' | 'vi';
  readonly keys: Bindings;
}

export interface Input {
  readonly key: string;
  readonly command?: KeyCommand;
}

export const isCommand = (name: string): name is KeyCommand => name in text.commands || name.includes('.');

export const DEFAULT_BINDINGS: Bindings = {
  up: 'r',
  drop: 'space',
  undo: 'u',
  redo: 'y',
  hint: 'h',
  help: '?',
  quit: 'q',
  again: 'n',
  review: 'v',
  menu: 'm',
  chat: 'c',
  delete: 'd',
  filter: 'f',
  retry: 'e',
  position: 'p',
  board: 'b',
  nextGame: 'a',
  playOn: 'g',
  solution: 'x',
  lesson: 'w',
  faster: '+',
  slower: '-',
};

/** These always work, so no rebinding can lock a player out of the menus. */
const FIXED: Bindings = {
  left: 'left',
  right: 'right',
  up: 'up',
  down: 'down',
  first: 'home',
  last: 'end',
  next: 'tab',
  previous: 'shift-tab',
  drop: 'enter',
  quit: 'escape',
};
const VI: Bindings = { left: 'h', down: 'j', up: 'k', right: 'l' };
/** These work unless the key has been given another use. */
const SPARE: Bindings = { delete: 'delete', faster: '=' };

export const boundTo = (bindings: Bindings, key: string): KeyCommand | undefined =>
  (Object.keys(bindings) as KeyCommand[]).find((command) => bindings[command] === key);

const presetCommand = ({ preset }: Keymap, key: string): KeyCommand | undefined =>
  boundTo(FIXED, key) ?? (preset === 'vi' ? boundTo(VI, key) : undefined);

export function interpret(keymap: Keymap, key: string): Input {
  const lower = key.toLowerCase();
  const own = presetCommand(keymap, key) ?? boundTo(keymap.keys, lower);
  return { key, command: own ?? presetCommand(keymap, lower) ?? boundTo(SPARE, key) };
}

/** The player's choices over the defaults. A command whose default key was chosen for another is left with none. */
export const withBindings = (defaults: Bindings, chosen: Bindings): Bindings => ({
  ...Object.fromEntries(Object.entries(defaults).filter(([, key = '']) => !boundTo(chosen, key))),
  ...chosen,
});

export const isCharacter = (key: string): boolean => [...key].length === 1;

export const isDigit = (key: string): boolean => /^\d$/.test(key);

/** The reason why `key` (in lower case) cannot be bound to `command`, or null if it can. */
export function reservation(command: KeyCommand, key: string): Text | null {
  const label = keyLabel(key);
  if (isDigit(key)) return text.taken(label, text.columnsAndMenus);
  if (key === 'space' && command !== 'drop') return text.taken(label, text.pause);
  return isCharacter(key) || ['space', 'backspace', 'delete'].includes(key) ? null : text.reserved(label);
}

export const keyLabel = (key: string): Wording =>
  text.names.get(key) ?? key.replace(/(?<=^|-)./gu, (initial) => initial.toUpperCase());

/** Every key that gives `command`. */
export function keysFor({ preset, keys }: Keymap, command: KeyCommand): Wording[] {
  const [fixed, chosen, vi] = [FIXED[command], keys[command], preset === 'vi' ? VI[command] : undefined];
  return [fixed && keyLabel(fixed), vi, chosen && keyLabel(chosen)].filter((label) => label !== undefined);
}
