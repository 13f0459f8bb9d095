import { REST, type Size, type Window } from '../../terminal';
import type { State } from '../rules';
import { GridView, SCALES, type Scale } from './board';

export const LABEL_ROWS = 2;
const PLAYER_ROWS = 7;
const PANEL = { narrowest: 32, widest: 48, gap: 2, rows: 19 };
/** The smallest that is used where there is room for a panel beside the grid. */
const USUAL = { width: 5, height: 2, gap: 1 };

export interface Layout {
  readonly scale: Scale;
  /** With the rows above the grid, for the labels and the aimed disc. */
  readonly grid: Window;
  readonly players: Window;
  readonly lower: Window;
  readonly whole: Window;
}

/** The largest board that fits, with the panel beside it. */
function sideBySide(body: Window, state: State): Layout {
  // Keep the last row free, since a long status message is drawn over it.
  const [window] = body.rows([REST, 1]);
  const gridRows = (scale: Scale): number => LABEL_ROWS + scale.height + GridView.size(state, scale).height;
  const panelRoom = (scale: Scale): number => window.width - GridView.size(state, scale).width - PANEL.gap;
  const fits = (scale: Scale): boolean =>
    panelRoom(scale) >= PANEL.narrowest && gridRows(scale) <= window.height;
  const scale = SCALES.find(fits) ?? USUAL;

  const { width, height } = GridView.size(state, scale);
  const panelWidth = Math.min(PANEL.widest, Math.max(PANEL.narrowest, panelRoom(scale) - PANEL.gap));
  const both = body.centered(width + PANEL.gap + panelWidth, Math.max(gridRows(scale), PANEL.rows));
  const [left, right] = both.columns([width, REST], PANEL.gap);
  const [, grid] = left.rows([REST, gridRows(scale)]);
  const [, whole] = right.rows([REST, Math.max(height, PANEL.rows)]);
  const [players, lower] = whole.rows([PLAYER_ROWS, REST]);
  return { scale, grid, players, lower, whole };
}

/** A row for the players, the board, and under it whatever is left. */
function stacked(body: Window, state: State, panelRows: number): Layout {
  const spareWith = (scale: Scale): number =>
    body.height - 1 - GridView.size(state, scale).height - panelRows;
  const fits = (scale: Scale): boolean =>
    GridView.size(state, scale).width <= body.width && spareWith(scale) >= LABEL_ROWS;
  const scale = SCALES.find(fits) ?? SCALES[SCALES.length - 1];
  const { width, height } = GridView.size(state, scale);
  const lane = Math.max(
    LABEL_ROWS,
    Math.min(panelRows > 0 ? scale.height : LABEL_ROWS + scale.height, spareWith(scale)),
  );
  const [players, grid, lower] = body.rows([1, lane + height, REST]);
  return { scale, grid: grid.centered(width, grid.height), players, lower, whole: lower };
}

export const layOut = (body: Window, state: State, panelRows = 0): Layout =>
  body.isNarrow ? stacked(body, state, panelRows) : sideBySide(body, state);

/** As wide as one grid, and as high as the other. */
export const thumbnailSize: Size = {
  width: GridView.size({ board: '7x6' }, USUAL).width,
  height: GridView.size({ board: '6x7' }, USUAL).height,
};
