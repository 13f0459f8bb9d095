// How much of the club's one thread a member's screen may take.
import type { Device, InputEvent, Shell } from '../../terminal';
import { CLUB_LIMITS } from '../limits';

/** Input is handled this many events at a time, so that its cost can be measured before more is. */
const EVENTS_AT_ONCE = 8;
/** How far in the past `pausedUntil` may lie. This credit lets a few slow keys through after an idle time. */
const CREDIT_MS = 3000;

/** Queues a screen's input and hands it on in batches, pausing when it has used more than its share of the thread. */
export class InputPacer {
  private readonly waiting: InputEvent[] = [];
  private isPaused = false;
  /** Input is paused until this time, which limits a member to a tenth of the thread. */
  private pausedUntil = -Infinity;

  constructor(
    private readonly device: Pick<Device, 'now' | 'after'>,
    private readonly handle: (events: readonly InputEvent[]) => void,
  ) {}

  /** False if too many events are waiting already. */
  add(events: readonly InputEvent[]): boolean {
    if (this.waiting.length + events.length > CLUB_LIMITS.waitingEvents) return false;
    this.waiting.push(...events);
    if (!this.isPaused) this.handleBatch();
    return true;
  }

  private handleBatch(): void {
    const { device, waiting } = this;
    if (waiting.length === 0) return;
    const began = device.now();
    this.handle(waiting.splice(0, EVENTS_AT_ONCE));
    const now = device.now();
    this.pausedUntil =
      Math.max(this.pausedUntil, began - CREDIT_MS) + (now - began) / CLUB_LIMITS.shareOfThread;
    if (this.pausedUntil <= now && waiting.length === 0) return;
    this.isPaused = true;
    device.after(Math.max(0, this.pausedUntil - now), () => {
      this.isPaused = false;
      this.handleBatch();
    });
  }
}

/** Lets a frame be drawn at once after input, but delays one caused by news, so that a burst of news costs one frame. */
export class FramePacer {
  private next: 'now' | 'soon' | undefined = 'now';

  constructor(private readonly shell: Pick<Shell, 'after'>) {}

  hurry(): void {
    this.next = 'now';
  }

  /** Whether to draw now. If not, the shell is soon made to ask again. */
  allows({ mayWait = false } = {}): boolean {
    if (this.next === 'now' && !mayWait) {
      this.next = undefined;
      return true;
    }
    if (this.next !== 'soon') this.shell.after(0, () => this.hurry());
    this.next = 'soon';
    return false;
  }
}
