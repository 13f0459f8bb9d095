import { BOARDS, GREEN, YELLOW } from '../rules';

/** The fixed facts of the original's save.txt. */
export const BOARD = '6x7';
export const { width: WIDTH, height: HEIGHT } = BOARDS[BOARD];

export const HEADINGS = {
  player1: 'Player 1:',
  player2: 'Player 2:',
  grid: 'Tabella:',
  turn: 'colorNextTurn:',
} as const;
export const COLOR_WORDS = { [GREEN]: 'Verde', [YELLOW]: 'Giallo' } as const;
export const COLOR_CODES = { [GREEN]: 32, [YELLOW]: 93 } as const;

/** The original overwrites the discs of a winning line with this. */
export const WIN_MARK = 8;
