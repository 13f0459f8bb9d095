import { present, sum } from '../../basics';
import { LOGO_ROWS, NUMBER_ROWS, REST, type Window } from '../../terminal';
import { playfieldHeight, playfieldWidth } from './playfield';
import { stockHeight, stockWidth } from './stock';
import type { Scale } from './tiles';

const SCORE_WIDTH = 22;
const NAME_ROWS = 1;
/** The lane is the space above a field, where the aimed piece hovers. Any piece fits in this many cells. */
const LANE = 4;
const LOWER_ROWS = 8;
const SCOREBOARD_ROWS = NUMBER_ROWS + 2;

export interface Side {
  readonly name: Window;
  /** For the large score. Its height is 0 if the window is too low. */
  readonly score: Window;
  readonly playfield: Window;
}

export interface Layout {
  readonly scale: Scale;
  readonly stockScale: Scale;
  readonly sides: readonly Side[];
  /** Whether the large scores take up the lanes. The aimed piece then hovers inside its field. */
  readonly scoresInLane: boolean;
  /** The whole column that holds the stock. `lower` is its part under the stock. */
  readonly whole: Window;
  readonly stock: Window;
  readonly lower: Window;
  /** Solo: the column at the left. Versus: above the stock, if the scores find no room above the fields. */
  readonly scoreboard?: Window;
  /** For the line that says who leads. It lies between the scores, when those are above the fields. */
  readonly banner?: Window;
}

/** Three columns: two fields round the stock, or the score and the stock round one field. */
export function layOut(window: Window, solo: boolean): Layout {
  const widths = (field: Scale, stock: Scale): number[] =>
    solo
      ? [SCORE_WIDTH, playfieldWidth(field), stockWidth(stock)]
      : [playfieldWidth(field), stockWidth(stock), playfieldWidth(field)];
  const fits = (field: Scale, stock: Scale): boolean =>
    sum(widths(field, stock)) + 4 * stock <= window.width &&
    NAME_ROWS + playfieldHeight(field) <= window.height;
  const scale = fits(2, 1) ? 2 : 1;
  const stockScale = fits(2, 2) ? 2 : 1;

  // Spare rows go first to a bottom margin (for long status messages), then to the lane, then to the scores.
  let spare = window.height - NAME_ROWS - playfieldHeight(scale);
  const take = (rows: number): number => {
    const taken = Math.min(rows, spare);
    spare -= taken;
    return taken;
  };
  const margin = take(1);
  const lane = take(LANE * scale);
  const sizes = solo ? [] : present(scale > 1 && LOGO_ROWS + 2, NUMBER_ROWS);
  const scoreRows = take(sizes.find((rows) => rows <= spare) ?? 0);

  const gap = 2 * stockScale;
  const columns = widths(scale, stockScale);
  const stage = window.centered(sum(columns) + 2 * gap, window.height - spare);
  const [left, middle, right] = stage.columns(columns, gap);
  const boxed = !solo && scoreRows === 0 ? SCOREBOARD_ROWS : 0;
  const least = stockHeight(stockScale) + LOWER_ROWS;
  const topRows = least + boxed <= stage.height - margin ? boxed : 0;
  // With no room of their own, the scores take the lane.
  const scoresInLane = boxed > topRows && lane >= NUMBER_ROWS;
  const sides = (solo ? [middle] : [left, right]).map((column): Side => {
    const [name, score, playfield] = column.rows([NAME_ROWS, scoreRows, lane + playfieldHeight(scale)]);
    return { name, score: scoresInLane ? playfield.rows([NUMBER_ROWS])[0] : score, playfield };
  });
  // Where there is room, panels are level with the field.
  const panelRows = Math.max(playfieldHeight(scale), least + topRows);
  const panel = (column: Window): Window =>
    column.rows([REST, panelRows, Math.min(margin, stage.height - panelRows)])[1];
  const whole = panel(solo ? right : middle);
  const [top, stock, lower] = whole.rows([topRows, stockHeight(stockScale), REST]);
  const scoreboard = solo ? panel(left) : topRows > 0 ? top : undefined;
  const [, between] = middle.rows([NAME_ROWS, scoreRows]);
  const banner = scoreRows > 0 && stage.height - margin - panelRows > scoreRows ? between : undefined;
  return { scale, stockScale, sides, scoresInLane, whole, stock, lower, scoreboard, banner };
}
