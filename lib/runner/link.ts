import { Listeners, type Listener, type Text } from '../basics';
import type { Seat } from '../game';

export interface ChatLine {
  /** Larger for each later line. */
  readonly number: number;
  readonly by: Seat;
  readonly words: string;
}

/** How many lines of a chat can be read again. */
export const CHAT_HISTORY = 200;

export type LinkNews =
  /** The link came up or went down, or the number of watchers changed. */
  | { readonly type: 'link' | 'watchers' }
  | ({ readonly type: 'said' } & ChatLine)
  /** Lines have been taken out of the chat. */
  | { readonly type: 'deleted' }
  /** A player has quit on purpose. */
  | { readonly type: 'left'; readonly seat: Seat }
  /** Someone with a different name has joined with this seat's code. */
  | { readonly type: 'took'; readonly seat: Seat; readonly name: string }
  | { readonly type: 'warning' | 'rejected'; readonly reason: Text }
  /** One more try at bringing the link back has failed. */
  | { readonly type: 'unreachable'; readonly reason: Text }
  /** The link is down for good, as when a newer connection has taken the seat. */
  | { readonly type: 'dismissed'; readonly reason: Text };

/** A hosted game's invites, one for each usable address: the bare invite, and the command to paste in a shell. */
export type Invites = Record<'play' | 'watch', readonly { readonly invite: string; readonly line: string }[]>;

/** What connects one person to the others in an online game, apart from the moves. */
export abstract class Link {
  /** Set only for the host. */
  invites: Invites | undefined;
  /** Whether the other side is there. */
  abstract readonly isUp: boolean;
  abstract readonly watchers: number;
  /** The latest lines that this person may read, from the oldest. */
  abstract readonly chat: readonly ChatLine[];
  /** What whoever types in the chat should know. */
  chatNote: () => Text | undefined = () => undefined;
  /** Whether the player in a seat is an organiser of the club. */
  isOrganiser: (seat: Seat) => boolean = () => false;
  private readonly listeners: Listeners<LinkNews>;
  private held: LinkNews[] | undefined = [];

  constructor(onError?: (error: unknown) => void) {
    this.listeners = new Listeners(onError);
  }

  /** Throws a `Refusal`. */
  abstract say(words: string): void;

  /** Leaves on purpose, and tells the others so. */
  abstract close(): Promise<void>;

  /** The first listener also hears what came before it, such as the chat that was missed. */
  listen(listener: Listener<LinkNews>): () => void {
    const stop = this.listeners.add(listener);
    const { held = [] } = this;
    this.held = undefined;
    for (const news of held) this.tell(news);
    return stop;
  }

  tell(news: LinkNews): void {
    if (!this.held) this.listeners.tell(news);
    else if (news.type !== 'link') this.held.push(news);
  }
}
