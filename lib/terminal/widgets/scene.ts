import type { Wording } from '../../basics';
import type { StyledText, Window } from '../drawing/window';
import type { KeyRow } from './key-table';
import type { Input } from './keymap';

/** One screen or dialog. Only the top scene of the stack gets input and runs timers. */
export interface Scene {
  /** Drawn over the scene below it, not instead of it. */
  readonly overlay?: boolean;
  /** Shows something to copy, so a mouse is left to the terminal. */
  readonly selectable?: boolean;
  /** A kind and an ID, such as `lesson traps`, by which the club opens the scene again after a lost connection. */
  readonly place?: string;
  /** Follows the game's name in the title bar. */
  title?(): Wording;
  /** Stands at the right of the title bar. */
  corner?(): StyledText | null;
  status?(): StyledText | null;
  /** The first matching row gets a key, and its `Refusal` goes to the status line. The shell adds `?` and Esc. */
  keys(): KeyRow[];
  /** The paragraphs that `?` shows above the keys. */
  help?(): readonly Wording[];
  /** `body` has the size of the window, which may differ from one frame to the next. */
  draw(body: Window): void;
  paste?(text: string): void;
  /** Whether this key is handled at once even while keys are held, which discards the held keys. */
  interrupts?(input: Input): boolean;
  /** Called when the scene comes to the top of the stack. */
  enter?(): void;
  /** Called when the scene stops being the top one. */
  leave?(): void;
  /** Called when the scene is removed from the stack. */
  close?(): void;
}
