import type { Duplex } from 'node:stream';
import { attempt, insist, orRefusal } from '../../basics';
import { numberOf, sameName, seatOf, sessionText, type GameTypes } from '../../game';
import type { Handle, LinkNews } from '../../runner';
import { LIMITS } from '../limits';
import type { Room, Visit } from '../room';
import { Channel } from './channel';
import { GUEST_SEAT, HOST_SEAT, PROTOCOL, toAction, toMessage, wireName, type Message } from './messages';
import type { Role } from './server';
import { toSnapshot } from './snapshot';
import { netText as text } from './text';

/** The host's end of the protocol. It gives each connection a handle on the game, and forwards the handle's news. */
export class Host<G extends GameTypes> {
  private guest: Channel | undefined;
  /** The current guest's name. If the seat has moved under another name, this one applies from the next game. */
  private guestName: string;
  private readonly channels = new Set<Channel>();
  private isClosed = false;

  constructor(
    private readonly room: Room<G>,
    private readonly isSaved: () => boolean,
  ) {
    this.guestName = room.runner.match.players[GUEST_SEAT].name;
    room.runner.listen((news) => news.type === 'changed' && news.change === 'rematch' && void this.rename());
  }

  async admit(stream: Duplex, role: Role): Promise<void> {
    const game = this.room.runner.match.rules.id;
    const channel = new Channel(stream, LIMITS.messageToHost);
    channel.send({ type: 'hello', protocol: PROTOCOL, game });
    const hello = await channel.receive();
    // No reason is sent: the peer can work out a mismatch from our hello.
    if (hello?.type !== 'hello' || hello.game !== game || this.isClosed) await channel.close();
    else if (hello.protocol !== PROTOCOL) {
      if (role === 'guest')
        this.room.tell({ type: 'warning', reason: text.otherProtocol(hello.protocol, PROTOCOL) });
      await channel.close();
    } else if (role === 'guest') void this.seat(channel, wireName(hello.name ?? ''));
    else if (this.room.watchers < LIMITS.watchers) void this.serve(channel, false);
    else await dismiss(channel, 'full');
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.channels].map((channel) => channel.close()));
  }

  private async seat(channel: Channel, wanted: string): Promise<void> {
    const { room } = this;
    if (this.guest) void dismiss(this.guest, 'replaced');
    this.guest = channel;
    const name = sameName(wanted, room.runner.match.players[HOST_SEAT].name)
      ? `${[...wanted].slice(0, LIMITS.name - 2).join('')} 2`
      : wanted;
    if (name && name !== this.guestName) {
      this.guestName = name;
      if (!(await this.rename())) room.tell({ type: 'took', seat: GUEST_SEAT, name });
    }
    if (this.isClosed) await channel.close();
    else await this.serve(channel, true);
    if (this.guest === channel) this.guest = undefined;
  }

  /** Renames the guest's seat to `guestName`. False if refused, as when the seat has already made a move. */
  private async rename(): Promise<boolean> {
    const { runner } = this.room;
    await runner.settled();
    const { match } = runner;
    if (match.players[GUEST_SEAT].name === this.guestName) return true;
    const event = { type: 'rename', name: this.guestName, seat: GUEST_SEAT, at: match.played } as const;
    return !(await orRefusal(runner.submit(event)));
  }

  private async serve(channel: Channel, plays: boolean): Promise<void> {
    const { room } = this;
    const { handle, link } = room.enter(plays ? GUEST_SEAT : undefined, { confirms: true });
    const { rules } = handle.match;
    let wasSaved = true;
    const reportSave = (): void => {
      if (plays && wasSaved && !this.isSaved()) channel.send({ type: 'unsaved' });
      wasSaved = this.isSaved();
    };
    this.channels.add(channel);
    const timing = handle.match.clock && room.runner.timing;
    channel.send({ ...toSnapshot(handle.session, plays ? 2 : null), timing });
    channel.send({ type: 'watchers', count: room.watchers });
    if (plays && handle.match.players[GUEST_SEAT].name !== this.guestName)
      channel.send({ type: 'took', by: numberOf(GUEST_SEAT), name: this.guestName });
    reportSave();
    channel.sendPing();
    handle.delay = () => (channel === this.guest ? channel.roundTrip : 0);
    handle.listen((news) => {
      if ('event' in news) channel.send(toMessage(rules, news.event));
      else if (news.type === 'answered' && news.reason) channel.send({ type: 'refused', ...news.reason });
      reportSave();
    });
    link.listen((news) => this.forward(channel, news));
    await channel.serve(
      (message) => plays && (channel !== this.guest || this.obey(channel, handle, link, message)),
    );
    this.channels.delete(channel);
    room.leave(link, false);
    handle.detach();
  }

  private forward(channel: Channel, news: LinkNews): void {
    if (news.type === 'said')
      channel.send({ type: 'said', by: numberOf(news.by), number: news.number, words: news.words });
    else if (news.type === 'left') channel.send({ type: 'left', by: numberOf(news.seat) });
    else if (news.type === 'took') channel.send({ type: 'took', by: numberOf(news.seat), name: news.name });
    else if (news.type === 'watchers') channel.send({ type: 'watchers', count: this.room.watchers });
  }

  /** False for a message that ends the connection: the guest's farewell, or one that no honest guest sends. */
  private async obey(
    channel: Channel,
    handle: Handle<G>,
    link: Visit<G>,
    message: Message,
  ): Promise<boolean> {
    if (message.type === 'left') this.room.leave(link, true);
    if (message.type === 'heard') this.room.noteHeard(GUEST_SEAT, message.number);
    if (message.type !== 'say' && message.type !== 'move' && message.type !== 'act')
      return message.type === 'heard';
    if (message.type !== 'say' && (seatOf(message.by) !== GUEST_SEAT || message.timing)) return false;
    const refusal = attempt(() => {
      if (message.type === 'say') return link.say(message.words);
      insist(message.at === handle.match.played, sessionText.tooLate);
      handle.act(toAction(handle.match.rules, message));
    });
    await handle.settled();
    if (!refusal) return true;
    channel.send({ type: 'refused', ...refusal.text });
    return message.type !== 'move' || channel.charge();
  }
}

function dismiss(channel: Channel, cause: keyof typeof text.farewell): Promise<void> {
  channel.send({ type: 'bye', cause });
  return channel.close();
}
