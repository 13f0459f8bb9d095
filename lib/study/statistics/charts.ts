import { clamp, range } from '../../basics';
import type { Totals } from './opponents';

export const BAR_LENGTH = 12;

/** A column for each value, `height` rows high, from `low` to `high`. The top row comes first. */
export function columnChart(
  values: readonly number[],
  height: number,
  ascii: boolean,
  low = Math.min(...values),
  high = Math.max(...values),
): string[] {
  const glyphs = ascii ? ' _.-=*#' : ' ▁▂▃▄▅▆▇█';
  const steps = glyphs.length - 1;
  // The lowest value keeps one step, so that it can be seen.
  const filled = values.map(
    (value) => 1 + Math.round(((value - low) / (high - low || 1)) * (height * steps - 1)),
  );
  return range(height)
    .reverse()
    .map((row) => filled.map((column) => glyphs[clamp(column - row * steps, 0, steps)]).join(''));
}

/** Wins solid, draws grey and losses faint. */
export function resultBar({ won, drawn, lost }: Totals): string {
  const cells = (count: number): number => Math.round((BAR_LENGTH * count) / (won + drawn + lost));
  return '█'
    .repeat(cells(won))
    .padEnd(cells(won + drawn), '▒')
    .padEnd(BAR_LENGTH, '░');
}
