import { range } from '../../core/numbers';
import type { Style } from '../../screen/style';
import type { Window } from '../../screen/window';
import type { Look } from '../../ui/theme';
import { EMPTY, HEIGHT, WIDTH, type Field } from '../field';
import type { Cell } from '../pieces';
import { drawTile, tileWidth, type Scale, type Tile } from './tiles';

/** Rows above the field, where the chosen piece hovers. */
export const LANE = 4;

export const wellWidth = (scale: Scale): number => WIDTH * tileWidth(scale) + 2;

/** One player's field between its walls, at the bottom of a window. */
export class Well {
  private readonly inside: Window;

  constructor(
    private readonly window: Window,
    private readonly look: Look,
    private readonly scale: Scale,
  ) {
    this.inside = window.sub(1, 0, window.width - 2, window.height - 1);
  }

  draw(field: Field, walls: Style): this {
    const { window, inside, look, scale } = this;
    inside.sub(0, inside.height - HEIGHT * scale).fill({ bg: look.well });
    for (const y of range(HEIGHT)) this.drawSides(y, '│', '│', walls);
    const ruler = range(WIDTH).map((x) => `${'─'.repeat(scale - 1)}${(x + 1) % 10}${'─'.repeat(scale)}`);
    window.write(0, inside.height, `╰${ruler.join('')}╯`, walls);
    field.forEach((row, y) =>
      [...row].forEach((letter, x) => letter !== EMPTY && this.put([[x, y]], 'stack', letter)),
    );
    return this;
  }

  put(cells: readonly Cell[], tile: Tile, letter = ''): void {
    for (const cell of cells)
      drawTile(this.inside, cell, tile, letter, { look: this.look, scale: this.scale });
  }

  markRows(rows: readonly number[], style: Style): void {
    for (const y of rows) this.drawSides(y, '►', '◄', style);
  }

  private drawSides(y: number, left: string, right: string, style: Style): void {
    for (const line of range(this.scale)) {
      const row = this.inside.height - 1 - y * this.scale - line;
      this.window.write(0, row, left, style);
      this.window.right(row, right, style);
    }
  }
}
