import type { Duplex } from 'node:stream';
import { sameName } from '../../game/player';
import { attempt, Refusal } from '../../basics/refusal';
import type { GameTypes } from '../../game/rules';
import type { Seat } from '../../game/seat';
import type { Event } from '../../game/session';
import type { Invites, Link } from '../../runner/link';
import type { News, Runner } from '../../runner/runner';
import type { Ticket } from '../../saves/document';
import { Channel } from './channel';
import type { Gate, Role } from './gate';
import { formatInvite, joinLine, usableAddresses } from './invite';
import { LIMITS, RateLimit } from './limits';
import {
  chatLine,
  GUEST_SEAT,
  HOST_SEAT,
  numberOf,
  PROTOCOL,
  seatOf,
  toEvent,
  toMessage,
  wireName,
  type Message,
} from './messages';
import { toSnapshot } from './snapshot';
import { netText as text } from './text';

/** Watchers who come and go are counted this often at most, so that they cannot flood the players. */
const HEADCOUNT_MS = 250;

const perSeat = (rate: typeof LIMITS.chat): RateLimit[] => [new RateLimit(rate), new RateLimit(rate)];

/** The side that decides. An event is saved here before anyone hears of it, so what was shown is never lost. */
export class Host<G extends GameTypes> implements Link<G> {
  private guest: Channel | undefined;
  private readonly audience = new Set<Channel>();
  private readonly chat = perSeat(LIMITS.chat);
  private readonly requests = perSeat(LIMITS.requests);
  private headcount: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(
    private readonly runner: Runner<G>,
    readonly ticket: Ticket,
    private readonly gate: Pick<Gate, 'admit' | 'close'>,
  ) {
    runner.link = this;
    runner.listen((news) => this.spread(news));
    gate.admit = (stream, role) => this.admit(stream, role);
    // This saves the codes before anyone is shown them.
    runner.replace(runner.session);
  }

  get invites(): Invites {
    const { address, port, code, watchCode = '' } = this.ticket;
    const waysIn = (code: string): Invites['play'] =>
      usableAddresses(address)
        .map((address) => ({ address, port, code }))
        .map((invite) => ({
          invite: formatInvite(invite),
          line: joinLine(this.runner.match.rules.id, invite),
        }));
    return { play: waysIn(code), watch: waysIn(watchCode) };
  }

  get isUp(): boolean {
    return this.guest !== undefined;
  }

  get watchers(): number {
    return this.audience.size;
  }

  relay(event: Event<G>): void {
    const asks = event.type === 'undo' || event.type === 'rematch';
    if (asks && !this.requests[event.seat].allows()) throw new Refusal(text.tooOften);
    this.runner.dispatch(event);
  }

  say(typed: string, by: Seat = HOST_SEAT): void {
    const words = chatLine(typed);
    if (!this.isUp && this.watchers === 0) throw new Refusal(text.nobodyListens);
    if (!this.chat[by].allows()) throw new Refusal(text.tooOften);
    this.runner.announce({ type: 'said', by, words });
  }

  async settled(): Promise<void> {}

  async close(): Promise<void> {
    const channels = this.everyone();
    this.isClosed = true;
    this.guest = undefined;
    this.audience.clear();
    this.gate.close();
    clearTimeout(this.headcount);
    await Promise.all(channels.map((channel) => channel.close()));
  }

  private everyone(): Channel[] {
    return this.guest ? [this.guest, ...this.audience] : [...this.audience];
  }

  private broadcast(message: Message): void {
    for (const channel of this.everyone()) channel.send(message);
  }

  private spread(news: News<G>): void {
    if (news.type === 'changed' || news.type === 'asked' || news.type === 'declined')
      this.broadcast(toMessage(this.runner.match.rules, news.event));
    else if (news.type === 'said') this.broadcast({ type: 'say', by: numberOf(news.by), words: news.words });
    else if (news.type === 'watchers') this.broadcast({ type: 'watchers', count: this.watchers });
  }

  private async admit(stream: Duplex, role: Role): Promise<void> {
    const game = this.runner.match.rules.id;
    const channel = new Channel(stream, LIMITS.messageToHost);
    channel.send({ type: 'hello', protocol: PROTOCOL, game });
    const hello = await channel.receive();
    // Our own hello tells the other side what is wrong.
    const fits = hello?.type === 'hello' && hello.protocol === PROTOCOL && hello.game === game;
    if (!fits || this.isClosed) await channel.close();
    else if (role === 'guest') void this.seat(channel, wireName(hello.name ?? ''));
    else if (this.watchers < LIMITS.watchers) void this.show(channel);
    else await dismiss(channel, 'full');
  }

  private async seat(channel: Channel, name: string): Promise<void> {
    if (this.guest) void dismiss(this.guest, 'replaced');
    this.setGuest(undefined);
    this.rename(name);
    channel.send(toSnapshot(this.runner.session, 2));
    channel.send({ type: 'watchers', count: this.watchers });
    this.setGuest(channel);
    await channel.serve((message) => this.guest !== channel || this.obey(channel, message));
    if (this.guest === channel) this.setGuest(undefined);
  }

  private setGuest(channel: Channel | undefined): void {
    if (this.guest === channel) return;
    this.guest = channel;
    this.runner.announce({ type: 'link' });
  }

  private rename(wanted: string): void {
    const { session, match } = this.runner;
    const [host, guest] = match.players;
    const name = sameName(wanted, host.name) ? `${wanted} 2` : wanted;
    if (name === '' || name === guest.name) return;
    this.runner.replace({ ...session, match: { ...match, players: [host, { ...guest, name }] } });
    this.broadcast(toSnapshot(this.runner.session, null));
  }

  /** False for a message that no honest guest sends. */
  private obey(channel: Channel, message: Message): boolean {
    if (!('by' in message) || seatOf(message.by) !== GUEST_SEAT) return false;
    const refusal = attempt(() => {
      if (message.type === 'say') return this.say(message.words, GUEST_SEAT);
      const event = toEvent(this.runner.match.rules, message);
      this.runner.check(event);
      this.relay(event);
    });
    if (!refusal) return true;
    channel.send({ type: 'refused', ...refusal.text });
    return message.type !== 'move' || channel.charge();
  }

  private async show(channel: Channel): Promise<void> {
    channel.send(toSnapshot(this.runner.session, null));
    this.audience.add(channel);
    this.countHeads();
    await channel.serve(() => false);
    if (this.audience.delete(channel)) this.countHeads();
  }

  private countHeads(): void {
    this.headcount ??= setTimeout(() => {
      this.headcount = undefined;
      this.runner.announce({ type: 'watchers' });
    }, HEADCOUNT_MS);
  }
}

function dismiss(channel: Channel, cause: keyof typeof text.farewell): Promise<void> {
  channel.send({ type: 'bye', cause });
  return channel.close();
}
