// What the page and the club say to each other. docs/contributing/web.md has the reasons.
import type { Size } from '../../terminal';
import type { Download, PageState } from '../browser';

/** The body of `POST /visit`, whose response carries the club's messages for as long as the visit lasts. */
export interface Arrival {
  /** Names this visit among those of the session. */
  readonly visit: string;
  /** An earlier visit of the same page, which the club may not have seen end. */
  readonly replaces?: string;
  /** Missing for line mode. */
  readonly size?: Size;
  readonly language?: string;
  readonly timeZone?: string;
  readonly place?: string;
}

/** The body of `POST /input`. The page sends one at a time, which keeps them in order. */
export interface Input {
  readonly visit: string;
  /** As a terminal would send them. */
  readonly keys?: string;
  /** How many pings this answers. */
  readonly pongs?: number;
  readonly size?: Size;
}

export type Message =
  | { readonly output: string }
  | { readonly ping: true }
  | { readonly state: PageState }
  | { readonly file: Download | null }
  /** The visit is over for this reason, which is empty if the member has quit. The page must not return by itself. */
  | { readonly end: string };

/** Each message is an event of a `text/event-stream`, which browsers and proxies pass on at once. */
export const EVENT = { start: 'data: ', end: '\n\n' };
