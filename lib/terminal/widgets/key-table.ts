// A scene states its keys once, as a table. The handler, the bottom line and the help are all made from it.
import { join, present, type Text, type Wording } from '../../basics';
import type { Window } from '../drawing/window';
import { interpret, isCommand, isDigit, keyLabel, keysFor } from './keymap';
import type { Input, Keymap, SharedCommand } from './keymap';
import { keysText } from './text';

export interface KeyRow {
  /** Commands, keys such as `ctrl-s`, a range such as `1-6` for any digit, or `any`. A click gives the first. */
  readonly on: readonly string[];
  /** What the keys do. A row without a meaning is in neither the bottom line nor the help. */
  readonly meaning?: Wording;
  /** False keeps the row off the bottom line. It still works, and is in the help. */
  readonly isOnLine: boolean;
  /** Returns false to leave the key to the rows that follow, or `later` to hold it and all keys after it. */
  run?(input: Input): unknown;
}

type OnPress = KeyRow['run'];

/** `on` lists the names with spaces between them, as in `left right`. */
export function onKey(on: string, meaning: Wording | undefined, run?: OnPress, isOnLine = true): KeyRow {
  return { on: on.split(' '), meaning, run, isOnLine };
}

/** A row for one command, under its usual name. */
export const onCommand = (command: SharedCommand, run: OnPress, isOnLine = true): KeyRow =>
  onKey(command, keysText.commands[command], run, isOnLine);

export const unlisted = (on: string, run: OnPress): KeyRow => onKey(on, undefined, run);

export const onBack = (run: OnPress, meaning: Wording = keysText.back): KeyRow[] => [
  onKey('escape', meaning, run),
  unlisted('quit', run),
];

/** Runs `action` at every key, which then goes on to the other rows. */
export const beforeAnyKey = (action: () => void): KeyRow =>
  unlisted('any', () => {
    action();
    return false;
  });

/** -1 for left or up, and 1 for any other key. */
export const directionOf = ({ command }: Input): number =>
  command === 'left' || command === 'up' || command === 'previous' ? -1 : 1;

/** The keys of every question. They cannot be rebound, and outrank any other use while a question is open. */
const ANSWERS: Partial<Record<string, string>> = { yes: 'y', no: 'n' };
const ARROWS = ['left', 'right', 'up', 'down'];
const isDigits = (name: string): boolean => /^\d-\d$/.test(name);

const fits = (name: string, { key, command }: Input): boolean =>
  [command, key, 'any'].includes(name) ||
  ANSWERS[name] === key.toLowerCase() ||
  (isDigits(name) && isDigit(key));

/** Gives the key to the first row that uses it. */
export function dispatch(rows: readonly KeyRow[], input: Input): boolean | 'later' {
  for (const { on, run } of rows) {
    const response = run && on.some((name) => fits(name, input)) ? run(input) : false;
    if (response !== false) return response === 'later' ? response : true;
  }
  return false;
}

/** What a click on one of a row's keys presses. */
export const clickOn = (keymap: Keymap, name: string): Input =>
  isCommand(name) ? { key: '', command: name } : interpret(keymap, ANSWERS[name] ?? name);

/** Whether a key was pressed by a click on its name. */
export const isClicked = ({ key }: Input): boolean => key === '';

/** Keys that go opposite ways. The first stands at the left of their meaning, and the second at its right. */
const OPPOSITES = [
  ['left', 'right'],
  ['up', 'down'],
  ['first', 'last'],
  ['undo', 'redo'],
  ['slower', 'faster'],
  ['pageup', 'pagedown'],
];

export const oppositesIn = (on: readonly string[]): string[] | undefined =>
  OPPOSITES.find((pair) => pair.every((name) => on.includes(name)));

/** Makes `area` press a row's first key. If the row has opposite keys, each half presses one. */
export function listenToKeys(area: Window, { on }: KeyRow, press: (name: string) => void): void {
  const names = oppositesIn(on) ?? on.slice(0, 1);
  area.onMouse(
    (action, x) => action === 'click' && press(names[Math.floor((x * names.length) / area.width)]),
  );
}

const labelsOf = (keymap: Keymap, name: string): Wording[] =>
  isCommand(name) ? keysFor(keymap, name) : [keyLabel(ANSWERS[name] ?? name)];

const inArrowOrder = (on: readonly string[]): [arrows: string[], others: string[]] => [
  ARROWS.filter((arrow) => on.includes(arrow)),
  on.filter((name) => !ARROWS.includes(name)),
];

/** Every key of a row. */
export function allKeysOf(keymap: Keymap, on: readonly string[]): Text {
  const names = inArrowOrder(on).flat();
  const labels = names.flatMap((name) => labelsOf(keymap, name));
  return join(labels, ' ');
}

/** Every frame asks for the same labels, which change only with the keymap. */
const knownLabels = new WeakMap<Keymap, Map<string, Wording | undefined>>();

/** One key for each thing that a row does, such as `←→/1-0`. Undefined if the player has left it without any. */
export function mainKeysOf(keymap: Keymap, on: readonly string[]): Wording | undefined {
  const known = knownLabels.get(keymap) ?? new Map<string, Wording | undefined>();
  const name = on.join(' ');
  if (!known.has(name)) knownLabels.set(keymap, known.set(name, findMainKeys(keymap, on)));
  return known.get(name);
}

function findMainKeys(keymap: Keymap, on: readonly string[]): Wording | undefined {
  const [arrows, others] = inArrowOrder(on.filter((name) => name !== 'previous'));
  // Esc stands for going back, so quitting is shown by its letter.
  const labels = others.map((name) => labelsOf(keymap, name).at(name === 'quit' ? -1 : 0));
  const shown = present(arrows.length > 0 && join(arrows.map(keyLabel)), ...labels);
  return shown.length > 0 ? join(shown, '/') : undefined;
}
