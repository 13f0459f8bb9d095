import type { Text } from '../basics';

/** The size of every portrait, in cells. */
export const PORTRAIT = { width: 11, height: 5 } as const;

/** A named opponent: a rated CPU with a habit that a player can notice. */
export interface Robot {
  /** As `--p2` takes it and as files store it, so it never changes. */
  readonly id: string;
  readonly rating: number;
  /** One sentence that says what to watch for. */
  readonly habit: Text;
  /** Its rows, in ASCII so that every terminal shows the same face. */
  readonly portrait: readonly string[];
}

export const robotName = (id: string): string => id[0].toUpperCase() + id.slice(1);
