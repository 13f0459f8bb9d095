import { clamp } from '../../basics';
import { keyLabel, type Input, type KeyHint } from './keymap';
import type { Cancel, Shell } from './shell';
import { keysText } from './text';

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

  press({ key, command }: Input): boolean {
    if (key === 'space') this.paused = !this.paused;
    else if (command === 'faster' || command === 'slower')
      this.speed = clamp(this.speed + (command === 'faster' ? 1 : -1), 0, PAUSES_MS.length - 1);
    else return false;
    return true;
  }

  hints(): KeyHint[] {
    const toggle: KeyHint = [
      keyLabel('space'),
      this.paused ? keysText.resume : keysText.pause,
      { key: 'space' },
    ];
    const [keys, speed] = this.shell.keyRow(['faster', 'slower'], keysText.speed(this.speed + 1));
    return this.paused ? [toggle] : [toggle, [keys, speed]];
  }
}
