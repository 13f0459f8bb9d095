import { clamp } from '../../basics';
import { onKey, type KeyRow } from './key-table';
import type { Input } from './keymap';
import type { Cancel, Shell } from './shell';
import { keysText } from './text';

/** Steps through the frames of one move. */
export class Animator {
  /** Undefined when nothing moves. */
  frame: number | undefined;
  private cancel: Cancel | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly onEnd: () => void,
  ) {}

  start(durations: readonly number[]): void {
    const show = (frame: number): void => {
      this.frame = frame;
      if (frame === durations.length) this.finish();
      else this.cancel = this.shell.after(durations[frame], () => show(frame + 1));
    };
    this.stop();
    show(0);
  }

  /** Skips to the end. */
  finish(): void {
    if (this.frame === undefined) return;
    this.stop();
    this.onEnd();
  }

  stop(): void {
    this.cancel?.();
    this.frame = this.cancel = undefined;
  }
}

const PAUSES_MS = [2000, 1000, 500, 150, 0];
const NORMAL_SPEED = 2;

/** The pause between the moves of a game that plays by itself, and the keys that change it. */
export class Pace {
  private speed = NORMAL_SPEED;
  private cancel: Cancel | undefined;

  constructor(
    private readonly shell: Shell,
    public paused: boolean,
  ) {}

  /** At top speed there is no time for animations. */
  get isHurried(): boolean {
    return !this.paused && this.speed === PAUSES_MS.length - 1;
  }

  schedule(step: () => void): void {
    this.stop();
    if (!this.paused) this.cancel = this.shell.after(PAUSES_MS[this.speed], step);
  }

  stop(): void {
    this.cancel?.();
    this.cancel = undefined;
  }

  /** `changed` is called after each of these keys. */
  keys(changed: () => void): KeyRow[] {
    const toggle = (): void => {
      this.paused = !this.paused;
      changed();
    };
    const adjust = ({ command }: Input): void => {
      this.speed = clamp(this.speed + (command === 'faster' ? 1 : -1), 0, PAUSES_MS.length - 1);
      changed();
    };
    return [
      onKey('space', this.paused ? keysText.resume : keysText.pause, toggle),
      onKey('faster slower', keysText.speed(this.speed + 1), adjust, !this.paused),
    ];
  }
}
