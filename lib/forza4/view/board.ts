import { range } from '../../core/numbers';
import type { Size } from '../../screen/frame';

import type { Window } from '../../screen/window';
import type { Look } from '../../ui/theme';
import { BOARDS, lastCell, winningCells, type Cell, type Color, type State } from '../rules';
import { diameter, discColors, discShape, drawDisc } from './disc';

/** The grid with its discs and column numbers. `scale` is the height of a cell in rows, from 2. */
export class Board {
  static cellWidth(scale: number): number {
    return diameter(scale) + 2;
  }

  static size({ board }: State, scale: number): Size {
    const { width, height } = BOARDS[board];
    return { width: width * Board.cellWidth(scale) + 2, height: height * scale + 1 };
  }

  constructor(
    private readonly window: Window,
    private readonly state: State,
    private readonly look: Look,
    private readonly scale: number,
  ) {}

  draw(): this {
    const { window, state, look } = this;
    const { width, height } = BOARDS[state.board];
    const winning = winningCells(state);
    this.drawCabinet();
    for (const x of range(width)) {
      for (const y of range(height)) {
        const color = state.columns[x][y];
        const faded = winning.length > 0 && !winning.some(([a, b]) => a === x && b === y);
        if (color) this.disc([x, y], color, faded);
        else this.hole([x, y]);
      }
      const label = window.sub(
        1 + x * Board.cellWidth(this.scale),
        window.height - 1,
        Board.cellWidth(this.scale),
        1,
      );
      label.center(0, ` ${x + 1} `, { fg: look.chalk, bold: true });
    }
    const last = lastCell(state);
    if (last) this.mark(last, '┌┐└┘');
    for (const cell of winning) this.mark(cell, '****');
    return this;
  }

  disc(cell: Cell, color: Color, faded = false): void {
    const colors = discColors(this.look, color);
    const style = faded ? { fg: colors.faded, dim: this.look.palette === 'none' } : { fg: colors.face };
    drawDisc(this.cell(cell), discShape(color), style, this.look);
  }

  ghost(cell: Cell, color: Color): void {
    const inside = this.cell(cell).fill({ bg: this.look.board });
    drawDisc(inside, 'dot', { fg: discColors(this.look, color).face }, this.look);
  }

  private drawCabinet(): void {
    const { window, look } = this;
    window.fill({ bg: look.board });
    if (look.palette !== 'none') return;
    for (const y of range(window.height - 1)) window.write(0, y, `│${' '.repeat(window.width - 2)}│`);
    window.write(0, window.height - 1, `╰${'─'.repeat(window.width - 2)}╯`);
  }

  private hole(cell: Cell): void {
    const { look, window } = this;
    if (look.palette === 'rich' && !window.locale.ascii)
      drawDisc(this.cell(cell), 'hole', { fg: look.hole }, look);
    else this.cell(cell).center(this.scale >> 1, window.locale.ascii ? '.' : '·', { fg: look.chalk });
  }

  private mark(cell: Cell, [topLeft, topRight, bottomLeft, bottomRight]: string): void {
    const inside = this.cell(cell);
    const style = { fg: this.look.chalk, bold: true };
    inside.write(0, 0, topLeft, style);
    inside.right(0, topRight, style);
    inside.write(0, inside.height - 1, bottomLeft, style);
    inside.right(inside.height - 1, bottomRight, style);
  }

  private cell([x, y]: Cell): Window {
    const { window, scale } = this;
    const width = Board.cellWidth(scale);
    return window.sub(1 + x * width, window.height - 1 - (y + 1) * scale, width, scale);
  }
}
