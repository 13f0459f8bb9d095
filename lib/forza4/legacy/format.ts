import { isOver, stateOf, type Match } from '../../game/match';
import { Refusal } from '../../basics/refusal';
import type { Seat } from '../../game/seat';
import type { Text } from '../../basics/text';
import { boardRows } from '../report';
import { colorOf, colorOfMove } from '../rules';
import type { Forza4 } from '../types';
import { BOARD, COLOR_CODES, COLOR_WORDS, HEADINGS, HEIGHT } from './layout';
import { legacyText as text } from './text';

export const legacyCaveat = (match: Match<Forza4>): Text | undefined =>
  isOver(match) ? text.finished : undefined;

export function formatLegacy(match: Match<Forza4>): string {
  const state = stateOf(match);
  if (state.board !== BOARD) throw new Refusal(text.wrongBoard(state.board));

  const player = (seat: Seat): (string | number)[] => {
    const color = colorOf(state, seat);
    return [color, `\x1b[${COLOR_CODES[color]}m${match.players[seat].name}\x1b[0m`, COLOR_WORDS[color]];
  };
  const cells = state.moves.map((column, index) => {
    const rowFromTop = HEIGHT - 1 - match.states[index].columns[column].length;
    return `${rowFromTop}${column}`;
  });
  const lines = [
    ...[`${HEADINGS.player1} `, ...player(0)],
    ...[`${HEADINGS.player2} `, ...player(1)],
    ...[`${HEADINGS.grid} `, boardRows(state).join(''), cells.reverse().join('')],
    ...[`${HEADINGS.turn} `, colorOfMove(state.moves.length)],
  ];
  return `${lines.join('\n')}\n`;
}
