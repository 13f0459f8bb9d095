import { clamp, present, sum } from '../../basics';
import { LOGO_ROWS, NUMBER_ROWS, REST, type Window } from '../../terminal';
import { HEIGHT } from '../field';
import { PIECES } from '../pieces';
import { playfieldHeight, playfieldWidth } from './playfield';
import { SMALL_SLOT_WIDTH, stockHeight, stockWidth } from './stock';
import { tileHeight, type Scale } from './tiles';

const SCORE_WIDTH = 22;
const NAME_ROWS = 1;
/** The lane is the space above a field, where the aimed piece hovers. Any piece fits in this many cells. */
const LANE = 4;
const LOWER_ROWS = 8;
const SCOREBOARD_ROWS = NUMBER_ROWS + 2;

export interface Side {
  readonly scale: Scale;
  readonly name: Window;
  /** For the large score. Its height is 0 if the window is too low. */
  readonly score: Window;
  readonly playfield: Window;
}

export interface Layout {
  /** Missing on a narrow screen, where the stock is small. */
  readonly stockScale?: Scale;
  readonly sides: readonly Side[];
  /** Whether the large scores take up the lanes. The aimed piece then hovers inside its field. */
  readonly scoresInLane: boolean;
  /** The whole column that holds the stock. `lower` is its part under the stock. */
  readonly whole: Window;
  readonly stock: Window;
  readonly lower: Window;
  /** Solo: a column beside the field. Versus: above the stock, if the scores find no room above the fields. */
  readonly scoreboard?: Window;
  /** For the line that says who leads. It lies between the scores, when those are above the fields. */
  readonly banner?: Window;
}

/** Three columns: two fields round the stock, or the score and the stock round one field. */
export function wideLayout(window: Window, solo: boolean): Layout {
  const widths = (field: Scale, stock: Scale): number[] =>
    solo
      ? [SCORE_WIDTH, playfieldWidth(field), stockWidth(stock)]
      : [playfieldWidth(field), stockWidth(stock), playfieldWidth(field)];
  const fits = (field: Scale, stock: Scale): boolean =>
    sum(widths(field, stock)) + 2 * stock <= window.width &&
    NAME_ROWS + playfieldHeight(field) <= window.height;
  const scale = fits(4, 2) ? 4 : 2;
  const stockScale = fits(4, 4) ? 4 : 2;

  // Spare rows go first to a bottom margin (for long status messages), then to the lane, then to the scores.
  let spare = window.height - NAME_ROWS - playfieldHeight(scale);
  const take = (rows: number): number => {
    const taken = Math.min(rows, spare);
    spare -= taken;
    return taken;
  };
  const margin = take(1);
  const lane = take(LANE * tileHeight(scale));
  const sizes = solo ? [] : present(scale > 2 && LOGO_ROWS + 2, NUMBER_ROWS);
  const scoreRows = take(sizes.find((rows) => rows <= spare) ?? 0);

  const gap = stockScale;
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
    return { scale, name, score: scoresInLane ? playfield.rows([NUMBER_ROWS])[0] : score, playfield };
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
  return { stockScale, sides, scoresInLane, whole, stock, lower, scoreboard, banner };
}

/** The scales of the field that matters and of the other, from the largest. */
const NARROW_SCALES: readonly (readonly Scale[])[] = [
  [4, 2],
  [3, 2],
  [3, 1],
  [2, 2],
  [2, 1],
];
export const STRIP_ROWS = 2;

export interface Needs {
  readonly fields: number;
  /** The seat whose field gets the larger cells. */
  readonly focus: number;
  /** Two if the clocks need a row under the names. */
  readonly nameRows: number;
  readonly panelRows: number;
  /** The rows of a field that hold anything. To make room for the panel, those above may be left out. */
  readonly usedRows: number;
}

/** The names, the fields with the stock beside or under them, and then whatever is left. */
export function narrowLayout(
  window: Window,
  { fields, focus, nameRows, panelRows, usedRows }: Needs,
): Layout {
  const plans = NARROW_SCALES.map((pair) => {
    const scales = fields === 1 ? [pair[0]] : focus === 0 ? pair : pair.toReversed();
    const spareWidth = window.width - sum(scales.map(playfieldWidth));
    const strip = spareWidth < SMALL_SLOT_WIDTH ? STRIP_ROWS : 0;
    const room = window.height - nameRows - strip - panelRows;
    return { scales, spareWidth, strip, room, rows: playfieldHeight(pair[0]), tile: tileHeight(pair[0]) };
  });
  const { scales, spareWidth, strip, room, rows, tile } =
    plans.find((plan) => plan.spareWidth >= 0 && plan.rows <= plan.room) ?? plans[plans.length - 1];
  const least = clamp(usedRows, PIECES.length, HEIGHT) + 1;
  const height = clamp(
    room,
    Math.min(least, window.height - nameRows),
    rows + (panelRows > 0 ? 1 : LANE) * tile,
  );
  const [names, stage, under, lower] = window.rows([nameRows, height, strip, REST]);
  const stockColumn = strip > 0 ? 0 : SMALL_SLOT_WIDTH;
  const hasScores = fields === 1 && spareWidth - stockColumn >= 2 * SMALL_SLOT_WIDTH;
  const widths = [
    playfieldWidth(scales[0]),
    stockColumn,
    fields > 1 ? playfieldWidth(scales[1]) : hasScores ? 2 * SMALL_SLOT_WIDTH : 0,
  ];
  const gap = Math.min(2, (window.width - sum(widths)) >> 1);
  const [left, middle, right] = stage.centered(sum(widths) + 2 * gap, height).columns(widths, gap);
  const plates = names.columns(
    scales.map(() => REST),
    1,
  );
  const sides = scales.map((scale, seat): Side => ({
    scale,
    name: plates[seat],
    score: names.sub(0, 0, 0, 0),
    playfield: seat === 0 ? left : right,
  }));
  const level = (column: Window): Window => column.rows([REST, Math.min(height, rows)])[1];
  const stock = strip > 0 ? under : level(middle);
  return {
    sides,
    scoresInLane: false,
    whole: lower,
    lower,
    stock,
    scoreboard: hasScores ? level(right) : undefined,
  };
}
