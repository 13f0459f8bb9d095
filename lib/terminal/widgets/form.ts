import { printable, Refusal, sum, wrapAround, type Wording } from '../../basics';
import { glyphsOf, head, tail, textWidth } from '../drawing/glyphs';
import { PLAIN } from '../drawing/style';
import { REST, type Window } from '../drawing/window';
import { directionOf, onKey, unlisted, type KeyRow } from './key-table';
import { isCharacter, isDigit, type Input } from './keymap';
import { drawMarked, List } from './list';
import type { Scene } from './scene';
import type { Shell } from './shell';
import { keysText, widgetsText as text } from './text';
import type { Look } from './theme';

/** The text on each side of the cursor. */
type Halves = readonly [before: string, after: string];

const firstGlyph = (typed: string): string => glyphsOf(typed)[0] ?? '';
const lastGlyph = (typed: string): string => glyphsOf(typed).at(-1) ?? '';
const withoutFirst = (typed: string): string => glyphsOf(typed).slice(1).join('');
const withoutLast = (typed: string): string => glyphsOf(typed).slice(0, -1).join('');

const CURSOR_MOVES = new Map<string, (halves: Halves) => Halves>([
  ['left', ([before, after]) => [withoutLast(before), lastGlyph(before) + after]],
  ['right', ([before, after]) => [before + firstGlyph(after), withoutFirst(after)]],
  ['home', ([before, after]) => ['', before + after]],
  ['end', ([before, after]) => [before + after, '']],
]);

const DELETIONS = new Map<string, (halves: Halves) => Halves>([
  ['backspace', ([before, after]) => [withoutLast(before), after]],
  ['delete', ([before, after]) => [before, withoutFirst(after)]],
  ['ctrl-w', ([before, after]) => [before.trimEnd().replace(/\S+$/, ''), after]],
  ['ctrl-u', ([, after]) => ['', after]],
]);

/** One row of a form. It keeps no value: it reads and writes one that lives elsewhere. */
export interface FormField {
  readonly label: Wording;
  readonly keys: readonly KeyRow[];
  /** What a click on the row does. */
  change?(): void;
  /** Only text fields accept a paste. */
  paste?(text: string): void;
  draw(row: Window, focused: boolean, look: Look): void;
}

export interface Value<T> {
  get(): T;
  set(value: T): void;
}

export const valueAt = <T, K extends keyof T>(holder: T, key: K): Value<T[K]> => ({
  get: () => holder[key],
  set: (value) => void (holder[key] = value),
});

const LONGEST_TEXT = 300;

/** One line of free text, edited with the keys of a shell's command line. */
export function textField(
  label: Wording,
  value: Value<string>,
  placeholder: () => string,
  longest = LONGEST_TEXT,
): FormField {
  /** The cursor's place is counted from the end, where it starts. */
  let fromEnd = 0;
  const halves = (): Halves => {
    const typed = value.get();
    const cursor = Math.max(0, typed.length - fromEnd);
    return [typed.slice(0, cursor), typed.slice(cursor)];
  };
  const store = ([before, after]: Halves): void => {
    fromEnd = after.length;
    if (before + after !== value.get()) value.set(before + after);
  };
  const insert = (more: string): void => {
    if (value.get().length + more.length > longest) throw new Refusal(text.tooLong(longest));
    const [before, after] = halves();
    store([before + printable(more), after]);
  };
  const type = ({ key }: Input): boolean => {
    // An empty field leaves Home and End to its form.
    const edit = DELETIONS.get(key) ?? (value.get() ? CURSOR_MOVES.get(key) : undefined);
    if (edit) store(edit(halves()));
    else if (key === 'space' || isCharacter(key)) insert(key === 'space' ? ' ' : key);
    else return false;
    return true;
  };
  return {
    label,
    keys: [unlisted('any', type)],
    paste: (pasted) => insert(pasted.trim().replace(/\s*[\r\n]\s*/g, ' ')),
    draw(row, focused, look) {
      const line = row.sub(2, 0);
      const hint = [value.get() ? '' : placeholder(), look.muted] as const;
      if (!focused) return line.write(0, 0, [[value.get(), PLAIN], hint]);
      line.takesText(label, value.get(), line.say(placeholder()));
      const [before, after] = halves();
      const rest = line.say(after);
      // A long text scrolls, so that the cursor and a little of what follows it stay in sight.
      const reserved = Math.max(1, textWidth(head(rest, line.width >> 2)));
      const start = tail(line.say(before.slice(-LONGEST_TEXT)), line.width - reserved);
      line.write(0, 0, [
        [start, PLAIN],
        rest ? [firstGlyph(rest), { ...look.accent, inverse: true }] : ['█', look.accent],
        [withoutFirst(rest), PLAIN],
        hint,
      ]);
    },
  };
}

export function choiceField<T>(
  label: Wording,
  value: Value<T>,
  options: readonly NoInfer<T>[],
  describe: (option: T) => Wording,
): FormField {
  const change = (step = 1): void =>
    value.set(options[wrapAround(options.indexOf(value.get()) + step, options.length)]);
  return {
    label,
    change,
    keys: [
      onKey('right left', keysText.change, (input) => change(directionOf(input))),
      unlisted('space', () => change()),
    ],
    draw(row, focused, look) {
      row.write(0, 0, [
        [focused ? '◄ ' : '  ', look.accent],
        [row.fit(describe(value.get()), row.width - 4), PLAIN],
        [focused ? ' ►' : '', look.accent],
      ]);
      if (focused) row.sub(0, 0, 2).onClick(() => change(-1));
    },
  };
}

export const switchField = (label: Wording, value: Value<boolean>): FormField =>
  choiceField(label, value, [true, false], (on) => (on ? text.on : text.off));

/** A choice among some numbers, in which any other can be typed. */
export function numberField(...[label, value, ...rest]: Parameters<typeof choiceField<string>>): FormField {
  const presets = choiceField(label, value, ...rest);
  let isTyping = false;
  const type = ({ key }: Input): boolean => {
    const before = isTyping ? value.get() : '';
    isTyping = isDigit(key) || key === 'backspace';
    if (isTyping) value.set(isDigit(key) ? (before + key).slice(-6) : value.get().slice(0, -1));
    return isTyping;
  };
  const [arrows, space] = presets.keys;
  return { ...presets, keys: [unlisted('any', type), { ...arrows, on: [...arrows.on, '0-9'] }, space] };
}

export const buttonField = (label: Wording, caption: () => Wording, change: () => void): FormField => ({
  label,
  change,
  keys: [],
  draw: (row) => row.write(2, 0, caption()),
});

const WIDTH = 68;
const VALUE_WIDTH = 30;
const MARGINS = 4;

interface FormOptions {
  /** Called by Enter on any row that has no use for it. Without it, changes apply at once and Enter changes the selected row. */
  readonly submit?: () => void;
  /** What `submit` does, for the key line. */
  readonly verb?: Wording;
  readonly help?: Scene['help'];
}

/** Rows of fields. */
export function formScene(
  shell: Shell,
  heading: Wording,
  fields: readonly FormField[],
  { submit, verb = keysText.start, help }: FormOptions,
): Scene {
  const open = (field: FormField): void => {
    // A choice is tapped again and again, to step through its options.
    if (field.keys.length > 0) shell.guard.expectAnotherClick();
    field.change?.();
  };
  const list = new List(shell, () => fields, { open, ignoresPointing: true });
  // On a narrow screen each value stands under its label, which is then faint.
  const drawField = (area: Window, field: FormField, isFocused: boolean): void => {
    const [label, value] = area.isNarrow ? area.rows([REST, 1]) : area.columns([REST, VALUE_WIDTH]);
    drawMarked(label, field.label, isFocused, shell.look, area.isNarrow ? shell.look.muted : PLAIN);
    field.draw(value, isFocused, shell.look);
  };
  return {
    help,
    keys() {
      const own = list.selected?.keys ?? [];
      const enter = submit ? onKey('drop', verb, submit) : onKey('drop', keysText.change, list.open);
      return [...own, ...list.keys(), ...(own.some(({ on }) => on.includes('drop')) ? [] : [enter])];
    },
    paste: (text) => list.selected?.paste?.(text),
    draw(body) {
      const width = Math.min(WIDTH, body.width) - (body.isNarrow ? 4 : 6);
      const heightOf = ({ label }: FormField): number =>
        body.isNarrow ? body.wrap(label, width - 2).length + 1 : 1;
      const rows = sum(fields.map(heightOf));
      const gap = Number(rows + fields.length - 1 + MARGINS <= body.height);
      const box = body.upTo(WIDTH, rows + gap * (fields.length - 1) + MARGINS);
      const margins = body.isNarrow && rows + MARGINS > body.height ? 2 : MARGINS;
      box.box(heading, shell.look.muted);
      list.draw(box.centered(width, box.height - margins), drawField, { gap, box, heightOf });
    },
  };
}
