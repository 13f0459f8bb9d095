// What a person may notice about a column, as a list of the features that it has. None names a column or tells
// left from right, so they hold on both grids and in a mirror. After changing them, fit the weights again.
import { AXES, BOARDS, colorOfMove, openColumns, type Cell, type Column, type State } from '../rules';
import { ownerOfRow, worthOf, type OpenLine, type TrialGrid } from './trial-grid';

export const FEATURE_COUNT = 112;

/** The side to move, and the other one. */
const SIDES = [1, -1] as const;
type Side = (typeof SIDES)[number];

/** The numbers of discs that end each phase of a game. */
const PHASES = [1, 2, 4, 8, 14, 22, 30];
/** Steps in how far a column's balance, after the best reply, falls short of the best column's. */
const SHORTFALLS = [1, 4, 8, 14, 24, 40];

/** Numbers the features in the order in which they are told. */
class FeatureList {
  readonly present: number[] = [];
  private next = 0;

  flag(holds: boolean): void {
    if (holds) this.present.push(this.next);
    this.next++;
  }

  /** One feature for "at least 1", one for "at least 2", and so on. */
  count(value: number, most: number): void {
    for (let least = 1; least <= most; least++) this.flag(value >= least);
  }
}

/** The features of each column in one position. */
export class Features {
  private readonly worths: number[] = [];

  constructor(
    private readonly state: State,
    private readonly grid: TrialGrid,
  ) {
    for (const column of openColumns(state)) this.worths[column] = worthOf(grid, column, 2);
  }

  of(column: Column): number[] {
    const list = new FeatureList();
    const cell: Cell = [column, this.state.columns[column].length];
    const lines = this.grid.openLines(column);
    this.addPlace(list, cell);
    this.addLastDiscs(list, cell, lines);
    list.count(lines.filter(({ lead }) => lead === 0).length, 4);
    for (const side of SIDES) {
      this.addLines(list, side, lines);
      this.addRuns(list, side, cell);
      this.addThreats(list, side, cell, lines);
      this.addAbove(list, side, column);
    }
    const shortfall = Math.max(...Object.values(this.worths)) - this.worths[column];
    for (const least of SHORTFALLS) list.flag(shortfall >= least);
    return list.present;
  }

  private addPlace(list: FeatureList, [column, row]: Cell): void {
    const { width, height } = BOARDS[this.state.board];
    const played = this.state.moves.length;
    const fromEdge = Math.min(column, width - 1 - column);
    list.flag(true);
    for (const discs of PHASES) list.flag(played < discs);
    list.flag(played % 2 === 0);
    list.flag(fromEdge === 0);
    list.flag(fromEdge <= 1);
    list.flag(fromEdge === Math.floor((width - 1) / 2));
    for (const below of [1, 2, 3]) list.flag(row < below);
    for (const above of [1, 2]) list.flag(height - row === above);
    list.flag(this.ownsRow(1, row));
  }

  /** Where the cell lies from the opponent's last disc, and from the player's own. */
  private addLastDiscs(list: FeatureList, [column, row]: Cell, lines: readonly OpenLine[]): void {
    const { moves, columns } = this.state;
    for (const age of [1, 2]) {
      const x = moves.at(-age) ?? NaN;
      const y = columns[x]?.length - (age === 2 && x === moves.at(-1) ? 2 : 1);
      const shared = lines.filter(({ shape }) => shape.cells.some((cell) => cell[0] === x && cell[1] === y));
      list.flag(x === column);
      list.flag(Math.abs(x - column) === 1);
      list.flag(Math.abs(x - column) <= 1 && Math.abs(y - row) <= 1);
      list.count(Math.max(0, ...shared.map(({ lead }) => Math.abs(lead))), 3);
    }
  }

  /** The lines through the cell in which only this side has discs, by their direction and their discs. */
  private addLines(list: FeatureList, side: Side, lines: readonly OpenLine[]): void {
    for (const direction of ['horizontal', 'diagonal']) {
      const count = (discs: number): number =>
        lines.filter(({ shape, lead }) => lead === side * discs && shape.direction === direction).length;
      list.count(count(1), 3);
      list.count(count(2), 2);
      list.count(count(3), 1);
    }
    const upright = lines.filter(({ shape }) => shape.direction === 'vertical');
    list.count(Math.max(0, ...upright.map(({ lead }) => side * lead)), 3);
    list.flag(lines.some(({ lead }) => lead === 3 * side));
  }

  /** The discs of this side that the cell would join without a gap, whether or not they can become four. */
  private addRuns(list: FeatureList, side: Side, [column, row]: Cell): void {
    const color = colorOfMove(this.playerOf(side));
    const run = (dx: number, dy: number): number => {
      let length = 0;
      while (this.state.columns[column + (length + 1) * dx]?.[row + (length + 1) * dy] === color) length++;
      return length;
    };
    const [upright, level, rising, falling] = AXES.map(([, dx, dy]) => run(dx, dy) + run(-dx, -dy));
    for (const length of [upright, level, Math.max(rising, falling)]) list.count(length, 2);
  }

  /** The threats that this side would make in the cell: to be blocked at once, or waiting on its own row or not. */
  private addThreats(list: FeatureList, side: Side, [column]: Cell, lines: readonly OpenLine[]): void {
    const { columns } = this.state;
    const threats = lines
      .filter(({ shape, lead }) => lead === 2 * side && shape.direction !== 'vertical')
      .flatMap(({ shape }) => shape.cells.filter(([x, y]) => x !== column && y >= columns[x].length));
    const urgent = threats.filter(([x, y]) => y === columns[x].length);
    const waiting = threats.filter((cell) => !urgent.includes(cell));
    list.count(new Set(urgent.map(([x]) => x)).size, 2);
    list.flag(waiting.some(([, y]) => this.ownsRow(side, y)));
    list.flag(waiting.some(([, y]) => !this.ownsRow(side, y)));
  }

  /** What the two cells above are worth to this side, and whether it has a threat anywhere further up. */
  private addAbove(list: FeatureList, side: Side, column: Column): void {
    const leads = [1, 2, 3, 4].map((rowsUp) =>
      this.grid
        .openLines(column, rowsUp)
        .filter(({ shape }) => shape.direction !== 'vertical')
        .map(({ lead }) => side * lead),
    );
    for (const above of leads.slice(0, 2)) {
      list.flag(above.includes(3));
      list.count(above.filter((lead) => lead === 2).length, 2);
    }
    list.count(leads[0].filter((lead) => lead === 1).length, 3);
    list.flag(leads.some((above) => above.includes(3)));
  }

  /** Green is player 0. */
  private playerOf(side: Side): number {
    return (this.state.moves.length + Number(side < 0)) % 2;
  }

  private ownsRow(side: Side, row: number): boolean {
    return ownerOfRow(this.state.board, row) === this.playerOf(side);
  }
}
