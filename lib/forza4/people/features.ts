// What a person may notice about a column, as a list of the features that it has. None names a column or tells
// left from right, so they hold on both grids and in a mirror. After changing them, fit the weights again.
import { BOARDS, colorOfMove, openColumns, ownerOfRow, type Cell, type Column, type State } from '../rules';
import { NO_LEAD, worthOf, type OpenLine, type TrialGrid } from './trial-grid';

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
    const above = [1, 2, 3, 4].map((rowsUp) => this.grid.leadsAbove(column, rowsUp));
    for (const side of SIDES) {
      this.addLines(list, side, lines);
      this.addRuns(list, side, cell);
      this.addThreats(list, side, cell, lines);
      this.addAbove(list, side, above);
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
      // Before there is such a disc, it counts as far off the grid.
      const x = moves.at(-age) ?? -columns.length;
      const y = x < 0 ? 0 : columns[x].length - (age === 2 && x === moves.at(-1) ? 2 : 1);
      let shared = 0;
      for (const { shape, lead } of lines) {
        if (Math.abs(lead) > shared && shape.cells.some((cell) => cell[0] === x && cell[1] === y))
          shared = Math.abs(lead);
      }
      list.flag(x === column);
      list.flag(Math.abs(x - column) === 1);
      list.flag(Math.abs(x - column) <= 1 && Math.abs(y - row) <= 1);
      list.count(shared, 3);
    }
  }

  /** The lines through the cell in which only this side has discs, by their direction and their discs. */
  private addLines(list: FeatureList, side: Side, lines: readonly OpenLine[]): void {
    const counts = { horizontal: [0, 0, 0, 0], diagonal: [0, 0, 0, 0], vertical: [1, 0, 0, 0] };
    for (const { shape, lead } of lines) if (side * lead > 0) counts[shape.direction][side * lead]++;
    const { horizontal, diagonal, vertical } = counts;
    for (const byDiscs of [horizontal, diagonal]) {
      for (let discs = 1; discs <= 3; discs++) list.count(byDiscs[discs], 4 - discs);
    }
    list.count(vertical.findLastIndex(Boolean), 3);
    list.flag(horizontal[3] + diagonal[3] + vertical[3] > 0);
  }

  /** The discs of this side that the cell would join without a gap, whether or not they can become four. */
  private addRuns(list: FeatureList, side: Side, [column, row]: Cell): void {
    const color = colorOfMove(this.playerOf(side));
    const run = (dx: number, dy: number): number => {
      let length = 0;
      while (this.state.columns[column + (length + 1) * dx]?.[row + (length + 1) * dy] === color) length++;
      return length;
    };
    list.count(run(0, -1), 2);
    list.count(run(1, 0) + run(-1, 0), 2);
    list.count(Math.max(run(1, 1) + run(-1, -1), run(1, -1) + run(-1, 1)), 2);
  }

  /** The threats that this side would make in the cell: to be blocked at once, or waiting on its own row or not. */
  private addThreats(list: FeatureList, side: Side, [column]: Cell, lines: readonly OpenLine[]): void {
    const { columns } = this.state;
    const urgent = new Set<Column>();
    let [onOwnRow, onOtherRow] = [false, false];
    for (const { shape, lead } of lines) {
      if (lead !== 2 * side) continue;
      for (const [x, y] of shape.cells) {
        if (x === column || y < columns[x].length) continue;
        if (y === columns[x].length) urgent.add(x);
        else if (this.ownsRow(side, y)) onOwnRow = true;
        else onOtherRow = true;
      }
    }
    list.count(urgent.size, 2);
    list.flag(onOwnRow);
    list.flag(onOtherRow);
  }

  /** What the two cells above are worth to this side, and whether it has a threat anywhere further up. */
  private addAbove(list: FeatureList, side: Side, above: readonly (readonly number[])[]): void {
    for (let row = 0; row < 2; row++) {
      list.count(above[row][NO_LEAD + 3 * side], 1);
      list.count(above[row][NO_LEAD + 2 * side], 2);
    }
    list.count(above[0][NO_LEAD + side], 3);
    list.flag(above.some((counts) => counts[NO_LEAD + 3 * side] > 0));
  }

  /** Green is player 0. */
  private playerOf(side: Side): number {
    return (this.state.moves.length + Number(side < 0)) % 2;
  }

  private ownsRow(side: Side, row: number): boolean {
    return ownerOfRow(this.state.board, row) === this.playerOf(side);
  }
}
