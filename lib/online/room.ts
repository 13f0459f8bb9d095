import type { RunningGame } from '../app';
import { insist } from '../basics';
import { opponent, sessionText, type Event, type GameTypes, type Seat } from '../game';
import { attach, Link, type ChatLine, type LinkNews, type Runner } from '../runner';
import { chatLine, LIMITS, RateLimit, type Rate } from './limits';
import { onlineText as text } from './text';

/** Watchers who come and go are counted this often at most, so that they cannot flood the players. */
const COUNT_EVERY_MS = 250;

const perSeat = (rate: Rate): RateLimit[] => [new RateLimit(rate), new RateLimit(rate)];

/** The players and watchers of one running game, with their chat and rate limits. Hosts and the club use it. */
export class Room<G extends GameTypes> {
  readonly visits = new Set<Visit<G>>();
  chat: readonly ChatLine[] = [];
  /** Called when a line has been said or heard. */
  onChat: (() => void) | undefined;
  /** Whose chat is marked as an organiser's. */
  isOrganiser: (seat: Seat) => boolean = () => false;
  /** For each seat, the number of the last line that has reached it. */
  private readonly heard = [0, 0];
  private readonly chatRate = perSeat(LIMITS.chat);
  private readonly requestRate = perSeat(LIMITS.requests);
  private counting: NodeJS.Timeout | undefined;

  constructor(
    readonly runner: Runner<G>,
    private readonly maySpeak: (seat: Seat) => boolean = () => true,
  ) {}

  get watchers(): number {
    return [...this.visits].filter(({ seat }) => seat === undefined).length;
  }

  isPresent(seat: Seat): boolean {
    return [...this.visits].some((visit) => visit.seat === seat);
  }

  /** The other player's lines that have not reached `seat`. */
  missedBy(seat: Seat): ChatLine[] {
    return this.chat.filter(({ number, by }) => number > this.heard[seat] && by !== seat);
  }

  /** Enters as a player, or without `seat` as a watcher. With `confirms`, chat is heard only after `noteHeard`. */
  enter(seat?: Seat, { confirms = false } = {}): RunningGame<G> & { link: Visit<G> } {
    const handle = attach(this.runner, seat === undefined ? [] : [seat], (event) => this.submit(event));
    const link = new Visit(this, seat, confirms);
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
    const words = chatLine(typed);
    insist(this.maySpeak(by), text.silenced);
    this.chatRate[by].take();
    // Lines are numbered by the current time, so that a restarted host does not reuse a number.
    const line = { number: Math.max(Date.now(), (this.chat.at(-1)?.number ?? 0) + 1), by, words };
    this.chat = [...this.chat, line].slice(-LIMITS.chatKept);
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

  private async submit(event: Event<G>): Promise<void> {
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

  constructor(
    private readonly room: Room<G>,
    readonly seat: Seat | undefined,
    private readonly confirms: boolean,
  ) {
    super(room.runner.options.onError);
    this.isOrganiser = (speaker) => room.isOrganiser(speaker);
  }

  get isUp(): boolean {
    return this.seat === undefined || this.room.isPresent(opponent(this.seat));
  }

  get watchers(): number {
    return this.room.watchers;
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
    if (news.type === 'said' && this.seat !== undefined && !this.confirms)
      this.room.noteHeard(this.seat, news.number);
    super.tell(news);
  }
}
