import type { Span, Window } from '../../screen/window';
import type { Wording } from '../../text/text';
import type { Input, KeyHint } from '../../ui/keymap';

/** Whether a key was used. `later` keeps it, and all that follow, until the scene calls `release`. */
export type Response = boolean | 'later';

/** One screen or dialog. Only the top scene of the stack gets keys and runs timers. */
export interface Scene {
  /** Drawn over the scene below it, not instead of it. */
  readonly overlay?: boolean;
  /** Follows the game's name in the title bar. */
  title?(): Wording;
  /** Stands at the right of the title bar. */
  corner?(): Span | null;
  status?(): Span | null;
  hints(): KeyHint[];
  draw(body: Window): void;
  /** A `Refusal` thrown here is shown in the status line. */
  press(input: Input): Response;
  /** Whether this key goes ahead of those put off for later, which are then dropped. */
  interrupts?(input: Input): boolean;
  enter?(): void;
  leave?(): void;
}
