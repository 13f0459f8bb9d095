import { range } from '../../basics';
import { isAmong, type Cell } from '../../game';
import { darken, REST, type Look, type Size, type Style, type StyledText, type Window } from '../../terminal';
import { cellName, columnLetter } from '../coach/text';
import { colorIn } from '../colors';
import { BOARDS, lastCell, winningCells, type Color, type State } from '../rules';
import { discFace, discShape, discSymbol, drawDisc } from './disc';

/** The width of the margin at each side of the grid: one character for its edge, and one for marks. */
const MARGIN = 2;

/** The size of a disc in characters, which are half as wide as high, and of the gap to the next. */
export interface Scale extends Size {
  readonly gap: number;
}

/** From the largest. An odd width has room for a digit in the middle. */
export const SCALES: readonly Scale[] = [
  ...[6, 5, 4, 3].map((height) => ({ width: 2 * height - 1, height, gap: 2 })),
  { width: 5, height: 3, gap: 1 },
  { width: 5, height: 2, gap: 1 },
  { width: 4, height: 2, gap: 1 },
  { width: 3, height: 1, gap: 1 },
];

/** The grid with its discs and column numbers, at the bottom of a window. */
export class GridView {
  static size({ board }: Pick<State, 'board'>, scale: Scale): Size {
    const { width, height } = BOARDS[board];
    return {
      width: width * (scale.width + scale.gap) - scale.gap + 2 * MARGIN,
      height: height * scale.height + 1,
    };
  }

  /** The coloured rectangle that holds the discs. */
  private readonly panel: Window;
  private readonly ink: Style;
  /** The cells whose background is not the board's colour. */
  private readonly backgrounds = new Map<number, 'mark' | 'four'>();
  /** Whether the terminal has enough colours to show a darker shade of a disc. */
  private readonly hasShades: boolean;
  /** The row of a cell on which its label stands. */
  private readonly middle: number;

  constructor(
    private readonly window: Window,
    private readonly state: State,
    private readonly look: Look,
    private readonly scale: Scale,
  ) {
    [, this.panel] = window.rows([REST, GridView.size(state, scale).height]);
    this.ink = { fg: colorIn(look, 'chalk'), bold: true };
    this.hasShades = look.palette === 'rich' && !window.locale.ascii && scale.height > 1;
    this.middle = (scale.height - 1) >> 1;
  }

  draw(): this {
    const { state } = this;
    const winning = winningCells(state);
    // Without shades the other discs cannot fade, so the winning ones get another background.
    if (!this.hasShades) for (const cell of winning) this.backgrounds.set(this.numberOf(cell), 'mark');
    this.drawPanel();
    // Cells of one kind look the same, so only the first is drawn and the others are copied from it.
    const firsts = new Map<number, Window>();
    state.columns.forEach((column, x) => {
      for (const y of range(BOARDS[state.board].height)) {
        const faded = winning.length > 0 && !isAmong(winning, [x, y]);
        const kind = 2 * (column[y] ?? 0) + Number(faded);
        const first = firsts.get(kind);
        if (first) this.cell([x, y]).copyFrom(first);
        else if (column[y]) this.disc([x, y], column[y], faded);
        else this.hole([x, y]);
        if (!first) firsts.set(kind, this.cell([x, y]));
      }
      this.column(x).center(this.window.height - 1, ` ${x + 1} `, this.ink);
    });
    const last = lastCell(state);
    if (last) this.corners(last, this.scale.height > 1 ? '┌┐└┘' : '[][]');
    for (const cell of winning) this.corners(cell, '****');
    return this;
  }

  /** The area of column `x`: as high as the window, and as wide as a disc plus `margin` at each side. */
  column(x: number, margin = 0): Window {
    const { width, gap } = this.scale;
    return this.window.sub(MARGIN + x * (width + gap) - margin, 0, width + 2 * margin);
  }

  /** The part of a column that is above the panel. */
  above(x: number): Window {
    return this.column(x).rows([REST, this.panel.height])[0];
  }

  disc(cell: Cell, color: Color, faded = false): void {
    const face = discFace(this.look, color);
    const fg = faded ? darken(face, 0.4) : face;
    drawDisc(this.cleared(cell), discShape(color), fg, this.look);
  }

  /** Shows where the disc that is being aimed would land. */
  ghost(cell: Cell, color: Color): void {
    drawDisc(this.cleared(cell), 'dot', discFace(this.look, color), this.look);
  }

  /** Draws a disc with the number of its move, or the name of its cell. */
  labelled(cell: Cell, color: Color, label: string): void {
    const inside = this.cleared(cell);
    const face = discFace(this.look, color);
    const { middle } = this;
    if (this.scale.height === 1)
      return inside.right(0, [
        [label, this.ink],
        [discSymbol(color), { fg: face, bold: true }],
      ]);
    if (this.hasShades) {
      const shadow = darken(face, 0.42);
      drawDisc(inside, 'solid', shadow, this.look);
      return inside.center(middle, label, { ...this.ink, bg: shadow });
    }
    drawDisc(inside, 'outline', face, this.look);
    inside.center(middle, label, this.ink);
    inside.center(middle + 1, discSymbol(color), { fg: face });
  }

  /** Highlights a cell. The highlight stays under whatever is drawn there afterwards. */
  mark(cell: Cell): void {
    this.highlight(cell, 'mark');
    // The sentence names a marked cell, so its name shows even on a disc.
    const color = this.state.columns[cell[0]][cell[1]];
    if (color && this.scale.height === 1) this.labelled(cell, color, cellName(cell));
    else this.cell(cell).center(this.middle, cellName(cell), { ...this.ink, bg: colorIn(this.look, 'mark') });
    if (this.look.palette !== 'rich' || this.window.locale.ascii) this.corners(cell, '!!!!');
  }

  /** Highlights the cells of a four, and joins each to the next by a stroke in the gap between them. */
  four(cells: readonly Cell[]): void {
    for (const cell of cells) this.highlight(cell, 'four');
    cells.slice(1).forEach(([x, y], index) => {
      const rise = y - cells[index][1];
      const around = this.cell(cells[index], 1);
      if (x === cells[index][0]) around.write(0, 0, '┃', this.ink);
      else if (rise === 0) around.right(this.middle, '━', this.ink);
      else {
        const [stroke, from, to] = rise > 0 ? ['/', 0, around.height - 1] : ['\\', around.height - 1, 0];
        around.right(from, stroke, this.ink);
        this.cell([x, y], 1).write(0, to, stroke, this.ink);
      }
    });
  }

  /** The letters and row numbers by which the coach names a cell, such as d3. Where a digit plays a move, it stays too. */
  coordinates(withDigits: boolean): void {
    const { width, height } = BOARDS[this.state.board];
    const faint = { fg: this.ink.fg };
    const space = this.scale.width >= 5 ? ' ' : '';
    for (const x of range(width)) {
      const both: StyledText[] = [
        [`${space}${x + 1}${space}`, this.ink],
        [`${columnLetter(x)} `, faint],
      ];
      this.column(x).center(this.window.height - 1, withDigits ? both : [[` ${columnLetter(x)} `, this.ink]]);
    }
    for (const y of range(height)) this.cell([0, y], MARGIN).write(0, this.middle, String(y + 1), faint);
  }

  /** Changes a cell's background. An empty cell also shows its name, such as d3, as the coach calls it. */
  private highlight(cell: Cell, background: 'mark' | 'four'): void {
    this.backgrounds.set(this.numberOf(cell), background);
    const color = this.state.columns[cell[0]][cell[1]];
    if (color) this.disc(cell, color);
    else this.cleared(cell).center(this.middle, cellName(cell), this.ink);
  }

  private drawPanel(): void {
    const { panel, look } = this;
    panel.fill({ bg: colorIn(look, 'board') });
    if (look.palette !== 'none') return;
    for (const y of range(panel.height - 1)) panel.write(0, y, `│${' '.repeat(panel.width - 2)}│`);
    panel.write(0, panel.height - 1, `╰${'─'.repeat(panel.width - 2)}╯`);
  }

  private hole(cell: Cell): void {
    const inside = this.cleared(cell);
    if (this.hasShades) drawDisc(inside, 'solid', colorIn(this.look, 'hole'), this.look);
    else inside.center(this.scale.height >> 1, inside.locale.ascii ? '.' : '·', { fg: this.ink.fg });
  }

  private corners(cell: Cell, [topLeft, topRight, bottomLeft, bottomRight]: string): void {
    const around = this.cell(cell, 1);
    around.write(0, 0, topLeft, this.ink);
    around.right(0, topRight, this.ink);
    around.write(0, around.height - 1, bottomLeft, this.ink);
    around.right(around.height - 1, bottomRight, this.ink);
  }

  private cleared(cell: Cell): Window {
    return this.cell(cell).fill({
      bg: colorIn(this.look, this.backgrounds.get(this.numberOf(cell)) ?? 'board'),
    });
  }

  private cell([x, y]: Cell, margin = 0): Window {
    const { height } = this.scale;
    return this.column(x, margin).sub(0, this.window.height - 1 - (y + 1) * height, undefined, height);
  }

  private numberOf([x, y]: Cell): number {
    return y * this.state.columns.length + x;
  }
}
