import type { Wording } from '../../basics';
import type { StyledText, Window } from '../drawing/window';
import type { Input, KeyHint } from './keymap';

/** Whether a key was used. `later` keeps it, and all that follow, until the scene calls `release`. */
export type KeyResponse = boolean | 'later';

/** What `?` shows. */
export interface Help {
  readonly paragraphs: readonly Wording[];
  /** By default, those of the key line. */
  readonly keys?: readonly KeyHint[];
}

/** One screen or dialog. Only the top scene of the stack gets input and runs timers. */
export interface Scene {
  /** Drawn over the scene below it, not instead of it. */
  readonly overlay?: boolean;
  /** Shows something to copy, so the mouse is left to the terminal. */
  readonly selectable?: boolean;
  /** Follows the game's name in the title bar. */
  title?(): Wording;
  /** Stands at the right of the title bar. */
  corner?(): StyledText | null;
  status?(): StyledText | null;
  hints(): KeyHint[];
  help?(): Help;
  draw(body: Window): void;
  /** A `Refusal` thrown here is shown in the status line. Esc closes a scene that does not use it. */
  press(input: Input): KeyResponse;
  paste?(text: string): void;
  /** Whether this key goes ahead of those put off for later, which are then dropped. */
  interrupts?(input: Input): boolean;
  /** It has come to the top of the stack. */
  enter?(): void;
  /** It is no longer on top. */
  leave?(): void;
  /** It is off the stack for good. */
  close?(): void;
}
