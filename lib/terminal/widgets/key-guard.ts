// Every guard against a key or a click that comes too soon or too late is in this file.
import type { Input } from './keymap';

/** A person needs about this long to notice a change on the screen. */
const REACTION_MS = 1000;
const DOUBLE_CLICK_MS = 500;
/** A finger that touches the screen twice within this time has only trembled. */
const TREMBLE_MS = 200;
/** Far more than anyone types ahead; a remote terminal could send keys without end. */
const MOST_TYPED_AHEAD = 10_000;

interface Stopwatch {
  now(): number;
}

/**
 * A timer that runs for a moment after an unexpected change on the screen, such as a menu opening over the
 * board. A key pressed meanwhile was meant for the previous screen.
 */
export class ReactionTime {
  private startedAt = -Infinity;

  constructor(private readonly stopwatch: Stopwatch) {}

  get isRunning(): boolean {
    return this.stopwatch.now() - this.startedAt < REACTION_MS;
  }

  start(): this {
    this.startedAt = this.stopwatch.now();
    return this;
  }

  cancel(): void {
    this.startedAt = -Infinity;
  }
}

/** Stands between the terminal and the scenes: it keeps the keys typed ahead, and drops those pressed by habit. */
export class KeyGuard {
  /** Whether the last click came where no pointer was hovering, as a finger's does. It may have missed its place. */
  wasTap = false;
  private readonly typedAhead: Input[] = [];
  private isHolding = false;
  private ignoreEnterUntil = -Infinity;
  private lastClick = { x: NaN, y: NaN, at: -Infinity, ignoresFor: 0 };
  private pointer = { x: NaN, y: NaN };

  constructor(private readonly stopwatch: Stopwatch) {}

  /** A new `ReactionTime`, not yet started. */
  reactionTime(): ReactionTime {
    return new ReactionTime(this.stopwatch);
  }

  /**
   * The original games needed Enter after each digit, and players may still press it. If the next key is Enter,
   * it is dropped: within `REACTION_MS`, or at any time with `howeverLate`.
   */
  ignoreNextEnter({ howeverLate = false } = {}): void {
    this.ignoreEnterUntil = howeverLate ? Infinity : this.stopwatch.now() + REACTION_MS;
  }

  /** Takes `ignoreNextEnter` back. */
  acceptNextEnter(): void {
    this.ignoreEnterUntil = -Infinity;
  }

  /** Keeps all keys from now on, until they are released. */
  holdKeys(): void {
    this.isHolding = true;
  }

  /** Lets the keys go through that a scene put off by answering `later`. */
  releaseHeldKeys(): void {
    this.isHolding = false;
  }

  /** Drops the keys that a scene put off, for when they have lost their meaning. */
  discardHeldKeys(): void {
    if (this.isHolding) this.discardAllKeys();
  }

  discardAllKeys(): void {
    this.typedAhead.length = 0;
    this.isHolding = false;
  }

  add(input: Input): void {
    if (this.typedAhead.length < MOST_TYPED_AHEAD) this.typedAhead.push(input);
  }

  /** Puts back the key that `next` gave, and keeps it and all that follow until they are released. */
  hold(input: Input): void {
    this.typedAhead.unshift(input);
    this.isHolding = true;
  }

  /** The next key to act on, if there is one and keys are not being held. */
  next(): Input | undefined {
    const input = this.isHolding ? undefined : this.typedAhead.shift();
    if (!input) return undefined;
    const isHabit = input.key === 'enter' && this.stopwatch.now() < this.ignoreEnterUntil;
    this.acceptNextEnter();
    return isHabit ? this.next() : input;
  }

  notePointer(x: number, y: number): void {
    this.pointer = { x, y };
  }

  /** False for the second half of a double click, which may land a column away from the first. */
  acceptsClick(x: number, y: number): boolean {
    const [last, at] = [this.lastClick, this.stopwatch.now()];
    if (last.y === y && Math.abs(last.x - x) <= 1 && at - last.at < last.ignoresFor) return false;
    this.lastClick = { x, y, at, ignoresFor: DOUBLE_CLICK_MS };
    this.wasTap = this.pointer.x !== x || this.pointer.y !== y;
    return true;
  }

  /** For a click that people repeat on purpose, such as one that steps or turns a piece. */
  expectAnotherClick(): void {
    this.lastClick.ignoresFor = TREMBLE_MS;
  }
}
