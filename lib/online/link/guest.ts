import { isDeepStrictEqual } from 'node:util';
import type { Match } from '../../game/match';
import { attempt, Refusal } from '../../basics/refusal';
import type { GameTypes } from '../../game/rules';
import type { Event, Session } from '../../game/session';
import type { Link } from '../../runner/link';
import type { Runner } from '../../runner/runner';
import type { Ticket } from '../../saves/document';
import { printable } from '../../basics/printable';
import { sessionText } from '../../game/text';
import { t, type Text } from '../../basics/text';
import { call, Mismatch, type Caller, type Welcome } from './caller';
import type { Channel } from './channel';
import {
  chatLine,
  GUEST_SEAT,
  numberOf,
  seatOf,
  toEvent,
  toMessage,
  type EventMessage,
  type Message,
} from './messages';
import { fromSnapshot, losesMoves } from './snapshot';
import { netText as text } from './text';

const RETRY_MS = { first: 250, longest: 2000 };

/** The side that joins, to play or to watch. It follows the host's events, each checked against the rules. */
export class Guest<G extends GameTypes> implements Link<G> {
  readonly ticket: Ticket | undefined;
  watchers = 0;
  private channel: Channel | undefined;
  /** What the host has yet to repeat or refuse, which it does in order. */
  private unanswered: Message[] = [];
  private onSettled: (() => void)[] = [];
  private retry: NodeJS.Timeout | undefined;
  private readonly leaving = new AbortController();

  /**
   * Without a `welcome`, the runner's game is a saved one and the link starts down.
   * `keep` gets a game that the host's is about to wipe out.
   */
  constructor(
    private readonly runner: Runner<G>,
    private readonly caller: Caller<G>,
    private readonly keep: (match: Match<G>) => void,
    welcome?: Welcome<G>,
  ) {
    this.ticket = welcome?.watches ? undefined : { role: 'guest', ...caller.invite };
    runner.link = this;
    void (welcome ? this.follow(welcome) : this.reconnect(0));
  }

  get isUp(): boolean {
    return this.channel !== undefined;
  }

  relay(event: Event<G>): void {
    if (this.unanswered.some(({ type }) => type !== 'say')) throw new Refusal(text.unanswered);
    this.send(toMessage(this.caller.rules, event));
  }

  say(typed: string): void {
    if (!this.ticket) throw new Refusal(sessionText.onlyWatching);
    this.send({ type: 'say', by: numberOf(GUEST_SEAT), words: chatLine(typed) });
  }

  async settled(): Promise<void> {
    if (this.unanswered.length > 0) await new Promise<void>((resolve) => this.onSettled.push(resolve));
  }

  async close(): Promise<void> {
    this.leaving.abort();
    clearTimeout(this.retry);
    await this.channel?.close();
  }

  private send(message: Message): void {
    if (!this.channel) throw new Refusal(text.linkDown);
    this.unanswered.push(message);
    this.channel.send(message);
  }

  private answered(count = 1): void {
    this.unanswered.splice(0, count);
    if (this.unanswered.length === 0) for (const resolve of this.onSettled.splice(0)) resolve();
  }

  private async follow({ channel, session }: Welcome<G>): Promise<void> {
    this.channel = channel;
    this.adopt(session);
    this.runner.announce({ type: 'link' });
    await channel.serve(
      (message) => this.leaving.signal.aborted || attempt(() => this.obey(message)) === true,
    );
    this.channel = undefined;
    this.watchers = 0;
    this.answered(Infinity);
    if (this.leaving.signal.aborted) return;
    this.reconnect(RETRY_MS.first);
    this.runner.announce({ type: 'link' });
  }

  private reconnect(delay: number): void {
    const failed = (error: unknown): void => {
      if (!(error instanceof Refusal)) throw error;
      if (this.leaving.signal.aborted) return;
      if (error instanceof Mismatch) return this.dismiss(error.text);
      this.reconnect(Math.min(delay + RETRY_MS.first, RETRY_MS.longest));
      this.runner.announce({ type: 'unreachable', reason: error.text });
    };
    const welcomed = (welcome: Welcome<G>): void => {
      if (welcome.watches === !this.ticket) return void this.follow(welcome);
      welcome.channel.drop();
      this.reconnect(RETRY_MS.longest);
    };
    this.retry = setTimeout(() => call(this.caller, this.leaving.signal).then(welcomed, failed), delay);
  }

  private adopt(session: Session<G>): void {
    if (this.ticket && losesMoves(this.runner.match, session.match)) this.keep(this.runner.match);
    this.runner.replace(session);
  }

  private dismiss(reason: Text): void {
    this.leaving.abort();
    this.channel?.drop();
    this.channel = undefined;
    this.runner.announce({ type: 'dismissed', reason });
  }

  /** False, or a `Refusal`, for a message that no honest host sends. The next connection starts afresh. */
  private obey(message: Message): boolean {
    const { runner, caller } = this;
    const isOwn = this.ticket !== undefined && 'by' in message && seatOf(message.by) === GUEST_SEAT;
    if (isOwn && !isDeepStrictEqual({ ...message }, this.unanswered[0])) return false;
    switch (message.type) {
      case 'move':
      case 'act':
        this.play(message);
        break;
      case 'say':
        runner.announce({ type: 'said', by: seatOf(message.by), words: chatLine(message.words) });
        break;
      case 'refused':
        runner.announce({ type: 'rejected', reason: t(printable(message.en), printable(message.it)) });
        break;
      case 'watchers':
        this.watchers = message.count;
        runner.announce({ type: 'watchers' });
        break;
      case 'game':
        // Only a watcher gets the game again, when the guest's name has changed.
        if (this.ticket || message.you !== null) return false;
        this.adopt(fromSnapshot(caller.rules, message, caller.language));
        break;
      case 'bye':
        this.dismiss(text.farewell[message.cause]);
        break;
      default:
        return false;
    }
    if (isOwn || message.type === 'refused') this.answered();
    return true;
  }

  private play(message: EventMessage): void {
    const event = toEvent(this.caller.rules, message);
    this.runner.check(event);
    this.runner.dispatch(event);
  }
}
