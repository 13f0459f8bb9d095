import type { App } from '../app';
import { formatTimeLeft, runningSeat, shownUnit, type GameTypes } from '../game';
import type { Handle } from '../runner';
import { BOLD, type StyledText } from '../terminal';

const SHORT_OF_TIME_MS = 10_000;

/** The players' clocks on screen. It asks for a frame only when the figure of the running one changes. */
export class Clocks<G extends GameTypes> {
  private cancel: (() => void) | undefined;

  constructor(
    private readonly app: App<G>,
    private readonly handle: Handle<G>,
  ) {}

  /** One for each seat, in a game that has them. */
  get spans(): StyledText[] | undefined {
    const { look } = this.app;
    const match = this.handle.matchNow;
    return match.clock?.left.map((left, seat) => {
      const running = left <= SHORT_OF_TIME_MS ? look.bad : BOLD;
      return [formatTimeLeft(left), seat === runningSeat(match) || left === 0 ? running : look.muted];
    });
  }

  /** To be called whenever a clock may have started or changed. */
  follow(): void {
    this.stop();
    const match = this.handle.matchNow;
    const seat = runningSeat(match);
    const left = seat === null ? 0 : (match.clock?.left[seat] ?? 0);
    if (left > 0)
      this.cancel = this.app.after(left % shownUnit(left) || shownUnit(left), () => this.follow());
  }

  stop(): void {
    this.cancel?.();
  }
}
