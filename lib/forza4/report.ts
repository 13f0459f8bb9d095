import { join, range, type Text, type Wording } from '../basics';
import { countedFromOne, formatPlayer, isAmong, nameAndLevel, shortName, stateOf } from '../game';
import type { Match, Seat } from '../game';
import { BOARDS, colorOf, lastCell, winningCells, type State } from './rules';
import { forza4Text as text } from './text';
import type { Forza4 } from './types';

const SYMBOLS = ['.', 'X', 'O'];

/** The grid as rows of digits, top row first: 0 is empty, 1 green and 2 yellow. */
export const boardRows = ({ board, columns }: State): string[] =>
  range(BOARDS[board].height)
    .reverse()
    .map((y) => columns.map((column) => column[y] ?? 0).join(''));

export function narrate({ players, states, played }: Match<Forza4>, you?: Seat): Text | null {
  const state = states[played];
  const mover = states[played - 1]?.turn ?? null;
  if (mover === null) return null;
  const name = mover === you ? null : shortName(players[mover]);
  if (state.turn !== null) return text.played(name, state.moves[played - 1] + 1);
  if (state.winner === null) return text.drawn;
  return text.won(name, colorOf(state, mover), [...new Set(state.lines.map(({ direction }) => direction))]);
}

export function toJson(match: Match<Forza4>): object {
  const state = stateOf(match);
  return {
    board: boardRows(state),
    players: match.players.map(formatPlayer).map(({ name, ...kind }, seat) => ({
      name,
      color: colorOf(state, seat as Seat),
      ...kind,
    })),
    line: countedFromOne(winningCells(state)),
  };
}

/** A winning disc stands in square brackets, the last one in round ones. */
export const inWords = (match: Match<Forza4>): Wording[] =>
  stateOf(match).columns.map((discs, x) => text.columnInWords(x + 1, discs.map(text.color)));

export function toLines(match: Match<Forza4>): Wording[] {
  const state = stateOf(match);
  const winning = winningCells(state);
  const last = String(lastCell(state));
  const cell = (x: number, y: number): string => {
    const symbol = SYMBOLS[state.columns[x][y] ?? 0];
    if (isAmong(winning, [x, y])) return `[${symbol}]`;
    return last === `${x},${y}` ? `(${symbol})` : ` ${symbol} `;
  };
  const { width, height } = BOARDS[state.board];
  const row = (content: (x: number) => string): string => range(width).map(content).join('');
  return [
    ...range(height).map((y) => `|${row((x) => cell(x, height - 1 - y))}|`),
    ` ${row((x) => ` ${x + 1} `)}`.trimEnd(),
    ...match.players.map((player, seat) => {
      const color = colorOf(state, seat as Seat);
      return join([SYMBOLS[color], ' ', nameAndLevel(player), ', ', text.color(color)]);
    }),
  ];
}
