import { Listeners, orRefusal, Queue, Refusal, type Listener, type Text } from '../basics';
import { needsCpu, openSession, runningSeat, spentWhileClosed, stateOf, step, withTimeSpent } from '../game';
import type { Announcement, Event, GameTypes, Match, Seat, Session, Step, Timing } from '../game';
import { cancellable, cpuAction, type Thinker } from './thinker';
import { REAL_TIME, Timekeeper, type TimeSource } from './timekeeper';

/** The most network delay that is refunded to a player's clock on each move. */
const MOST_DELAY_MS = 1000;

export type News<G extends GameTypes> =
  | Announcement<G>
  | { readonly type: 'thinking' }
  /** The CPU gave no answer. `resume` asks again. */
  | { readonly type: 'failed'; readonly reason: Text };

/** What the runner needs to know of a handle. */
interface Holder {
  readonly ownSeat: Seat | undefined;
  delay(): number;
}

export interface RunnerOptions<G extends GameTypes> {
  readonly thinker: Thinker;
  readonly time?: TimeSource;
  /** Acts for the CPU in place of `cpuAction`. */
  readonly cpu?: typeof cpuAction<G>;
  /** Awaited before anyone hears of a change. A `Refusal` from it turns the event down. */
  save?(match: Match<G>, before: Match<G>): Promise<void>;
  /** Set for a guest's copy of a game, which takes its events and their timing from the host. */
  readonly isCopy?: boolean;
  /** Gets what a listener throws. */
  onError?(error: unknown): void;
}

/** Owns a running game: its session, its CPUs and its clock. People reach it through `attach`. */
export class Runner<G extends GameTypes> {
  session: Session<G>;
  private readonly listeners: Listeners<News<G>>;
  /** The handles that are attached. */
  readonly holders = new Set<Holder>();
  private readonly events = new Queue();
  private readonly timekeeper: Timekeeper;
  private paused = true;
  private question: AbortController | undefined;

  constructor(
    match: Match<G>,
    readonly options: RunnerOptions<G>,
  ) {
    const { time = REAL_TIME, onError } = options;
    this.session = openSession(match);
    this.listeners = new Listeners(onError);
    this.timekeeper = new Timekeeper(time);
    const { clock } = match;
    const { timeControl } = match.policy;
    this.timekeeper.reset(match, clock && timeControl && spentWhileClosed(clock, timeControl, time.now()));
  }

  get match(): Match<G> {
    return this.session.match;
  }

  /** The time that the player to move has used since the clock last changed. */
  get timing(): Timing {
    return this.timekeeper.read();
  }

  /** The match with the running clock brought up to date. */
  get matchNow(): Match<G> {
    return withTimeSpent(this.match, this.timing);
  }

  get isThinking(): boolean {
    return this.question !== undefined;
  }

  /** Whether an event is being saved, or waits for its turn. */
  get isBusy(): boolean {
    return this.events.length > 0;
  }

  listen(listener: Listener<News<G>>): () => void {
    return this.listeners.add(listener);
  }

  /** Takes events one at a time. Resolves once this one is saved and announced, or rejects with a `Refusal`. */
  async submit(untimed: Event<G>): Promise<void> {
    const { save, isCopy } = this.options;
    const timing = this.match.clock && !isCopy ? this.timingLessDelay() : untimed.timing;
    const arrivedAt = this.match;
    if (!save) return this.commit(step(this.session, { ...untimed, timing }));
    return this.events.add(async () => {
      // An event that waited behind a change of the clock is timed from that change.
      const isStale = timing && !isCopy && this.match.clock !== arrivedAt.clock;
      const next = step(this.session, { ...untimed, timing: isStale ? this.timingLessDelay() : timing });
      if (next.session.match !== this.match) await save(next.session.match, this.match);
      this.commit(next);
    });
  }

  /** Runs `job` on the match between two events, so that what it saves cannot replace a newer save. */
  withMatch<T>(job: (match: Match<G>) => Promise<T>): Promise<T> {
    return this.events.add(() => job(this.matchNow));
  }

  /** Resolves once every event has been dealt with. */
  settled(): Promise<void> {
    return this.events.drained();
  }

  /** Lets the CPU think and the clock run. A runner starts paused, so that its listeners miss nothing. */
  resume(): void {
    this.paused = false;
    this.timekeeper.run(this.match, {
      grace: () => this.delay,
      expire: () => this.expire(),
      redate: () => void orRefusal(this.withMatch(async (now) => this.options.save?.(now, this.match))),
    });
    if (!this.question && needsCpu(this.session)) void this.askCpu();
  }

  /** Stops the CPU and a clock that counts minutes. A clock that counts days runs on. */
  pause(): void {
    this.paused = true;
    this.timekeeper.stop();
    this.cancelQuestion();
  }

  /** Lets the CPU play until it is a person's turn or the game is over. */
  async playOn(): Promise<void> {
    await this.settled();
    return new Promise((resolve, reject) => {
      this.resume();
      if (!needsCpu(this.session)) return resolve();
      const stop = this.listen((news) => {
        if (news.type !== 'failed' && needsCpu(this.session)) return;
        stop();
        if (news.type === 'failed') reject(new Refusal(news.reason));
        else resolve();
      });
    });
  }

  /** The delay of the link of the player whose clock is running. */
  private get delay(): number {
    const seat = runningSeat(this.match);
    const delays = [...this.holders].map((holder) => (holder.ownSeat === seat ? holder.delay() : 0));
    return Math.min(MOST_DELAY_MS, Math.max(0, ...delays));
  }

  private timingLessDelay(): Timing {
    const { spent, now } = this.timing;
    return { spent: Math.max(0, Math.round(spent - this.delay)), now };
  }

  private expire(): void {
    const seat = runningSeat(this.match);
    if (seat === null || this.options.isCopy || this.isBusy) return;
    void orRefusal(this.submit({ type: 'flag', seat, at: this.match.played }));
  }

  private commit({ session, announcement }: Step<G>): void {
    const { event } = announcement;
    if (event.type === 'load') this.timekeeper.reset(session.match, event.timing?.spent);
    else if (session.match.clock !== this.match.clock) this.timekeeper.reset(session.match);
    this.session = session;
    this.cancelQuestion();
    this.listeners.tell(announcement);
    if (!this.paused) this.resume();
  }

  private cancelQuestion(): void {
    this.question?.abort();
    this.question = undefined;
  }

  private async askCpu(): Promise<void> {
    const { session, match } = this;
    const { signal } = (this.question = new AbortController());
    const { cpu = cpuAction, thinker } = this.options;
    const answer = orRefusal(cpu(cancellable(thinker, signal), session));
    this.listeners.tell({ type: 'thinking' });
    const action = await answer;
    if (signal.aborted) return;
    const stamp = { seat: stateOf(match).turn ?? 0, at: match.played };
    const failure =
      action instanceof Refusal ? action : await orRefusal(this.submit({ ...action, ...stamp }));
    if (!failure || signal.aborted) return;
    this.question = undefined;
    this.listeners.tell({ type: 'failed', reason: failure.text });
  }
}
