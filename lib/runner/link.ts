import type { GameTypes } from '../game/rules';
import type { Seat } from '../game/seat';
import type { Event } from '../game/session';
import type { Ticket } from '../saves/document';
import type { Text } from '../basics/text';

/** What a link announces through its runner. */
export type LinkNews =
  /** It came up or went down. */
  | { readonly type: 'link' }
  | { readonly type: 'watchers' }
  | { readonly type: 'said'; readonly by: Seat; readonly words: string }
  /** One more try at bringing it back has failed. */
  | { readonly type: 'unreachable'; readonly reason: Text }
  /** The host has turned down what was relayed or said. */
  | { readonly type: 'rejected'; readonly reason: Text }
  /** It is down for good, as when a newer connection has taken the seat. */
  | { readonly type: 'dismissed'; readonly reason: Text };

/** Ways in to a hosted game, one for each usable address: the bare invite, and a line for a shell. */
export type Invites = Record<'play' | 'watch', readonly { readonly invite: string; readonly line: string }[]>;

/** A running game's connection to the other machine, as the runner and the front ends see it. */
export interface Link<G extends GameTypes> {
  /** What an autosave must hold to take the game online again. A watcher has none, and saves nothing. */
  readonly ticket: Ticket | undefined;
  /** A host's. */
  readonly invites?: Invites;
  readonly isUp: boolean;
  readonly watchers: number;
  /** Takes a legal event of this side. A guest's counts only when it comes back from the host. Throws a `Refusal`. */
  relay(event: Event<G>): void;
  /** Throws a `Refusal`. */
  say(words: string): void;
  /** Resolves once all that was relayed has been answered, or the link is down. */
  settled(): Promise<void>;
  close(): Promise<void>;
}
