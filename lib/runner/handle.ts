import { insist, Listeners, orRefusal, type Listener, type Text } from '../basics';
import { needsCpu, opponent, peopleSeats, seenFrom, sessionText as text, stateOf, step } from '../game';
import type { Action, Event, GameTypes, Match, Seat, Session } from '../game';
import type { News, Runner } from './runner';
import { REAL_TIME, type TimeSource } from './timekeeper';

/** Where a handle's events go. It rejects with a `Refusal` if one is turned down. */
export type Sender<G extends GameTypes> = (event: Event<G>) => Promise<void>;

export type HandleNews<G extends GameTypes> =
  | News<G>
  /** This handle's last action is no longer under way. With a `reason`, it was turned down. */
  | { readonly type: 'answered'; readonly reason?: Text };

/** How one screen or connection follows a running game, and acts for its seats. */
export class Handle<G extends GameTypes> {
  /** The network round trip to this handle's player, in milliseconds. It is not charged to their clock. */
  delay = (): number => 0;
  private readonly listeners: Listeners<HandleNews<G>>;
  private readonly stopListening: () => void;
  private view: { readonly of: Match<G>; readonly match: Match<G> } | undefined;
  private underWay: Promise<void> | undefined;

  constructor(
    private readonly runner: Runner<G>,
    readonly ownSeats: readonly Seat[],
    private readonly send: Sender<G>,
  ) {
    this.listeners = new Listeners(runner.options.onError);
    this.stopListening = runner.listen((news) => this.listeners.tell(news));
  }

  get session(): Session<G> {
    return this.runner.session;
  }

  /** The game as its holder sees it. */
  get match(): Match<G> {
    const { match } = this.runner;
    if (this.view?.of !== match) this.view = { of: match, match: seenFrom(match, this.ownSeats) };
    return this.view.match;
  }

  get matchNow(): Match<G> {
    return seenFrom(this.runner.matchNow, this.ownSeats);
  }

  /** The seat that this handle acts for now: the seat to move if it owns that, and otherwise its first seat. */
  get ownSeat(): Seat | undefined {
    const { turn } = stateOf(this.runner.match);
    return this.ownSeats.find((seat) => seat === turn) ?? this.ownSeats[0];
  }

  /** The open request, if it is the holder's to answer. */
  get question(): Session<G>['request'] {
    const { request } = this.session;
    return request && this.ownSeats.includes(opponent(request.by)) ? request : undefined;
  }

  /** The time by which the game's clock runs. */
  get time(): TimeSource {
    return this.runner.options.time ?? REAL_TIME;
  }

  get needsCpu(): boolean {
    return needsCpu(this.session);
  }

  get isThinking(): boolean {
    return this.runner.isThinking;
  }

  /** Whether the holder's last action is still being saved, or is on its way to the host. */
  get isWaiting(): boolean {
    return this.underWay !== undefined;
  }

  /** True for the only handle on an offline game, where a pause keeps nobody else waiting. */
  get mayPause(): boolean {
    const { holders, match } = this.runner;
    return holders.size === 1 && holders.has(this) && !match.policy.online;
  }

  /** Listening ends with `detach`, if not before. */
  listen(listener: Listener<HandleNews<G>>): () => void {
    return this.listeners.add(listener);
  }

  /** Throws a `Refusal` if the rules forbid the action, and otherwise gives its event, without sending it. */
  check(action: Action<G>): Event<G> {
    insist(this.ownSeats.length > 0 || this.mayPause, text.onlyWatching);
    const { question, session } = this;
    const answers = question && (action.type === 'yes' || action.type === 'no');
    const seat = answers ? opponent(question.by) : (this.ownSeat ?? 0);
    const event = { ...action, seat, at: session.match.played };
    step(session, event);
    return event;
  }

  /** Throws as `check` does. An action that is turned down later is `answered` with the reason. */
  act(action: Action<G>): void {
    const { session } = this;
    const event = this.check(action);
    const sent: Promise<void> = orRefusal(this.send(event))
      .finally(() => this.underWay === sent && (this.underWay = undefined))
      .then((refusal) => this.listeners.tell({ type: 'answered', reason: refusal?.text }));
    // Without a save or a host to wait for, `send` has already changed the session, so nothing is pending.
    if (this.session === session) this.underWay = sent;
  }

  withMatch<T>(job: (match: Match<G>) => Promise<T>): Promise<T> {
    return this.runner.withMatch((match) => job(seenFrom(match, this.ownSeats)));
  }

  /** Resolves once the holder's actions have been answered. */
  async settled(): Promise<void> {
    while (this.underWay) await this.underWay;
  }

  /** Waits for `settled`, and then lets the CPU play until it is a person's turn or the game is over. */
  async playOn(): Promise<void> {
    await this.settled();
    await this.runner.playOn();
  }

  /** Does nothing unless the holder is the game's sole owner. */
  pause(): void {
    if (this.mayPause) this.runner.pause();
  }

  resume(): void {
    this.runner.resume();
  }

  detach(): void {
    this.pause();
    this.stopListening();
    this.runner.holders.delete(this);
  }
}

/** A handle on `seats`, by default those of all the people. A watcher has none. */
export function attach<G extends GameTypes>(
  runner: Runner<G>,
  seats: readonly Seat[] = peopleSeats(runner.match),
  send: Sender<G> = (event) => runner.submit(event),
): Handle<G> {
  const handle = new Handle(runner, seats, send);
  runner.holders.add(handle);
  if (!handle.mayPause) runner.resume();
  return handle;
}
