import { range } from '../../basics';
import type { InputEvent } from '../../terminal';
import { CLUB_LIMITS } from '../limits';
import { FramePacer, InputPacer } from './pacing';

const keys = (count: number): InputEvent[] => range(count).map(() => ({ type: 'key', key: 'left' }));

/** A screen whose every event takes `costMs` of a clock that moves on demand. */
function screenCosting(costMs: number) {
  const clock = { now: 0, busy: 0, timers: [] as (() => void)[] };
  const after = (milliseconds: number, action: () => void) => {
    clock.timers.push(() => ((clock.now += milliseconds), action()));
    return () => undefined;
  };
  const pacer = new InputPacer({ now: () => clock.now, after }, ({ length }) => {
    clock.now += length * costMs;
    clock.busy += length * costMs;
  });
  return { clock, pacer };
}

test('a key is handled at once', () => {
  const { clock, pacer } = screenCosting(1);
  pacer.add(keys(1));
  expect([clock.busy, clock.timers.length]).toEqual([1, 0]);
});

test('a flood is handled whole, in a tenth of the time', () => {
  const { clock, pacer } = screenCosting(10);
  pacer.add(keys(4000));
  while (clock.timers.length > 0) clock.timers.shift()?.();
  expect(clock.busy).toBe(40_000);
  expect(clock.busy / clock.now).toBeCloseTo(CLUB_LIMITS.shareOfThread, 2);
});

test('more events than may wait are refused', () => {
  expect(screenCosting(1).pacer.add(keys(CLUB_LIMITS.waitingEvents + 1))).toBe(false);
});

test('a frame follows input at once, unless it may wait for a move that is being stored', () => {
  const timers: (() => void)[] = [];
  const frames = new FramePacer({ after: (_, action) => (timers.push(action), () => undefined) });
  expect(frames.allows()).toBe(true);
  frames.hurry();
  expect([frames.allows({ mayWait: true }), frames.allows(), timers.length]).toEqual([false, false, 1]);
  timers[0]();
  expect([frames.allows(), frames.allows()]).toEqual([true, false]);
});
