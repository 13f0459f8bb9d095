// Turns a mouse and a finger into a terminal's mouse reports. xterm.js knows little of touch.
import type { Send } from './view';

const BUTTON = { left: 0, right: 2, moved: 35, wheelUp: 64, wheelDown: 65 };
/** A mouse that moves is reported no more often than this. */
const MOVE_MS = 40;
/** How far a swipe or a wheel goes for one step, in pixels. */
const STEP = 40;

type CellAt = (point: { clientX: number; clientY: number }) => string;

/** `cellAt` gives the column and row of a point, as a report has them. */
export function listenToPointer(area: HTMLElement, cellAt: CellAt, send: Send): void {
  const report = (button: number, cell: string): string => `\x1b[<${button};${cell}M`;
  const last = { isMouse: false, cell: '', y: 0 };
  let [moving, scrolled] = [0, 0];

  const scroll = (distance: number, cell: string): void => {
    scrolled += distance;
    if (Math.abs(scrolled) < STEP) return;
    send(report(scrolled > 0 ? BUTTON.wheelDown : BUTTON.wheelUp, cell));
    scrolled = 0;
  };
  area.addEventListener('pointerdown', (event) => {
    Object.assign(last, { isMouse: event.pointerType === 'mouse', cell: cellAt(event), y: event.clientY });
  });
  area.addEventListener('pointermove', (event) => {
    const cell = cellAt(event);
    if (event.pointerType !== 'mouse') {
      if (event.buttons) scroll(last.y - event.clientY, last.cell);
      last.y = event.clientY;
    } else if (cell !== last.cell) {
      last.cell = cell;
      moving ||= window.setTimeout(() => {
        moving = 0;
        send(report(BUTTON.moved, last.cell));
      }, MOVE_MS);
    }
  });
  // A browser gives no click for a swipe. The club tells a tap from a mouse's click by the missing movement.
  area.addEventListener('click', (event) => {
    if (getSelection()?.isCollapsed === false) return;
    const cell = cellAt(event);
    send((last.isMouse ? report(BUTTON.moved, cell) : '') + report(BUTTON.left, cell));
  });
  const rightClick = (event: MouseEvent): void => {
    if (!last.isMouse || getSelection()?.isCollapsed === false) return;
    event.preventDefault();
    send(report(BUTTON.right, cellAt(event)));
  };
  area.addEventListener('contextmenu', rightClick, true);
  // A second click in the same place would otherwise select a word.
  area.addEventListener('mousedown', (event) => event.detail > 1 && event.preventDefault(), true);
  area.addEventListener('wheel', (event) => event.ctrlKey || scroll(event.deltaY, cellAt(event)), {
    capture: true,
    passive: true,
  });
  // xterm.js, which lies inside the area, would take the focus and keep the browser from selecting text.
  for (const type of ['mousemove', 'mousedown', 'wheel', 'touchstart', 'touchmove', 'contextmenu', 'copy'])
    area.addEventListener(type, (event) => event.stopPropagation(), { capture: true, passive: true });
}
