import { clamp } from '../../core/numbers';
import type { GameTypes } from '../../core/rules';
import { keysText } from '../../text/keys';
import { keyLabel, type Input, type KeyHint } from '../../ui/keymap';
import type { Cancel, Shell } from './shell';

const PAUSES_MS = [2000, 1000, 500, 150, 0];
const NORMAL_SPEED = 2;
const SPEED_KEYS: Record<string, number> = { '+': 1, '=': 1, '-': -1 };

/** The clock of a game that plays by itself, watched or replayed. */
export class Pace<G extends GameTypes> {
  private speed = NORMAL_SPEED;
  private cancel: Cancel | undefined;

  constructor(
    private readonly shell: Shell<G>,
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

  press({ key }: Input): boolean {
    if (key === 'space') this.paused = !this.paused;
    else if (key in SPEED_KEYS) this.speed = clamp(this.speed + SPEED_KEYS[key], 0, PAUSES_MS.length - 1);
    else return false;
    return true;
  }

  hints(): KeyHint[] {
    const toggle: KeyHint = [keyLabel('space'), this.paused ? keysText.resume : keysText.pause];
    return this.paused ? [toggle] : [toggle, ['+-', keysText.speed(this.speed + 1)]];
  }
}
