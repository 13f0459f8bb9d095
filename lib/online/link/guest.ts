import { insist, orRefusal, printable, Refusal, t, type Text } from '../../basics';
import { numberOf, seatOf, sessionText } from '../../game';
import type { Event, GameTypes, Match, Session, Timing } from '../../game';
import { CHAT_HISTORY, Link, type ChatLine, type Runner } from '../../runner';
import { chatLine } from '../limits';
import { call, Mismatch, type Caller, type Welcome } from './caller';
import type { Channel } from './channel';
import { formatMessage, GUEST_SEAT, toEvent, toMessage, wireName } from './messages';
import type { EventMessage, Message } from './messages';
import { losesMoves } from './snapshot';
import { netText as text } from './text';

const RETRY_MS = { first: 250, longest: 2000 };

/** A message that the host has not yet echoed or refused. The host answers in order. */
interface Unanswered {
  readonly message: Message;
  settle(refusal?: Text): void;
}

/** The side that joins. Its runner is a copy, which follows the host's events and checks each against the rules. */
export class Guest<G extends GameTypes> extends Link {
  watchers = 0;
  chat: readonly ChatLine[] = [];
  private channel: Channel | undefined;
  private readonly unanswered: Unanswered[] = [];
  private retry: NodeJS.Timeout | undefined;
  private readonly leaving = new AbortController();

  /** `keep` saves our copy of the game before the host's version replaces it. Watchers pass no `keep`. */
  constructor(
    private readonly runner: Runner<G>,
    private readonly caller: Caller<G>,
    private readonly keep?: (match: Match<G>) => Promise<unknown>,
  ) {
    super();
  }

  get isUp(): boolean {
    return this.channel !== undefined;
  }

  private get plays(): boolean {
    return this.keep !== undefined;
  }

  /** Takes the host's game, and follows it from then on. Rejects with a `Refusal` if that would lose moves. */
  async follow({ channel, session, timing }: Welcome<G>): Promise<void> {
    await this.adopt(session, timing).catch((error: unknown) => {
      channel.drop();
      throw error;
    });
    if (this.leaving.signal.aborted) return channel.close();
    this.channel = channel;
    this.tell({ type: 'link' });
    const obey = async (message: Message): Promise<boolean> =>
      this.leaving.signal.aborted || (await orRefusal(this.obey(channel, message))) === true;
    void channel.serve(obey).then(() => this.loseLink());
  }

  /** Tries to reach the host until it answers. */
  reconnect(delay = 0): void {
    const tryOnce = async (): Promise<void> => {
      const welcome = await call(this.caller, this.leaving.signal);
      if (welcome.watches !== this.plays) return this.follow(welcome);
      welcome.channel.drop();
      this.reconnect(RETRY_MS.longest);
    };
    this.retry = setTimeout(() => {
      void orRefusal(tryOnce()).then((failure) => {
        if (!failure || this.leaving.signal.aborted) return;
        if (failure instanceof Mismatch) return this.dismiss(failure.text);
        this.reconnect(Math.min(delay + RETRY_MS.first, RETRY_MS.longest));
        this.tell({ type: 'unreachable', reason: failure.text });
      });
    }, delay);
  }

  /** Sends an event to the host. It takes effect only when the host echoes it. */
  readonly send = (event: Event<G>): Promise<void> =>
    new Promise((resolve, reject) => {
      const isAnswered = this.unanswered.every(({ message }) => message.type === 'say');
      insist(isAnswered, text.unanswered);
      this.ask(toMessage(this.caller.rules, event), (refusal) =>
        refusal ? reject(new Refusal(refusal)) : resolve(),
      );
    });

  say(typed: string): void {
    insist(this.plays, sessionText.onlyWatching);
    const words = chatLine(typed);
    this.ask({ type: 'say', words }, (reason) => reason && this.tell({ type: 'rejected', reason }));
  }

  async close(): Promise<void> {
    this.leaving.abort();
    clearTimeout(this.retry);
    if (this.plays) this.channel?.send({ type: 'left', by: numberOf(GUEST_SEAT) });
    await this.channel?.close();
  }

  private ask(message: Message, settle: Unanswered['settle']): void {
    insist(this.channel, text.linkDown);
    this.unanswered.push({ message, settle });
    this.channel.send(message);
  }

  private loseLink(): void {
    this.channel = undefined;
    this.watchers = 0;
    // After reconnecting, the board shows whether a move arrived. Lost chat would go unnoticed, so report it.
    for (const { message, settle } of this.unanswered.splice(0))
      settle(message.type === 'say' ? text.chatLost : undefined);
    if (this.leaving.signal.aborted) return;
    this.reconnect(RETRY_MS.first);
    this.tell({ type: 'link' });
  }

  private async adopt(session: Session<G>, timing?: Timing): Promise<void> {
    const { runner, keep } = this;
    const losesOurs = keep && losesMoves(runner.match, session.match);
    if (losesOurs) insist(!((await orRefusal(keep(runner.match))) instanceof Refusal), text.notKept);
    await runner.submit({ type: 'load', session, timing, seat: GUEST_SEAT, at: 0 });
    if (losesOurs) this.tell({ type: 'warning', reason: text.movesMissing });
  }

  private dismiss(reason: Text): void {
    this.leaving.abort();
    this.channel?.drop();
    this.channel = undefined;
    this.tell({ type: 'dismissed', reason });
  }

  /** Acts on a message from the host. An invalid one gives false or a `Refusal`, which makes us reconnect. */
  private async obey(channel: Channel, message: Message): Promise<boolean> {
    switch (message.type) {
      case 'move':
      case 'act':
      case 'rename':
        return this.play(message);
      case 'said': {
        const line = { number: message.number, by: seatOf(message.by), words: chatLine(message.words) };
        // A restarted host may resend lines, or use lower numbers.
        if (this.chat.some(({ number }) => number === line.number)) return true;
        if (this.plays && line.by === GUEST_SEAT && !this.takeAnswered({ type: 'say', words: line.words }))
          return false;
        if (this.plays) channel.send({ type: 'heard', number: line.number });
        this.chat = [...this.chat, line].slice(-CHAT_HISTORY);
        this.tell({ type: 'said', ...line });
        break;
      }
      case 'refused': {
        const { en, it, code, retryMs } = message;
        this.unanswered.shift()?.settle({ ...t(printable(en), printable(it), code), retryMs });
        break;
      }
      case 'left':
        this.tell({ type: 'left', seat: seatOf(message.by) });
        break;
      case 'took':
        this.tell({ type: 'took', seat: seatOf(message.by), name: wireName(message.name) });
        break;
      case 'unsaved':
        this.tell({ type: 'warning', reason: text.hostCannotSave });
        break;
      case 'watchers':
        this.watchers = message.count;
        this.tell({ type: 'watchers' });
        break;
      case 'bye':
        this.dismiss(text.farewell[message.cause]);
        break;
      default:
        return false;
    }
    return true;
  }

  /** The oldest unanswered message, if `echo` repeats it. */
  private takeAnswered(echo: Message): Unanswered | undefined {
    const [oldest] = this.unanswered;
    const isEcho = oldest && formatMessage(oldest.message) === formatMessage(echo);
    return isEcho ? this.unanswered.shift() : undefined;
  }

  private async play(message: EventMessage): Promise<boolean> {
    const { rules } = this.caller;
    const event = toEvent(rules, message);
    // The host may report a timeout or a new name for the guest. Any other guest event must echo one that we sent.
    const isOwn = this.plays && event.seat === GUEST_SEAT && event.type !== 'flag' && event.type !== 'rename';
    const own = isOwn && this.takeAnswered(toMessage(rules, { ...event, timing: undefined }));
    if (isOwn && !own) return false;
    await this.runner.submit(event).finally(() => own && own.settle());
    return true;
  }
}
