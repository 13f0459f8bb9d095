import { t, type Text } from './text';

export const xtetrisText = {
  gameOver: t('The game is over', 'La partita è finita'),
  notAMove: (input: string): Text =>
    t(
      `"${input}" is not a move: give piece, rotation and column, as in T 2 4`,
      `"${input}" non è una mossa: indica pezzo, rotazione e colonna, come T 2 4`,
    ),
  noSuchPiece: (letter: string): Text =>
    t(
      `There is no piece ${letter}: choose among I O T S Z J L`,
      `Il pezzo ${letter} non esiste: scegli tra I O T S Z J L`,
    ),
  noSuchRotation: (rotation: number): Text =>
    t(
      `There is no rotation ${rotation}: choose 0 to 3`,
      `La rotazione ${rotation} non esiste: scegli da 0 a 3`,
    ),
  pieceSpent: (piece: string): Text => t(`No ${piece} is left in the stock`, `I pezzi ${piece} sono finiti`),
  sticksOut: (lastColumn: number): Text =>
    t(
      `The piece sticks out at the side: choose a column from 1 to ${lastColumn}`,
      `Il pezzo sporge di lato: scegli una colonna da 1 a ${lastColumn}`,
    ),
};
