export type MouseAction = 'point' | 'click' | 'right-click' | 'wheel-up' | 'wheel-down';

export type InputEvent =
  /** The character that the key types, or a name such as `left` or `ctrl-s`. */
  | { readonly type: 'key'; readonly key: string }
  | { readonly type: 'paste'; readonly text: string }
  /** At a cell of the screen, from 0 at the top left. */
  | { readonly type: 'mouse'; readonly action: MouseAction; readonly x: number; readonly y: number }
  /** The screen needs a whole frame: it was resized, wiped, or given back after Ctrl-Z. */
  | { readonly type: 'resize' };

/** How far down a list the action goes. */
export const wheelSteps = (action: MouseAction): number =>
  Number(action === 'wheel-down') - Number(action === 'wheel-up');
