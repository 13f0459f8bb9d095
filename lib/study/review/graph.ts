import type { App } from '../../app';
import { range } from '../../basics';
import { GRADES, type GameTypes, type Grade } from '../../game';
import { PLAIN, REST, type Style, type Window } from '../../terminal';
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

/** Where moves share a column, a sign outranks a digit, and a digit the lower ones. */
const byWeight = (a: string, b: string): number => (Number(b) || Infinity) - (Number(a) || Infinity) || 0;

/** The chances after each move: a bar above the axis favours the first seat, one below it the second. A click goes to that move. */
export function drawGraph<G extends GameTypes>(
  window: Window,
  { game, look }: App<G>,
  { match, remarks, mistakes }: Analysis<G>,
  played: number,
  goTo: (played: number) => void,
): void {
  const { length } = remarks;
  const gradeOf = (index: number): Grade | null | undefined =>
    mistakes.includes(index) ? remarks[index]?.grade : null;
  const [above, axis, below, marks] = window.rows([REST, 1, REST, 1]);
  // A long game shares columns between its moves; a short one gives each move several.
  const width =
    length > window.width ? window.width : length * Math.floor(window.width / Math.max(1, length));
  for (const x of range(width)) {
    const first = Math.floor((x * length) / width);
    const moves = range(Math.max(1, Math.floor(((x + 1) * length) / width) - first)).map(
      (offset) => first + offset,
    );
    const worst = GRADES.find((grade) => moves.some((index) => gradeOf(index) === grade));
    const graded = moves.find((index) => gradeOf(index) === worst && worst);
    const last = remarks[first + moves.length - 1];
    window.sub(x, 0, 1).onClick(() => goTo((graded ?? first) + 1));
    if (last) {
      const lead = 2 * last.chances - 1;
      const ahead = lead > 0;
      drawBar(ahead ? above : below, x, Math.abs(lead), ahead, {
        fg: game.seatColor(look, match.setup, ahead ? 0 : 1),
      });
      axis.write(x, 0, '─', look.muted);
    }
    const opensMove = (x * length) % width < length;
    if (!opensMove) continue;
    if (worst) axis.write(x, 0, GRADE_MARKS[worst], worst === 'slip' ? PLAIN : look.bad);
    const [mark] = moves
      .flatMap((index) => game.coaching.mark?.(match.states[index + 1]) ?? [])
      .sort(byWeight);
    if (moves.includes(played - 1)) marks.write(x, 0, '▲', look.accent);
    else if (mark) marks.write(x, 0, mark, look.muted);
  }
}
