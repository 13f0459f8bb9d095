import type { SpokenLine } from '../../app';
import { insist } from '../../basics';
import type { GameTypes } from '../../game';
import { chatLine, LIMITS, RateLimit } from '../../online/limits';
import { Room } from '../../online/room';
import { onlineText } from '../../online/text';
import type { Runner } from '../../runner';
import type { Presences } from '../presences';
import type { Store } from '../store/store';
import { clubText } from '../text';

/** The chat of the lobby and of the games. */
export class ClubChat {
  private lines: readonly (SpokenLine & { readonly member: number })[] = [];
  private readonly rates = new Map<number, RateLimit>();

  constructor(
    private readonly store: Store,
    private readonly present: Presences,
  ) {}

  linesFor(reader: number): SpokenLine[] {
    return this.lines.map((line) => ({ ...line, isOwn: line.member === reader }));
  }

  say(member: number, typed: string): void {
    const { name, isOrganiser, isSilenced } = this.store.members.get(member);
    const line = { name, words: chatLine(typed), isOrganiser };
    insist(!isSilenced, onlineText.silenced);
    const rate = this.rates.get(member) ?? new RateLimit(LIMITS.chat);
    this.rates.set(member, rate);
    rate.take();
    this.lines = [...this.lines, { ...line, member }].slice(-LIMITS.chatKept);
    this.present.tellAll({ type: 'said', ...line });
    this.present.lobbyChanged();
  }

  /** The room of a game between these members. */
  roomFor(runner: Runner<GameTypes>, players: readonly number[]): Room<GameTypes> {
    const { members } = this.store;
    const room = new Room(runner, (seat) => !members.get(players[seat]).isSilenced);
    room.isOrganiser = (seat) => members.get(players[seat]).isOrganiser;
    return room;
  }

  /** Whether one member may challenge the other. */
  allowsContact(from: number, to: number): boolean {
    return from !== to;
  }

  /** Throws a `Refusal` unless one member may challenge the other. */
  checkContact(from: number, to: number): void {
    insist(this.allowsContact(from, to), clubText.notYourself);
  }

  /** Takes a member's lines off every screen. */
  hideAllOf(member: number): void {
    this.lines = this.lines.filter((line) => line.member !== member);
  }
}
