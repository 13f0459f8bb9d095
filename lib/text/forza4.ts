import { t, type Text } from './text';

export const forza4Text = {
  gameOver: t('The game is over', 'La partita è finita'),
  noSuchColumn: (column: number, width: number): Text =>
    t(
      `There is no column ${column}: choose 1 to ${width}`,
      `La colonna ${column} non esiste: scegli da 1 a ${width}`,
    ),
  columnFull: (column: number): Text => t(`Column ${column} is full`, `La colonna ${column} è piena`),
  notAColumn: (input: string): Text =>
    t(`"${input}" is not a column number`, `"${input}" non è un numero di colonna`),
};
