import type { App } from '../../app';
import { clamp, range } from '../../basics';
import type { GameTypes } from '../../game';
import { REST, type Style, type Window } from '../../terminal';
import type { Analysis } from './analysis';
import { GRADE_MARKS } from './text';

/** A bar from the axis outwards, in half cells. */
function drawBar(side: Window, x: number, share: number, upwards: boolean, style: Style): void {
  const halves = Math.round(2 * side.height * Math.min(1, share));
  for (const step of range(Math.ceil(halves / 2))) {
    const glyph = halves > 2 * step + 1 ? '█' : upwards ? '▄' : '▀';
    side.write(x, upwards ? side.height - 1 - step : step, glyph, style);
  }
}

/** Which mark to show where several moves share a column: any sign first, and else the highest digit. */
const byWeight = (a: string, b: string): number => (Number(b) || Infinity) - (Number(a) || Infinity) || 0;

/**
 * The chances after each move: a bar above the axis favours the first seat, one below it the second. Each mistake has a
 * tick on its player's side of the axis, and its grade at that edge if a costlier one has left room. A click goes to a move.
 */
export function drawGraph<G extends GameTypes>(
  window: Window,
  { game, look }: App<G>,
  analysis: Analysis<G>,
  played: number,
  goTo: (played: number) => void,
): void {
  const { match, remarks, mistakes } = analysis;
  const { length } = remarks;
  const isSolo = match.players.length === 1;
  const [above, axis, below, cursor] = window.rows([REST, 1, isSolo ? 0 : REST, 1]);
  // A long game shares columns between its moves; a short one gives each move several.
  const width = length > 0 ? window.width : 0;
  const columnOf = new Map<number, number>();
  for (const x of range(width)) {
    const first = Math.floor((x * length) / width);
    const moves = range(Math.max(1, Math.floor(((x + 1) * length) / width) - first)).map(
      (offset) => first + offset,
    );
    const worst = mistakes.find((index) => moves.includes(index));
    const last = remarks[first + moves.length - 1];
    window.sub(x, 0, 1).onClick(() => goTo((worst ?? first) + 1));
    if (last) {
      const lead = isSolo ? last.chances : 2 * last.chances - 1;
      const ahead = lead > 0;
      drawBar(ahead ? above : below, x, Math.abs(lead), ahead, {
        fg: game.seatColor(look, match.setup, ahead ? 0 : 1),
      });
      axis.write(x, 0, '─', look.muted);
    }
    if (columnOf.has(first)) continue;
    for (const index of moves) columnOf.set(index, x);
    if (worst !== undefined) axis.write(x, 0, analysis.moverOf(worst) === 0 ? '┴' : '┬', look.bad);
    const [mark] = moves
      .flatMap((index) => game.coaching.mark?.(match.states[index + 1]) ?? [])
      .sort(byWeight);
    if (moves.includes(played - 1)) cursor.write(x, 0, '▲', look.accent);
    else if (mark) cursor.write(x, 0, mark, look.muted);
  }

  const taken = [new Set<number>(), new Set<number>()];
  for (const index of mistakes) {
    const [seat, mark] = [analysis.moverOf(index), GRADE_MARKS[remarks[index]?.grade ?? 'slip']];
    const at = columnOf.get(index) ?? 0;
    // A space stays between two marks, or `?` and `?` would read as `??`.
    const x = [at, at - mark.length + 1]
      .map((start) => clamp(start, 0, window.width - mark.length))
      .find((start) => range(mark.length + 2).every((offset) => !taken[seat].has(start + offset - 1)));
    if (x === undefined) continue;
    for (const offset of range(mark.length)) taken[seat].add(x + offset);
    if (seat === 0) above.write(x, 0, mark, look.bad);
    else below.write(x, below.height - 1, mark, look.bad);
  }
}
