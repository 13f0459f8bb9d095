import { Terminal } from '@xterm/xterm';
import type { Size, TextEntry } from '../../../terminal';
import { CLUB_LIMITS } from '../../limits';
import { byId } from './elements';
import { Keyboard } from './keyboard';
import { listenToPointer } from './pointer';
import type { Send, View } from './view';

const FONT = 'Club Mono';
/** A cell of that font, as a share of the font's size. */
const CELL = { width: 0.603, height: 1.17 };
const ROWS = 24;
const COLUMNS = { wide: 80, narrow: 40, phone: 46 };
/** Font sizes, in pixels. */
const SIZES = { smallest: 5, readable: 11, phone: 14, desktop: 18, tablet: 22 };

const isTouch = (): boolean => matchMedia('(pointer: coarse)').matches;

/** The narrow layout has more room for a finger, so an upright tablet gets it too. */
function fontSizeFor({ width, height }: Size): [size: number, leastColumns: number] {
  const fitting = (columns: number): number =>
    Math.min(width / columns / CELL.width, height / ROWS / CELL.height);
  if (fitting(COLUMNS.wide) >= SIZES.readable && !(isTouch() && height > width))
    return [Math.min(fitting(COLUMNS.wide), Math.max(SIZES.desktop, height / 60)), COLUMNS.wide];
  const size = Math.max(fitting(COLUMNS.phone), Math.min(fitting(COLUMNS.narrow), SIZES.phone));
  return [Math.min(size, SIZES.tablet), COLUMNS.narrow];
}

/** xterm.js has no option for the nonce that its style elements need under the page's security policy. */
function allowStyles(nonce: string): void {
  const create = document.createElement.bind(document);
  document.createElement = (tag: string) => Object.assign(create(tag), tag === 'style' ? { nonce } : {});
}

/** The full screen: a terminal that fills the window, with an input over its text field. */
export async function screenView(send: Send, nonce: string): Promise<View> {
  const [main, holder, field] = [byId('screen'), byId('terminal'), byId<HTMLInputElement>('entry')];
  await Promise.allSettled(['', 'bold '].map((weight) => document.fonts.load(`${weight}1em "${FONT}"`)));
  allowStyles(nonce);
  const { color: foreground, backgroundColor: background } = getComputedStyle(document.body);
  const terminal = new Terminal({
    fontFamily: `"${FONT}", monospace`,
    theme: { foreground, background },
    scrollback: 0,
    disableStdin: true,
    drawBoldTextInBrightColors: false,
  });
  terminal.open(holder);
  terminal.textarea?.remove();
  const grid = holder.querySelector('.xterm-screen') as HTMLElement;

  const keyboard = new Keyboard(field, send);
  const size = (): Size => ({ width: terminal.cols, height: terminal.rows });
  const cell = (): Size => ({
    width: grid.offsetWidth / terminal.cols,
    height: grid.offsetHeight / terminal.rows,
  });
  let entry: TextEntry | undefined;

  function placeField(): void {
    if (!entry) return;
    const [{ left, top }, { width, height }] = [grid.getBoundingClientRect(), cell()];
    Object.assign(field.style, {
      left: `${left + entry.left * width}px`,
      top: `${top + entry.top * height}px`,
      width: `${entry.width * width}px`,
      height: `${height}px`,
    });
  }

  function fit(): void {
    const room = { width: main.clientWidth, height: main.clientHeight };
    const count = (side: keyof Size): number =>
      Math.max(1, Math.min(Math.floor(room[side] / cell()[side]), CLUB_LIMITS.window[side]));
    const [largest, columns] = fontSizeFor(room);
    // Browsers round the size of a cell, each in its own way.
    for (let font = Math.floor(largest * 4) / 4; font >= SIZES.smallest; font -= 0.25) {
      terminal.options.fontSize = font;
      main.style.setProperty('--font-size', `${font}px`);
      if (count('width') >= columns && count('height') >= ROWS) break;
    }
    if (count('width') !== terminal.cols || count('height') !== terminal.rows) {
      terminal.resize(count('width'), count('height'));
      send('', size());
    }
    placeField();
  }

  fit();
  // Some phones shrink the window for their keyboard, which must not shrink the game.
  let fittedWidth = main.clientWidth;
  const refit = (): void => {
    // It is hidden while a file is printed.
    if (main.clientWidth === 0) return;
    if (isTouch() && document.activeElement === field && main.clientWidth === fittedWidth)
      return placeField();
    fittedWidth = main.clientWidth;
    fit();
  };
  new ResizeObserver(refit).observe(main);
  listenToPointer(
    holder,
    ({ clientX, clientY }) => {
      const [{ left, top }, { width, height }] = [grid.getBoundingClientRect(), cell()];
      return `${Math.max(0, Math.ceil((clientX - left) / width))};${Math.max(0, Math.ceil((clientY - top) / height))}`;
    },
    send,
  );
  return {
    get size() {
      return size();
    },
    write: (output) => terminal.write(output),
    show(state) {
      const isNew = !entry;
      keyboard.follow((entry = state.entry));
      placeField();
      // On a phone the focus would bring up the keyboard over every form.
      if (entry && isNew && !isTouch()) field.focus();
    },
  };
}
