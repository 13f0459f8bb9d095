// The layout of the original program's save.txt, and how a game is written in it.
import { join, present, Refusal, sentences, t, type Text } from '../../basics';
import { endOf, isCpu, stateOf, type Match, type Seat } from '../../game';
import { boardRows } from '../report';
import { BOARDS, colorOf, colorOfMove, GREEN, YELLOW } from '../rules';
import type { Forza4 } from '../types';

/** The only grid that the original has. */
export const BOARD = '6x7';
export const { width: WIDTH, height: HEIGHT } = BOARDS[BOARD];

export const HEADINGS = {
  player1: 'Player 1:',
  player2: 'Player 2:',
  grid: 'Tabella:',
  turn: 'colorNextTurn:',
} as const;
export const COLOR_WORDS = { [GREEN]: 'Verde', [YELLOW]: 'Giallo' } as const;
const COLOR_CODES = { [GREEN]: 32, [YELLOW]: 93 } as const;

/** The original overwrites the discs of a winning line with this. */
export const WIN_MARK = 8;

const text = {
  noRoom: t("The original's format leaves out ", "Il formato dell'originale tralascia "),
  clock: t('the clock', "l'orologio"),
  cpu: t("the CPU's level", 'il livello della CPU'),
  end: t('how the game ended', "com'è finita la partita"),
  undone: t('the undone moves', 'le mosse annullate'),
  series: t('the series', 'la serie'),
  fair: t('the ban on hints and undo', 'il divieto di consigli e mosse annullate'),
  goal: t("the puzzle's goal", "l'obiettivo del problema"),
  finished: t(
    'This game is over, but the original program does not notice that in a save.txt: it plays on',
    'Questa partita è finita, ma il programma originale non se ne accorge in un save.txt: continua a giocare',
  ),
  wrongBoard: (board: string): Text =>
    t(
      `a ${board} game cannot be written as save.txt, which holds only the 6x7 grid`,
      `una partita ${board} non si può scrivere come save.txt, che contiene solo la griglia 6x7`,
    ),
};

/** What the format cannot hold of this game, and what the original will do wrong with it. */
export function legacyCaveat(match: Match<Forza4>): Text | undefined {
  const lost = present(
    match.clock && text.clock,
    !match.goal && match.players.some(isCpu) && text.cpu,
    endOf(match) && text.end,
    match.played < match.moves.length && text.undone,
    match.series && text.series,
    match.policy.fair && text.fair,
    match.goal && text.goal,
  );
  const caveats = present(
    lost.length > 0 && join([text.noRoom, join(lost, ', ')]),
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
