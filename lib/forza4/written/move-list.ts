// Moves in their order: `4453`, `4-4-5-3`, `d1 d2 e1 c1`, `1. 4 4 2. 5 3 1-0` or `1 D1 d2 2 E1 c1`.
import { Refusal } from '../../basics';
import type { Column } from '../rules';
import { isOtherText, splitRemarks } from './remarks';
import { mayBeScores } from './scores';
import { writtenText as text } from './text';

/** A move number, a cell or a run of columns with any marks, separators, or else something unknown. */
const TOKEN =
  /(?<number>\d{1,2})(?<suffix>\.\.\.|…|[.):])|(?<moves>[a-g]\d+|\d+)(?:[!?+#]+(?!\d))?|[\s,;/|>→⇒–—"'-]+|(?<unknown>[^\s,;]+)/giu;
const FIRST_NUMBER = /^1[.):]/;
/** In Allen's notation a move number has no dot, which leaves no doubt only among cells. */
const ALLEN_OPENING = /^1\s+[a-g]\d/i;
/** Such as `3/12/25`, `1.25`, `1:15` and `555-123-456`. Moves are grouped in pairs, not in threes. */
const DATE_OR_NUMBER =
  /^(([12]?\d|31)[/-](\d|1[12])|(\d|1[12])[/-]([12]\d|31))[/-]\d\d$|^1[.:]\d+$|^\d{3}([ ,-]\d{3})+$/;
const DOTS_BETWEEN = /^\d(\.\d){2,}$/;
/** A minus sign, as in `4 4 5 3 -2`, or a result that we do not know, as in `4 4 5 3 2-1`. */
const NOT_A_SEPARATOR = /[\s,;]-\d|^[^-/]*\s\d[-/]\d$/;

interface MoveNumber {
  readonly number: number;
  /** As in `1... 4`, which numbers the second player's move. */
  readonly isReply: boolean;
  /** How many moves come before it. */
  readonly after: number;
}

const isCell = (group: string): boolean => /^\D/.test(group);
const movesIn = (group: string): number => (isCell(group) ? 1 : group.length);

/** Splits the text into move numbers, and groups: each a cell or a run of columns. */
function tokenize(written: string): { groups: string[]; numbers: MoveNumber[]; count: number } {
  const list = ALLEN_OPENING.test(written) ? written.replace(/\b\d+(?=\s+[a-g]\d)/gi, '$&.') : written;
  const groups: string[] = [];
  const numbers: MoveNumber[] = [];
  let count = 0;
  for (const token of list.matchAll(TOKEN)) {
    const { number, suffix, moves, unknown } = token.groups ?? {};
    if (unknown || (number && !FIRST_NUMBER.test(list))) throw new Refusal(text.notAMove(token[0]));
    if (number) numbers.push({ number: Number(number), isReply: !'.):'.includes(suffix), after: count });
    if (moves) groups.push(moves.toLowerCase());
    if (moves) count += movesIn(moves);
  }
  return { groups, numbers, count };
}

/** The numbers must count pairs of moves, or single moves, with none left out. */
function checkNumbers(numbers: readonly MoveNumber[], count: number): void {
  const fitsEvery = (step: number): boolean =>
    numbers.every(({ number, isReply, after }, index) => {
      const untilNext = (numbers[index + 1]?.after ?? count) - after;
      return after === (number - 1) * step + Number(isReply) && untilNext + Number(isReply) <= step;
    });
  if (!fitsEvery(2) && !fitsEvery(1)) throw new Refusal(text.badNumbering);
}

/** Runs of columns without move numbers, which may be a game beside some other numbers. */
function checkOneReading(list: string, groups: readonly string[]): void {
  const [first, ...rest] = groups;
  // `44,13` is two pairs: no game of two moves has such a score.
  if (rest.some(({ length }) => length < first.length) && mayBeScores(rest))
    throw new Refusal(text.gameAndScore(list));
  const isUneven = groups.some(
    ({ length }, index) => length > first.length || (length < first.length && index < rest.length),
  );
  if (isUneven && groups.some(({ length }) => length > 2)) throw new Refusal(text.otherNumbers(list));
  // A score sheet has one or two moves on a line, and a line that ends in a comma goes on.
  const lines = list.replace(/,[ \t]*\n/g, ',').split('\n');
  if (lines.length > 1 && lines.some((line) => line.replace(/\D/g, '').length > 2))
    throw new Refusal(text.severalGames);
}

function columnsOfCells(cells: readonly string[]): Column[] {
  const heights = new Map<string, number>();
  return cells.map((cell) => {
    if (!isCell(cell)) throw new Refusal(text.cellsAndColumns(cell));
    const [letter] = cell;
    const row = (heights.get(letter) ?? 0) + 1;
    if (cell !== `${letter}${row}`) throw new Refusal(text.wrongRow(cell, `${letter}${row}`));
    heights.set(letter, row);
    return letter.charCodeAt(0) - 'a'.charCodeAt(0);
  });
}

/** Reads the whole text, or throws a `Refusal`. The columns may be full, or beyond the grid. */
export function readMoveList(written: string): Column[] {
  const annotated = splitRemarks(written);
  const list = DOTS_BETWEEN.test(annotated.list) ? annotated.list.replaceAll('.', ' ') : annotated.list;
  if (DATE_OR_NUMBER.test(list)) throw new Refusal(text.dateOrNumber(list));
  const { groups, numbers, count } = tokenize(list);
  if (count === 0) return [];
  if (isOtherText(annotated, count, numbers.length > 0 || groups.some(isCell)))
    throw new Refusal(text.otherText(written.trim()));
  if (numbers.length > 0) checkNumbers(numbers, count);
  if (groups.some(isCell)) return columnsOfCells(groups);
  if (groups.some((group) => group.includes('0'))) throw new Refusal(text.fromZero(list));
  if (NOT_A_SEPARATOR.test(list)) throw new Refusal(text.gameAndScore(list));
  if (numbers.length === 0) checkOneReading(list, groups);
  return [...groups.join('')].map((digit) => Number(digit) - 1);
}
