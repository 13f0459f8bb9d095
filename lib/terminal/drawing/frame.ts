import { Cells, type Rectangle } from './cells';

export type MouseAction = 'point' | 'click' | 'right-click' | 'wheel-up' | 'wheel-down';

export type InputEvent =
  /** The character that the key types, or a name such as `left` or `ctrl-s`. */
  | { readonly type: 'key'; readonly key: string }
  | { readonly type: 'paste'; readonly text: string }
  /** At a cell of the screen, from 0 at the top left. */
  | { readonly type: 'mouse'; readonly action: MouseAction; readonly x: number; readonly y: number }
  /** The screen needs a whole frame: it was resized, wiped, or given back after Ctrl-Z. */
  | { readonly type: 'resize' };

/** 1 for the wheel turned down, -1 for up, and 0 for any other action. */
export const wheelSteps = (action: MouseAction): number =>
  Number(action === 'wheel-down') - Number(action === 'wheel-up');

/** An area that answers to the mouse. `respond` gets coordinates relative to the area. */
export interface MouseArea extends Rectangle {
  readonly isForWheel?: boolean;
  respond(action: MouseAction, x: number, y: number): void;
}

/** The text field that has the cursor. A browser lays an input of its own over it. */
export interface TextEntry extends Rectangle {
  readonly label: string;
  readonly value: string;
  readonly placeholder: string;
}

/** One whole picture of the screen, and what the mouse does on it. */
export class Frame extends Cells {
  /** How many times something was drawn outside its window, and so dropped. A sound layout leaves it at 0. */
  strays = 0;
  /** Recorded while drawing, so the later ones lie on top. */
  readonly mouseAreas: MouseArea[] = [];
  entry: TextEntry | undefined;

  /** Hands a mouse event to the topmost area under it. */
  point(action: MouseAction, x: number, y: number): void {
    const area = this.mouseAreas.findLast(
      ({ left, top, width, height, isForWheel }) =>
        x >= left &&
        x < left + width &&
        y >= top &&
        y < top + height &&
        (!isForWheel || wheelSteps(action) !== 0),
    );
    area?.respond(action, x - area.left, y - area.top);
  }
}
