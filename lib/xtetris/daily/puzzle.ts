import { join, t, type Text, type Wording } from '../../basics';
import type { DailyFacts, Puzzle } from '../../game';
import { formatMove } from '../move';
import type { Move } from '../pieces';
import { paint, setupAt, stockOf, type Rows } from '../puzzles/position';
import { play, start, type State } from '../rules';
import type { XTetris } from '../types';

/**
 * Such as `X-Tetris 2031-03-01: 44/48 [####x3 ###x1 #x2], streak 5`: three clears of four rows, and so on.
 * They are sorted by size, so that nothing tells when or where a row was cleared.
 */
export function describeDailyResult(state: State, { day, par, streak, helped }: DailyFacts): Text {
  const clears = state.clears[0].flatMap((count, size) =>
    count > 0 ? [`${'#'.repeat(size + 1)}x${count}`] : [],
  );
  const bars = clears.length > 0 ? ` [${clears.reverse().join(' ')}]` : '';
  const parts: Wording[] = [`X-Tetris ${day}: ${state.scores[0]}/${par}${bars}`];
  if (state.ending !== 'stock') parts.push(t('overflow', 'campo pieno'));
  if (streak > 0) parts.push(t(`streak ${streak}`, `serie ${streak}`));
  if (helped) parts.push(t('with help', 'con aiuti'));
  return join(parts, ', ');
}

/** The most moves that the line to par may have, in an ID or a save. */
export const LONGEST_DAILY_GAME = 50;
/** Every puzzle needs a level. A daily game has no single answer to rate, so it gets the middle one. */
const LEVEL = 3;

/** The game whose stock is the pieces of `line`, and whose par is its score. Throws a `Refusal` if it is illegal. */
export function dailyPuzzle(rows: Rows, line: readonly Move[]): Puzzle<XTetris> {
  const field = paint(rows);
  const stock = stockOf(line.map(({ piece }) => piece));
  const setup = setupAt([field], stock);
  const [par] = line.reduce(play, start(setup)).scores;
  return {
    setup: { ...setup, position: { field, stock, parLine: line.map(formatMove) } },
    moves: [],
    goal: { kind: 'score', level: LEVEL, target: par },
  };
}
