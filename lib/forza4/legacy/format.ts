import { join, present, Refusal, sentences, t, type Text } from '../../basics';
import { endOf, isCpu, stateOf, type Match, type Seat } from '../../game';
import { boardRows } from '../report';
import { colorOf, colorOfMove } from '../rules';
import type { Forza4 } from '../types';
import { BOARD, COLOR_CODES, COLOR_WORDS, HEADINGS, HEIGHT } from './layout';
import { legacyText as text } from './text';

const lostText = {
  noRoom: t("The original's format leaves out ", "Il formato dell'originale tralascia "),
  clock: t('the clock', "l'orologio"),
  cpu: t("the CPU's level", 'il livello della CPU'),
  end: t('how the game ended', "com'è finita la partita"),
  undone: t('the undone moves', 'le mosse annullate'),
  series: t('the series', 'la serie'),
  fair: t('the ban on hints and undo', 'il divieto di consigli e mosse annullate'),
  goal: t("the puzzle's goal", "l'obiettivo del problema"),
};

/** What the format cannot hold of this game, and what the original will do wrong with it. */
export function legacyCaveat(match: Match<Forza4>): Text | undefined {
  const lost = present(
    match.clock && lostText.clock,
    !match.goal && match.players.some(isCpu) && lostText.cpu,
    endOf(match) && lostText.end,
    match.played < match.moves.length && lostText.undone,
    match.series && lostText.series,
    match.policy.fair && lostText.fair,
    match.goal && lostText.goal,
  );
  const caveats = present(
    lost.length > 0 && join([lostText.noRoom, join(lost, ', ')]),
    match.states[match.played].turn === null && text.finished,
  );
  return caveats.length > 0 ? sentences(...caveats) : undefined;
}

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
