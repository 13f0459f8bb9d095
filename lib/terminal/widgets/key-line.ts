// The keys at the foot of the screen, each of which is also a button.
import { range, sum, type Wording } from '../../basics';
import type { Size } from '../drawing/cells';
import { isNarrow, type StyledText, type Window } from '../drawing/window';
import { listenToKeys, mainKeysOf, oppositesIn, type KeyRow } from './key-table';
import type { Keymap } from './keymap';
import type { Look } from './theme';

interface Owner {
  readonly look: Look;
  readonly keymap: Keymap;
}

interface Button {
  readonly row: KeyRow;
  readonly spans: readonly StyledText[];
  readonly width: number;
}

/** A narrow screen has several lines of keys. On a tall one each gets a blank row too, which makes room for a finger. */
export function keyRowsOf(screen: Size): number {
  return !isNarrow(screen) ? 1 : screen.height < 30 ? 2 : screen.height < 48 ? 4 : 6;
}

function buttonFor(area: Window, row: KeyRow, { look, keymap }: Owner): Button | undefined {
  const { on, meaning } = row;
  const opposites = oppositesIn(on);
  const before = opposites ? on.filter((name) => name !== opposites[1]) : on;
  const [first, last] = [mainKeysOf(keymap, before), opposites && mainKeysOf(keymap, opposites.slice(1))];
  if (!first || !meaning) return undefined;
  const key = (label: Wording): StyledText => [label, look.accent];
  const spans: StyledText[] = [key(`${area.say(first)} `), [meaning, look.muted]];
  if (last) spans.push(key(` ${area.say(last)}`));
  return { row, spans, width: area.measure(spans) };
}

const widthOf = (line: readonly Button[], gap: number): number =>
  sum(line.map(({ width }) => width)) + gap * (line.length - 1);

function inLines(buttons: readonly Button[], width: number, gap: number): Button[][] {
  const lines: Button[][] = [];
  for (const button of buttons) {
    const line = lines.at(-1);
    if (line && widthOf([...line, button], gap) <= width) line.push(button);
    else lines.push([button]);
  }
  return lines;
}

const isWayOut = ({ on }: KeyRow): boolean => on[0] === 'quit' || on[0] === 'escape';
const isEssential = (row: KeyRow): boolean =>
  isWayOut(row) || ['drop', 'enter', 'help', 'yes', 'no'].includes(row.on[0]);

/** If the keys do not all fit, some are left to the help, from the third on. So put the least important there. */
function fitted(area: Window, keys: readonly KeyRow[], owner: Owner, most: number): Button[][] {
  const buttonsOf = (rows: readonly KeyRow[]): Button[] =>
    rows
      .toSorted((a, b) => Number(isWayOut(a)) - Number(isWayOut(b)))
      .flatMap((row) => buttonFor(area, row, owner) ?? []);
  const wanted = buttonsOf(keys.filter(({ isOnLine }) => isOnLine));
  const whole = inLines(wanted, area.width, 2);
  if (whole.length <= most) return whole;
  const all = buttonsOf(keys.filter(({ on, isOnLine }) => isOnLine || on[0] === 'help'));
  const spare = [...all.slice(2), ...all.slice(0, 2).reverse()].filter(({ row }) => !isEssential(row));
  const without = (buttons: readonly Button[]): Button[][] =>
    inLines(
      all.filter((button) => !buttons.includes(button)),
      area.width,
      2,
    );
  const count = range(spare.length).find((some) => without(spare.slice(0, some)).length <= most);
  return without(spare.slice(0, count)).slice(0, most);
}

export function drawKeyLines(
  area: Window,
  keys: readonly KeyRow[],
  owner: Owner,
  press: (name: string) => void,
): void {
  const height = area.height > 2 ? 2 : 1;
  const lines = fitted(area, keys, owner, area.height / height);
  lines.forEach((line, index) => {
    const strip = area.sub(0, index * height, area.width, height);
    const gap = widthOf(line, 3) <= area.width ? 3 : 2;
    const cells = strip.centered(widthOf(line, gap), height).columns(
      line.map(({ width }) => width),
      gap,
    );
    line.forEach(({ row, spans }, at) => {
      listenToKeys(cells[at], row, press);
      cells[at].write(0, 0, spans);
    });
  });
}
