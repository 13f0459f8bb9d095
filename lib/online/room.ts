import type { RunningGame } from '../app';
import { insist } from '../basics';
import { opponent, sessionText, type Event, type GameTypes, type Seat } from '../game';
import { attach, CHAT_HISTORY, Link, type ChatLine, type LinkNews, type Runner } from '../runner';
import { chatLine, LIMITS, RateLimit, type Rate } from './limits';

/** Watchers who come and go are counted this often at most, so that they cannot flood the players. */
const COUNT_EVERY_MS = 250;

const perSeat = (rate: Rate): RateLimit[] => [new RateLimit(rate), new RateLimit(rate)];

export interface Entry {
  /** Whether chat counts as heard only after `noteHeard`. */
  readonly confirms?: boolean;
  /** Who it is, in a club. */
  readonly member?: number;
}

/** The players and watchers of one running game, with their chat and rate limits. Hosts use it, and the club extends it. */
export class Room<G extends GameTypes> {
  readonly visits = new Set<Visit<G>>();
  chat: readonly ChatLine[] = [];
  /** Called when a line has been said or heard. */
  onChat: (() => void) | undefined;
  /** For each seat, the number of the last line that has reached it. */
  protected readonly heard = [0, 0];
  private readonly chatRate = perSeat(LIMITS.chat);
  private readonly requestRate = perSeat(LIMITS.requests);
  private counting: NodeJS.Timeout | undefined;

  constructor(readonly runner: Runner<G>) {}

  get watchers(): number {
    return [...this.visits].filter(({ seat }) => seat === undefined).length;
  }

  isPresent(seat: Seat): boolean {
    return [...this.visits].some((visit) => visit.seat === seat);
  }

  /** The other player's lines that have not reached `seat`. */
  missedBy(seat: Seat): ChatLine[] {
    return this.chat
      .filter(({ number, by }) => number > this.heard[seat] && by !== seat)
      .slice(-LIMITS.chatKept);
  }

  /** A watcher is shown only what has been said since they came. */
  shows({ number }: ChatLine, visit: Visit<G>): boolean {
    return visit.seat !== undefined || number > visit.cameAfter;
  }

  /** Enters as a player, or without `seat` as a watcher. */
  enter(seat?: Seat, entry: Entry = {}): RunningGame<G> & { link: Visit<G> } {
    const handle = attach(this.runner, seat === undefined ? [] : [seat], (event) => this.submit(event));
    const link = new Visit(this, seat, entry);
    this.changeVisits(seat, () => this.visits.add(link));
    for (const line of seat === undefined ? [] : this.missedBy(seat)) link.tell({ type: 'said', ...line });
    return { handle, link };
  }

  leave(visit: Visit<G>, onPurpose: boolean): void {
    const { seat } = visit;
    if (!this.visits.has(visit)) return;
    const isLast = [...this.visits].every((other) => other === visit || other.seat !== seat);
    if (onPurpose && isLast && seat !== undefined) this.tell({ type: 'left', seat }, visit);
    this.changeVisits(seat, () => this.visits.delete(visit));
  }

  say(by: Seat, typed: string): void {
    const line = this.newLine(by, chatLine(typed));
    this.chat = [...this.chat, line].slice(-CHAT_HISTORY);
    this.tell({ type: 'said', ...line });
    this.onChat?.();
  }

  noteHeard(seat: Seat, number: number): void {
    this.heard[seat] = Math.max(this.heard[seat], Math.min(number, this.chat.at(-1)?.number ?? 0));
    this.onChat?.();
  }

  tell(news: LinkNews, except?: Visit<G>): void {
    for (const visit of [...this.visits]) if (visit !== except) visit.tell(news);
  }

  /** Throws a `Refusal`. */
  protected newLine(by: Seat, words: string): ChatLine {
    this.chatRate[by].take();
    // Lines are numbered by the current time, so that a restarted host does not reuse a number.
    return { number: Math.max(Date.now(), (this.chat.at(-1)?.number ?? 0) + 1), by, words };
  }

  protected async submit(event: Event<G>): Promise<void> {
    const asks = event.type === 'undo' || event.type === 'rematch' || event.type === 'draw';
    if (asks) this.requestRate[event.seat].take();
    await this.runner.submit(event);
  }

  private changeVisits(seat: Seat | undefined, change: () => void): void {
    const wasPresent = seat !== undefined && this.isPresent(seat);
    change();
    if (seat === undefined)
      this.counting ??= setTimeout(() => {
        this.counting = undefined;
        this.tell({ type: 'watchers' });
      }, COUNT_EVERY_MS).unref();
    else if (wasPresent !== this.isPresent(seat))
      for (const visit of [...this.visits]) if (visit.seat === opponent(seat)) visit.tell({ type: 'link' });
  }
}

/** One person's stay in a room. */
export class Visit<G extends GameTypes> extends Link {
  /** Further clean-up when the visit closes, such as closing a host's port. */
  afterClose: (() => Promise<void> | void) | undefined;
  /** The number of the last line that was said before this visit. */
  readonly cameAfter: number;

  constructor(
    private readonly room: Room<G>,
    readonly seat: Seat | undefined,
    readonly entry: Entry,
  ) {
    super(room.runner.options.onError);
    this.cameAfter = room.chat.at(-1)?.number ?? 0;
  }

  get isUp(): boolean {
    return this.seat === undefined || this.room.isPresent(opponent(this.seat));
  }

  get watchers(): number {
    return this.room.watchers;
  }

  get chat(): ChatLine[] {
    return this.room.chat.filter((line) => this.room.shows(line, this));
  }

  say(words: string): void {
    insist(this.seat !== undefined, sessionText.onlyWatching);
    this.room.say(this.seat, words);
  }

  async close(): Promise<void> {
    this.room.leave(this, true);
    await this.afterClose?.();
  }

  override tell(news: LinkNews): void {
    if (news.type === 'said' && this.seat !== undefined && !this.entry.confirms)
      this.room.noteHeard(this.seat, news.number);
    if (news.type !== 'said' || this.room.shows(news, this)) super.tell(news);
  }
}
