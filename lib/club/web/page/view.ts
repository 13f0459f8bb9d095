import type { Size } from '../../../terminal';
import type { PageState } from '../../browser';

/** Sends keys to the club, or the terminal's new size. False if the link is down. */
export type Send = (keys: string, size?: Size) => boolean;

/** The full screen or line mode. */
export interface View {
  readonly size?: Size;
  write(output: string): void;
  show?(state: PageState): void;
}
