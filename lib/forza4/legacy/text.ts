import { t, type Text } from '../../basics';

const PARTS = {
  player1: t('the first player', 'del primo giocatore'),
  player2: t('the second player', 'del secondo giocatore'),
  color: t("a player's colour", 'del colore di un giocatore'),
  name: t("a player's name", 'del nome di un giocatore'),
  grid: t('the grid', 'della griglia'),
  turn: t('the colour to move', 'del colore di turno'),
};
export type LegacyPart = keyof typeof PARTS;

export const legacyText = {
  atLine: (line: number, cause: Text): Text => t(`line ${line}: ${cause.en}`, `riga ${line}: ${cause.it}`),
  endsBefore: (part: LegacyPart): Text =>
    t(`the file ends before ${PARTS[part].en}`, `il file finisce prima ${PARTS[part].it}`),
  expected: (wanted: string, found: string): Text =>
    t(`expected ${wanted}, found "${found}"`, `atteso ${wanted}, trovato "${found}"`),
  sameColor: (color: Text): Text =>
    t(`both players are ${color.en}`, `entrambi i giocatori hanno il ${color.it}`),
  badCell: (value: string): Text => t(`${value} is not a cell value`, `${value} non è un valore di casella`),
  cellCount: (found: number, wanted: number): Text =>
    t(`${found} cells, not ${wanted}`, `${found} caselle invece di ${wanted}`),
  counts: (green: number, yellow: number): Text =>
    t(
      `too many ${green > yellow ? 'green' : 'yellow'} discs (${green} green, ${yellow} yellow)`,
      `troppe pedine ${green > yellow ? 'verdi' : 'gialle'} (verdi: ${green}, gialle: ${yellow})`,
    ),
  wrongTurn: (color: Text): Text =>
    t(
      `the turn contradicts the discs: ${color.en} is to move`,
      `il turno contraddice le pedine: tocca al ${color.it}`,
    ),
  rebuilt: t(
    'the move list does not match the grid, so a move order was rebuilt',
    "l'elenco delle mosse non corrisponde alla griglia: l'ordine è stato ricostruito",
  ),
  playedOn: (move: number): Text =>
    t(
      `play went on after a win, so the game opens at that win, on move ${move}`,
      `si è giocato oltre la vittoria: la partita si apre a quel punto, alla mossa ${move}`,
    ),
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
