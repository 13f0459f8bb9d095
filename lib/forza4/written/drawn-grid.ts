// A drawn grid: what `show --plain` prints, or rows of `.XO`, of `012` or of coloured circles.
import { excerpt, Refusal, t, type Text } from '../../basics';
import { BOARD_NAMES, GREEN, YELLOW, type BoardName, type Column } from '../rules';
import { floatingColumn, rebuildMoves, stacksIn, UNREACHABLE } from './stacks';

const text = {
  size: (rows: number, widths: string): Text =>
    t(
      `the grid has ${rows} rows of ${widths} cells: draw 7 rows of 6, or 6 rows of 7`,
      `la griglia ha ${rows} righe di ${widths} caselle: disegna 7 righe da 6, o 6 righe da 7`,
    ),
  symbols: (symbols: string): Text =>
    t(
      `the grid is drawn with ${symbols}: use one symbol for empty cells and one for each side, such as . X O`,
      `la griglia è disegnata con ${symbols}: usa un simbolo per le caselle vuote e uno per parte, come . X O`,
    ),
  counts: (more: number, fewer: number): Text =>
    t(
      `one side has ${more} discs and the other ${fewer}, which no game reaches`,
      `una parte ha ${more} pedine e l'altra ${fewer}: nessuna partita ci arriva`,
    ),
  whoBegan: (symbols: string): Text =>
    t(
      `the grid has as many of ${symbols}, and does not say who began: draw that side as X, and the other as O`,
      `la griglia ha tante ${symbols} e non dice chi ha iniziato: disegna quella parte con X e l'altra con O`,
    ),
  beside: (line: string): Text =>
    t(
      `"${excerpt(line)}" is no part of the drawn grid: give one grid, or the moves alone, as in 4453`,
      `"${excerpt(line)}" non fa parte della griglia: indica una sola griglia, o solo le mosse, come 4453`,
    ),
};

const EMPTY = [...'.0_-·⚪⚫⬜⬛'];
/** With as many discs on each side, the side that is drawn with one of these began. */
const BEGINNERS = [...'X1R🔴🟥🟢🟩'];
const DISCS = [...BEGINNERS, ...'O2Y🟡🟨🔵🟦🟠🟣'];
/** A line with fewer cells is not taken for a row, nor fewer rows for a grid. */
const FEWEST_CELLS = 5;
const FEWEST_ROWS = 3;
const WALLS = /[\s|│┃║[\](),"'`]/g;
const COLUMN_LABELS = /^(0?1234567?|012345|ABCDEFG?)$/;

/** The symbols of a line, without walls, marks round a disc, or a row's number. */
function symbolsIn(line: string): string[] {
  // Between walls, an empty cell may be drawn as spaces.
  const cells = line
    .trim()
    .split(/[|│┃║]/)
    .slice(1, -1);
  const spelled = cells.length >= FEWEST_CELLS && cells.some((cell) => cell.trim() === '');
  const symbols = (spelled ? cells.map((cell) => cell.trim() || '.').join('') : line).replace(WALLS, '');
  return [...symbols.toUpperCase().replace(/^[1-7](?=[^\dA-G]+$)/, '')];
}

/** The cells of a line that is a row of a grid. A line of more dashes than a row has cells is a border. */
function rowIn(line: string): string[] | undefined {
  const symbols = symbolsIn(line);
  const isRow =
    symbols.length >= FEWEST_CELLS && symbols.every((cell) => EMPTY.includes(cell) || DISCS.includes(cell));
  return isRow && !/^[-_]{8}[-_]*$/.test(symbols.join('')) ? symbols : undefined;
}

/** Titles, names and labels around a grid are ignored. A line that may hold moves is refused, not dropped. */
const mayBeMoves = (line: string): boolean =>
  /\d/.test(line) && !/\p{L}{2}/u.test(line) && !COLUMN_LABELS.test(symbolsIn(line).join(''));

/** The symbol of the side that began, if the grid has any discs. */
function beginnerOf(cells: readonly string[]): string | undefined {
  const symbols = [...new Set(cells)];
  const count = (symbol?: string): number => cells.filter((cell) => cell === symbol).length;
  const discs = symbols.filter((symbol) => DISCS.includes(symbol)).sort((a, b) => count(b) - count(a));
  if (discs.length > 2 || symbols.length > discs.length + 1)
    throw new Refusal(text.symbols(symbols.join(' ')));
  const [more, fewer] = [count(discs[0]), count(discs[1])];
  if (more > fewer + 1) throw new Refusal(text.counts(more, fewer));
  if (more > fewer || more === 0) return discs[0];
  const beginners = discs.filter((symbol) => BEGINNERS.includes(symbol));
  if (beginners.length !== 1) throw new Refusal(text.whoBegan(discs.join(' / ')));
  return beginners[0];
}

/** Gives nothing if the text holds no grid, and throws a `Refusal` if it holds a bad one. */
export function readDrawnGrid(written: string): { board: BoardName; moves: readonly Column[] } | undefined {
  const lines = written.split('\n').filter((line) => line.trim() !== '');
  const found = lines.map(rowIn);
  const rows = found.filter((row) => row !== undefined);
  if (rows.length < FEWEST_ROWS) return undefined;
  const stray = lines.find((line, index) => !found[index] && mayBeMoves(line));
  if (stray) throw new Refusal(text.beside(stray.trim()));

  const widths = [...new Set(rows.map(({ length }) => length))].slice(0, 3).join('/');
  const board = BOARD_NAMES.find((name) => name === `${widths}x${rows.length}`);
  if (!board) throw new Refusal(text.size(rows.length, widths));
  const beginner = beginnerOf(rows.flat());
  const colorOf = (cell: string): number => (EMPTY.includes(cell) ? 0 : cell === beginner ? GREEN : YELLOW);
  const stacks = stacksIn(rows.map((row) => row.map(colorOf)));
  const floating = floatingColumn(stacks);
  if (floating) throw new Refusal(floating);
  const moves = rebuildMoves(board, stacks);
  if (!moves) throw new Refusal(UNREACHABLE);
  return { board, moves };
}
