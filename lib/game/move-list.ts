import type { Match } from '../core/match';
import type { GameTypes } from '../core/rules';
import { BOLD, PLAIN } from '../screen/style';
import type { Window } from '../screen/window';
import { sessionText as text } from '../text/session';
import type { Look } from '../ui/theme';

const GAP = 2;

/** The latest moves in columns, as many as fit. `label` writes the move with that index. */
export function drawMoveList<G extends GameTypes>(
  panel: Window,
  { played }: Match<G>,
  look: Look,
  label: (index: number) => string,
): void {
  const inside = panel.box(text.moves, look.muted);
  if (played === 0) return inside.center((inside.height - 1) >> 1, text.noMoves, look.muted);

  const numberWidth = Math.max(2, String(played).length);
  const columnWidth = numberWidth + 1 + inside.measure(label(0)) + GAP;
  const columns = Math.floor((inside.width + GAP) / columnWidth);
  // Whole columns scroll away, so a move keeps its row.
  const first = Math.max(0, Math.ceil(played / inside.height) - columns) * inside.height;
  for (let index = first; index < played; index++) {
    const x = Math.floor((index - first) / inside.height) * columnWidth;
    inside.write(x, index % inside.height, [
      [`${String(index + 1).padStart(numberWidth)} `, look.muted],
      [label(index), index === played - 1 ? BOLD : PLAIN],
    ]);
  }
}
