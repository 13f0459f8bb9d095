import { puzzleOf, stateOf, triedMoves, type Match } from '../game/match';
import { isCpu, isHuman } from '../game/player';
import { Refusal } from '../basics/refusal';
import type { GameTypes } from '../game/rules';
import type { Seat } from '../game/seat';
import {
  nextTasks,
  openSession,
  step,
  type Action,
  type Announcement,
  type Event,
  type Session,
  type Step,
  type Task,
} from '../game/session';
import { sessionText as text } from '../game/text';
import type { Text } from '../basics/text';
import type { Link, LinkNews } from './link';
import { think, type Thinker } from './thinker';

export type News<G extends GameTypes> =
  | Announcement<G>
  | LinkNews
  /** The whole session was swapped, as when a host sends its game again. */
  | { readonly type: 'replaced' }
  | { readonly type: 'thinking' }
  /** The CPU gave no answer. `resume` asks again. */
  | { readonly type: 'failed'; readonly reason: Text };

export type Listener<G extends GameTypes> = (news: News<G>) => void;

/** Owns a running game: it carries out the effects of each step. All else only listens, and sends it events. */
export class Runner<G extends GameTypes> {
  session: Session<G>;
  link: Link<G> | undefined;
  private readonly listeners = new Set<Listener<G>>();
  private paused = true;
  private awaited: Promise<unknown> | undefined;

  constructor(
    match: Match<G>,
    private readonly thinker: Thinker,
  ) {
    this.session = openSession(match);
  }

  get match(): Match<G> {
    return this.session.match;
  }

  /** The seat that this keyboard speaks for now, if a person here has one. */
  get ownSeat(): Seat | undefined {
    const { players } = this.match;
    const seats = [stateOf(this.match).turn ?? 0, 0, 1] as const;
    return seats.find((seat) => seat in players && isHuman(players[seat]));
  }

  /** Whether the next event is the CPU's: its move, or a verdict. */
  get needsCpu(): boolean {
    return nextTasks(this.session).some(
      (task) => task.type !== 'prompt' || isCpu(this.match.players[task.seat]),
    );
  }

  get isThinking(): boolean {
    return this.awaited !== undefined;
  }

  /** Listeners hear news in the order in which they came. Returns a way to stop listening. */
  listen(listener: Listener<G>): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  announce(news: News<G>): void {
    for (const listener of [...this.listeners]) listener(news);
  }

  /** Does what the person at this keyboard wants, or throws a `Refusal`. */
  act(action: Action<G>): void {
    if (this.link && this.ownSeat === undefined) throw new Refusal(text.onlyWatching);
    const event = { ...action, seat: this.ownSeat ?? 0, at: this.match.played };
    const next = this.check(event);
    if (this.link) this.link.relay(event);
    else this.carryOut(next);
  }

  /** What an event would do, without doing it. Throws a `Refusal`. */
  check(event: Event<G>): Step<G> {
    const next = step(this.session, event);
    const [first] = next.effects;
    if (first.type === 'refused') throw new Refusal(first.reason);
    return next;
  }

  /** Takes an event from a CPU or a connection. A refusal is announced. */
  dispatch(event: Event<G>): void {
    this.carryOut(step(this.session, event));
  }

  replace(session: Session<G>): void {
    this.session = session;
    this.announce({ type: 'replaced' });
  }

  /** Lets the CPU think. A runner starts paused, so that its listeners miss nothing. */
  resume(): void {
    this.paused = false;
    for (const task of nextTasks(this.session)) this.perform(task);
  }

  /** Holds the CPU back, as while a move is shown. People and connections still play. */
  pause(): void {
    this.paused = true;
    this.awaited = undefined;
  }

  /** Lets the CPU play until it is a person's turn or the game is over. */
  playOn(): Promise<void> {
    return new Promise((resolve, reject) => {
      if (!this.needsCpu) return resolve();
      const stop = this.listen((news) => {
        if (news.type !== 'failed' && this.needsCpu) return;
        stop();
        if (news.type === 'failed') reject(new Refusal(news.reason));
        else resolve();
      });
      this.resume();
    });
  }

  private carryOut({ session, effects }: Step<G>): void {
    this.session = session;
    for (const effect of effects) {
      if ('event' in effect) this.announce(effect);
      // A listener may have sent an event of its own, which makes this step's tasks stale.
      else if (this.session === session) this.perform(effect);
    }
  }

  private perform(task: Task): void {
    if (task.type === 'cancel') this.awaited = undefined;
    else if (!this.paused && !this.awaited && this.needsCpu) this.askCpu();
  }

  private cpuAction(seat: Seat): Promise<Action<G>> {
    const { thinker, match, session } = this;
    const puzzle = puzzleOf(match);
    const play = (move: G['move']): Action<G> => ({ type: 'move', move });
    if (!puzzle)
      return think(thinker, match, 'chooseMove', stateOf(match), match.players[seat].kind).then(play);
    // A puzzle's defence is that of its solution, so that the solution can be played as it is printed.
    if (session.verdict)
      return think(thinker, match, 'solution', puzzle, triedMoves(match)).then(([move]) => play(move));
    return think(thinker, match, 'judgeTry', puzzle, triedMoves(match)).then((verdict) => ({
      type: 'verdict',
      verdict,
    }));
  }

  private askCpu(): void {
    const { match } = this;
    const seat = stateOf(match).turn ?? 0;
    const answer = this.cpuAction(seat);
    const unlessCancelled = (outcome: () => void): void => {
      if (this.awaited !== answer) return;
      this.awaited = undefined;
      outcome();
    };
    this.awaited = answer;
    answer.then(
      (action) => unlessCancelled(() => this.dispatch({ ...action, seat, at: match.played })),
      ({ text: reason }: Refusal) => unlessCancelled(() => this.announce({ type: 'failed', reason })),
    );
    this.announce({ type: 'thinking' });
  }
}
