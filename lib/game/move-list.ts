import type { Wording } from '../basics';
import { BOLD, PLAIN, type Look, type StyledText, type Window } from '../terminal';
import type { Match } from './match';
import type { GameTypes } from './rules';
import { sessionText as text } from './text';

const GAP = 2;

interface Options {
  readonly title?: Wording;
  /** The index of the first move that is worth listing. */
  readonly from?: number;
}

/**
 * Draws the latest moves in columns, as many as fit. `label` gives the text of the move at `index`. All labels
 * must have the same width, of at most `room` characters.
 */
export function drawMoveList<G extends GameTypes>(
  panel: Window,
  { played }: Match<G>,
  look: Look,
  label: (index: number, room: number) => string | readonly StyledText[],
  { title = text.moves, from = 0 }: Options = {},
): void {
  if (panel.height < 2) return;
  const inside = panel.panel(title, look.muted);
  const count = played - from;
  if (count <= 0) return inside.center((inside.height - 1) >> 1, text.noMoves, look.muted);

  const numberWidth = Math.max(2, String(played).length);
  const entry = (index: number): StyledText[] => {
    const written = label(index, inside.width - numberWidth - 1);
    const spans: readonly StyledText[] = typeof written === 'string' ? [[written, PLAIN]] : written;
    const shown =
      index === played - 1
        ? spans.map(([words, style]): StyledText => [words, { ...style, ...BOLD }])
        : spans;
    return [[`${String(index + 1).padStart(numberWidth)} `, look.muted], ...shown];
  };
  const columnWidth = inside.measure(entry(from)) + GAP;
  const columns = Math.floor((inside.width + GAP) / columnWidth);
  // Scroll by whole columns, so that a move keeps its row. With only one column, scroll by rows instead.
  const hidden =
    columns > 1 ? (Math.ceil(count / inside.height) - columns) * inside.height : count - inside.height;
  const first = from + Math.max(0, hidden);
  for (let place = 0; first + place < played; place++) {
    const column = Math.floor(place / inside.height);
    inside.write(column * columnWidth, place % inside.height, entry(first + place));
  }
}
