import type { NumberedLine } from '../../app';
import { insist, type Text } from '../../basics';
import { DAY, MINUTE, type GameTypes } from '../../game';
import { chatLine, LIMITS, RateLimit } from '../../online/limits';
import type { Room } from '../../online/room';
import { CHAT_HISTORY, type Runner } from '../../runner';
import type { Presences } from '../presences';
import type { Store } from '../store/store';
import { clubText } from '../text';
import { Blocks } from './blocks';
import { CHAT_LIMITS } from './limits';
import { ChatLog, type StoredLine } from './log';
import { Reports } from './reports';
import { ClubRoom } from './room';
import { clubChatText as text } from './text';

const EXPIRE_EVERY_MS = 10 * MINUTE;

/** The chat of the lobby and of the games: who may speak, and who is shown what. */
export class ClubChat {
  readonly log: ChatLog;
  readonly blocks: Blocks;
  readonly reports: Reports;
  /** The rooms that someone is in. */
  readonly visitedRooms = new Set<ClubRoom>();
  private lobbyLines: readonly StoredLine[];
  private readonly rates = new Map<number, { readonly burst: RateLimit; readonly day: RateLimit }>();
  private readonly expiry: NodeJS.Timeout;

  constructor(
    private readonly store: Store,
    private readonly present: Presences,
  ) {
    const { db } = store;
    this.log = new ChatLog(db);
    this.blocks = new Blocks(db);
    this.reports = new Reports(db);

    this.lobbyLines = this.log.latest(null);
    // What a full disk keeps from being deleted goes the next time.
    const expire = (): void => void this.expire().catch(() => undefined);
    this.expiry = setInterval(expire, EXPIRE_EVERY_MS).unref();
    expire();
  }

  get isOn(): boolean {
    return this.store.facts.chat === 'on';
  }

  /** What members are told where they type. */
  get note(): Text {
    return this.isOn ? text.kept(CHAT_LIMITS.days) : text.isOff;
  }

  speaker(member: number): { readonly name: string; readonly isOrganiser: boolean } {
    const { name, isOrganiser } = this.store.members.get(member);
    return { name, isOrganiser };
  }

  /** The lobby's last lines, less those of members whom the reader has blocked. */
  linesFor(reader: number, most = CHAT_HISTORY): (NumberedLine & { readonly member: number })[] {
    return this.lobbyLines
      .filter(({ member }) => !this.blocks.has(reader, member))
      .slice(-most)
      .map(({ number, member, words }) => ({
        number,
        member,
        words,
        isOwn: member === reader,
        ...this.speaker(member),
      }));
  }

  say(member: number, typed: string): void {
    const { present } = this;
    const line = this.keep(member, null, chatLine(typed));
    this.lobbyLines = [...this.lobbyLines, line].slice(-CHAT_HISTORY);
    const news = { type: 'said', words: line.words, ...this.speaker(member) } as const;
    for (const reader of new Set([...present.all].map((presence) => presence.member)))
      if (!this.blocks.has(reader, member)) present.tell(reader, news);
    present.lobbyChanged();
  }

  /** Stores a line of a game, or with null of the lobby. Throws a `Refusal` if the member may not say it. */
  keep(member: number, game: string | null, words: string): StoredLine {
    const { isOrganiser, isSilenced, isRemoved } = this.store.members.get(member);
    insist(!isRemoved, clubText.youWereRemoved);
    insist(!isSilenced, text.silenced);
    insist(this.isOn || (isOrganiser && game === null), text.isOff);
    const rates = this.rates.get(member) ?? {
      burst: new RateLimit(LIMITS.chat),
      day: new RateLimit(CHAT_LIMITS.linesOfMember),
    };
    this.rates.set(member, rates);
    rates.burst.take();
    insist(rates.day.allows(), text.tooManyLines(CHAT_LIMITS.linesOfMember.count));
    return this.log.add(member, game, words);
  }

  /** The room of a game between these members. */
  roomFor(runner: Runner<GameTypes>, players: readonly number[]): Room<GameTypes> {
    return new ClubRoom(runner, players, this);
  }

  /** Whether one member may challenge the other. */
  allowsContact(from: number, to: number): boolean {
    return from !== to && !this.blocks.has(from, to) && !this.blocks.has(to, from);
  }

  /** Throws a `Refusal` unless one member may challenge the other. */
  checkContact(from: number, to: number): void {
    const { name } = this.speaker(to);
    insist(from !== to, clubText.notYourself);
    insist(!this.blocks.has(from, to), text.youBlocked(name));
    insist(!this.blocks.has(to, from), text.takesNoChallenge(name));
  }

  /** Takes lines off every screen. They stay in the organisers' record. */
  hide(numbers: readonly number[]): void {
    for (const number of numbers) this.log.hideLine(number);
    this.takeOff(({ number }) => numbers.includes(number));
  }

  /** The same for all of a member's lines. */
  hideAllOf(member: number): void {
    this.log.hideAllOf(member);
    this.takeOff((line) => line.member === member);
  }

  /** Deletes a member's lines, and the blocks and reports by them and of them. */
  erase(member: number): void {
    for (const part of [this.log, this.blocks, this.reports]) part.erase(member);
    this.takeOff((line) => line.member === member);
  }

  close(): void {
    clearInterval(this.expiry);
  }

  private async expire(): Promise<void> {
    const date = Date.now() - CHAT_LIMITS.days * DAY;
    if (!this.log.hasOlder(date)) return;
    do await this.store.db.together(() => this.log.deleteSomeOlder(date));
    while (this.log.hasOlder(date));
    this.takeOff(({ at }) => at < date);
  }

  private takeOff(isGone: (line: StoredLine) => boolean): void {
    this.store.db.afterCommit(() => {
      this.lobbyLines = this.log.latest(null);
      this.present.lobbyChanged();
      for (const room of this.visitedRooms) room.takeOff(isGone);
    });
  }
}
