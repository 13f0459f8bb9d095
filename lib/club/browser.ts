// What the club tells a member's browser, besides what the terminal shows.
import type { TextEntry } from '../terminal';

export interface PageState {
  readonly isOwnTurn?: boolean;
  /** Where the member is. The browser hands it back when it connects again. */
  readonly place?: string;
  readonly entry?: TextEntry;
}

export interface Download {
  readonly name: string;
  readonly content: string;
}

export interface Browser {
  /** Where the member was when the last connection ended. */
  readonly lastPlace?: string;
  /** Changes the given keys of the state. It may be called for every frame. */
  tell(state: PageState): void;
  /** Shows the buttons that download and print a file, or takes them away. */
  offer(file: Download | undefined): void;
}
