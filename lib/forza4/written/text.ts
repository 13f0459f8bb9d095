import { excerpt, t, type Text } from '../../basics';

/** A cause, and an example of the plain form. */
const refusal = (en: string, it: string): Text =>
  t(`${en}: write only the columns, from 1, as in 4453`, `${it}: scrivi solo le colonne, da 1, come 4453`);

const quoting =
  (en: string, it: string) =>
  (written: string): Text =>
    refusal(`"${excerpt(written)}" ${en}`, `"${excerpt(written)}" ${it}`);

export const writtenText = {
  notAMove: quoting('is not a move', 'non è una mossa'),
  strayBrackets: quoting(
    'has brackets that fit no list of moves',
    'ha parentesi estranee a un elenco di mosse',
  ),
  otherText: quoting('reads as a note, not as a game', 'sembra un appunto, non una partita'),
  dateOrNumber: quoting('may be a date, a time or a number', "può essere una data, un'ora o un numero"),
  gameAndScore: quoting('may be a game and its score', 'può essere una partita con il suo punteggio'),
  otherNumbers: quoting(
    'may be a game among other numbers',
    'può essere una partita in mezzo ad altri numeri',
  ),
  fromZero: quoting('has a 0, so its columns may count from 0', 'ha uno 0: forse conta le colonne da 0'),
  cellsAndColumns: quoting('is a column among cells', 'è una colonna in mezzo a caselle'),
  besideLink: quoting(
    'stands beside a link, and may be more moves',
    'è accanto a un link: forse sono altre mosse',
  ),
  severalGames: refusal('each line may be a game of its own', 'ogni riga può essere una partita a sé'),
  badNumbering: refusal(
    'the move numbers do not fit the moves',
    'i numeri delle mosse non corrispondono alle mosse',
  ),
  wrongRow: (cell: string, landing: string): Text =>
    t(
      `${excerpt(cell)} is not where the disc lands: that is ${landing}`,
      `la pedina non cade in ${excerpt(cell)}, ma in ${landing}`,
    ),
  needsWiderBoard: t(
    'There is no column 7 on the 6x7 grid: for 7 columns, add --board 7x6',
    'La griglia 6x7 non ha la colonna 7: per 7 colonne aggiungi --board 7x6',
  ),
  otherBoard: (drawn: string, flag: string): Text =>
    t(
      `the drawn grid is ${drawn}, but --board says ${flag}`,
      `la griglia disegnata è ${drawn}, ma --board dice ${flag}`,
    ),
  orderMadeUp: t(
    'a drawn grid does not give the order of its moves, so one was made up',
    "una griglia disegnata non dà l'ordine delle mosse: ne è stato ricostruito uno",
  ),
};
