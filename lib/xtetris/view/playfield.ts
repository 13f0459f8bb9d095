import { range } from '../../basics';
import { REST, type Look, type MouseAction, type Style, type Window } from '../../terminal';
import { colorIn } from '../colors';
import { EMPTY, HEIGHT, WIDTH, type Field } from '../field';
import type { Cell } from '../pieces';
import { drawNumberedTile, drawTiles, tileAt, tileHeight, type Scale, type Tile } from './tiles';

export const playfieldWidth = (scale: Scale): number => WIDTH * scale + 2;
/** The height includes the row of column numbers. */
export const playfieldHeight = (scale: Scale): number => HEIGHT * tileHeight(scale) + 1;

/** One for each seat. */
export type Playfields = readonly Playfield[];

/** One player's field between its walls, at the bottom of a window. What is left above it is the lane. A window that is too low shows only the lower rows. */
export class Playfield {
  /** How many rows of cells there is room for: the field's, and then the lane's. */
  private readonly ceiling: number;
  /** The same for a hovering or falling piece, which stays out of the lane when the scores are drawn there. */
  readonly hoverCeiling: number;
  private readonly inside: Window;
  private readonly walls: readonly Window[];
  private readonly ruler: Window;

  constructor(
    private readonly window: Window,
    private readonly look: Look,
    private readonly scale: Scale,
    laneIsFree = true,
  ) {
    const [shaft, ruler] = window.rows([REST, 1]);
    const [left, inside, right] = shaft.columns([1, REST, 1]);
    [this.inside, this.walls, this.ruler] = [inside, [left, right], ruler];
    this.ceiling = Math.floor(inside.height / tileHeight(scale));
    this.hoverCeiling = laneIsFree ? this.ceiling : HEIGHT;
  }

  draw(field: Field, walls: Style): this {
    const { inside, look, scale } = this;
    const shown = Math.min(HEIGHT, this.ceiling);
    inside.rows([REST, shown * tileHeight(scale)])[1].fill({ bg: colorIn(look, 'well') });
    this.markRows(range(shown), '││', walls);
    if (shown < HEIGHT) this.markRows([shown - 1], '↑↑', walls);
    const numbers = range(WIDTH).map(
      (x) => `${'─'.repeat((scale - 1) >> 1)}${(x + 1) % 10}${'─'.repeat(scale >> 1)}`,
    );
    this.ruler.write(0, 0, `╰${numbers.join('')}╯`, walls);
    const stack: Record<string, Cell[]> = {};
    field.forEach((row, y) => {
      for (let x = 0; x < WIDTH; x++) if (row[x] !== EMPTY) (stack[row[x]] ??= []).push([x, y]);
    });
    for (const [letter, cells] of Object.entries(stack)) this.put(cells, 'stack', letter);
    return this;
  }

  put(cells: readonly Cell[], tile: Tile, letter = ''): void {
    drawTiles(this.places(cells), tile, letter, this.look);
  }

  /** Draws a piece that sticks out above the field. Cells above the window are shown on its top line. */
  putOverflow(cells: readonly Cell[]): void {
    this.put(cells, 'overflow');
    for (const [x, y] of cells)
      if (y >= this.ceiling)
        drawTiles([tileAt(this.inside, [x, this.ceiling - 1], this.scale).row(0)], 'overflow', '', this.look);
  }

  putNumbered(cells: readonly Cell[], number: number, letter: string): void {
    for (const place of this.places(cells)) drawNumberedTile(place, number, letter, this.look);
  }

  /** Points from both walls at rows that a drop would clear or invert. */
  markChanging(rows: readonly number[], tone: 'good' | 'bad'): void {
    this.markRows(rows, '►◄', this.look[tone]);
  }

  /** Writes one of `signs` on each wall. */
  markRows(rows: readonly number[], signs: string, style: Style): void {
    const height = tileHeight(this.scale);
    this.walls.forEach((wall, side) => {
      for (const y of rows)
        for (let line = y * height; line < Math.min((y + 1) * height, wall.height); line++)
          wall.write(0, wall.height - 1 - line, signs[side], style);
    });
  }

  /** Reports the column under the pointer. The left wall is -1, and the right wall is WIDTH. */
  onMouse(respond: (action: MouseAction, column: number) => void): void {
    const [left] = this.walls;
    this.window.onMouse((action, x) => respond(action, Math.floor((x - left.width) / this.scale)));
  }

  private places(cells: readonly Cell[]): Window[] {
    return cells.filter(([, y]) => y < this.ceiling).map((cell) => tileAt(this.inside, cell, this.scale));
  }
}
