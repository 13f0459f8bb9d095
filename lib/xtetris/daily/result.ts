import { join, type Text } from '../../basics/text';
import type { DailyFacts } from '../../game/puzzle';
import type { State } from '../rules';
import { dailyText as text } from './text';

/**
 * Such as `X-Tetris 2031-03-01: 44/48 [####x3 ###x1 #x2], streak 5`: three clears of four rows, and so on.
 * They are sorted by size, so that nothing tells when or where a row was cleared.
 */
export function describeDailyResult(state: State, { day, par, streak, helped }: DailyFacts): Text {
  const clears = state.clears[0].flatMap((count, size) =>
    count > 0 ? [`${'#'.repeat(size + 1)}x${count}`] : [],
  );
  const bars = clears.length > 0 ? ` [${clears.reverse().join(' ')}]` : '';
  const remarks = [
    state.ending !== 'stock' && text.overflowed,
    streak > 0 && text.streak(streak),
    helped && text.helped,
  ];
  return join(
    [`X-Tetris ${day}: ${state.scores[0]}/${par}${bars}`, ...remarks.filter((remark) => remark !== false)],
    ', ',
  );
}
