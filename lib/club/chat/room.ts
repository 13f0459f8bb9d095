import type { RunningGame } from '../../app';
import type { Text } from '../../basics';
import { opponent, type Event, type GameTypes, type Seat } from '../../game';
import { Room, type Entry, type Visit } from '../../online/room';
import type { ChatLine, Runner } from '../../runner';
import type { Blocks } from './blocks';
import type { ChatLog, StoredLine } from './log';

/** What a room needs of `ClubChat`. */
interface RoomChat {
  readonly log: ChatLog;
  readonly blocks: Blocks;
  readonly visitedRooms: Set<ClubRoom>;
  readonly note: Text;
  speaker(member: number): { readonly isOrganiser: boolean };
  keep(member: number, game: string, words: string): StoredLine;
  checkContact(from: number, to: number): void;
}

/** A game's room in the club, where chat is stored, and blocks and the organisers' decisions hold. */
export class ClubRoom extends Room<GameTypes> {
  declare chat: readonly (ChatLine & StoredLine)[];

  constructor(
    runner: Runner<GameTypes>,
    private readonly players: readonly number[],
    private readonly club: RoomChat,
  ) {
    super(runner);
    // Otherwise all the stored lines would be told again as new ones.
    this.heard.fill(club.log.lastNumber);
  }

  override enter(seat?: Seat, entry?: Entry): RunningGame<GameTypes> & { link: Visit<GameTypes> } {
    const { club, players } = this;
    // An empty room is not told of deleted lines, so it reads its chat anew.
    if (this.visits.size === 0)
      this.chat = club.log
        .latest(this.game)
        .map((line) => ({ ...line, by: players.indexOf(line.member) as Seat }));
    club.visitedRooms.add(this);
    const running = super.enter(seat, entry);
    running.link.isOrganiser = (speaker) => club.speaker(players[speaker]).isOrganiser;
    running.link.chatNote = () => club.note;
    return running;
  }

  override leave(visit: Visit<GameTypes>, onPurpose: boolean): void {
    super.leave(visit, onPurpose);
    if (this.visits.size === 0) this.club.visitedRooms.delete(this);
  }

  override shows(line: ChatLine, visit: Visit<GameTypes>): boolean {
    const reader = visit.seat === undefined ? visit.entry.member : this.players[visit.seat];
    const isBlocked = reader !== undefined && this.club.blocks.has(reader, this.players[line.by]);
    return !isBlocked && super.shows(line, visit);
  }

  takeOff(isGone: (line: StoredLine) => boolean): void {
    if (!this.chat.some(isGone)) return;
    this.chat = this.chat.filter((line) => !isGone(line));
    this.tell({ type: 'deleted' });
  }

  protected override newLine(by: Seat, words: string): ChatLine {
    return { ...this.club.keep(this.players[by], this.game, words), by };
  }

  protected override async submit(event: Event<GameTypes>): Promise<void> {
    const { players } = this;
    if (event.type === 'rematch') this.club.checkContact(players[event.seat], players[opponent(event.seat)]);
    await super.submit(event);
  }

  /** A game and its rematches share one chat. */
  private get game(): string {
    return this.runner.match.id.split('.')[0];
  }
}
