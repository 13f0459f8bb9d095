import { join, t, type Text } from '../text/text';

const COLORS = { 1: t('green', 'verde'), 2: t('yellow', 'giallo') };
const DIRECTIONS = {
  vertical: t('vertical', 'verticale'),
  horizontal: t('horizontal', 'orizzontale'),
  diagonal: t('diagonal', 'diagonale'),
};
const RESULTS = { win: t('win', 'vince'), draw: t('draw', 'pari'), loss: t('loss', 'perde') };

const alternatives = (items: readonly string[]): Text =>
  join([items.slice(0, -1).join(', '), ...items.slice(-1)].filter(Boolean), t(' or ', ' o '));

export const forza4Text = {
  tagline: t(
    'Four in a row: across, down or diagonally',
    'Quattro in fila: in riga, in colonna o in diagonale',
  ),
  rulebook: [
    t(
      'Take turns to drop a disc into a column; it falls to the lowest free cell. Green (solid) starts, yellow (a ring) follows.',
      'A turno si lascia cadere una pedina in una colonna: scende fino alla prima casella libera. Inizia il verde (pieno), segue il giallo (ad anello).',
    ),
    t(
      'Four or more of your discs in a row, a column or a diagonal win. A full grid without a line is a draw.',
      'Vince chi allinea quattro o più pedine in riga, in colonna o in diagonale. Se la griglia si riempie senza una linea è pareggio.',
    ),
    t(
      'A hint shows above each column what it leads to with perfect play: a win or a loss in so many moves, or a draw.',
      'Il consiglio mostra sopra ogni colonna dove porta con gioco perfetto: vittoria o sconfitta in un certo numero di mosse, oppure pareggio.',
    ),
  ],
  moveSyntax: t('A move is a column number, such as 4.', 'Una mossa è un numero di colonna, per esempio 4.'),
  opening: t('Press a digit, or aim and drop', 'Premi una cifra, oppure mira e gioca'),
  grid: t('Grid', 'Griglia'),
  board: (name: string): Text => t(`${name} grid`, `griglia ${name}`),
  boardSize: (width: number, height: number): Text =>
    t(`${width} wide, ${height} high`, `${width} colonne, ${height} righe`),
  color: (color: keyof typeof COLORS): Text => COLORS[color],
  players: t('Players', 'Giocatori'),

  noSuchColumn: (column: number, width: number): Text =>
    t(
      `There is no column ${column}: choose 1 to ${width}`,
      `La colonna ${column} non esiste: scegli da 1 a ${width}`,
    ),
  columnFull: (column: number): Text => t(`Column ${column} is full`, `La colonna ${column} è piena`),
  notAColumn: (input: string): Text =>
    t(`"${input}" is not a column number`, `"${input}" non è un numero di colonna`),

  played: (name: string, column: number): Text =>
    t(`${name} played ${column}`, `${name} ha giocato in ${column}`),
  won(name: string, color: keyof typeof COLORS, directions: (keyof typeof DIRECTIONS)[]): Text {
    const how = join(
      directions.map((direction) => DIRECTIONS[direction]),
      t(' and ', ' e '),
    );
    return t(
      `${name} (${COLORS[color].en}) wins with a ${how.en} line`,
      `Vince ${name} (${COLORS[color].it}) con una linea ${how.it}`,
    );
  },
  drawn: t('The grid is full: it is a draw', 'La griglia è piena: è un pareggio'),

  result: (result: keyof typeof RESULTS): Text => RESULTS[result],
  within: (moves: number): string => `in ${moves}`,
  review: t('Review', 'Analisi'),
  analysing: (done: number, total: number): Text =>
    t(`Analysing: ${done} of ${total}`, `Analisi: ${done} di ${total}`),
  nextMove: (name: string, column: number): Text =>
    t(`Next: column ${column}, by ${name}`, `Prossima: colonna ${column}, ${name}`),
  verdicts: {
    best: t('the best move', 'la mossa migliore'),
    sound: t('keeps the result', 'mantiene il risultato'),
    'threw-win': t('throws away a win', 'butta via la vittoria'),
    'threw-draw': t('throws away a draw', 'butta via il pareggio'),
  },
  better: (columns: readonly string[]): Text => join([t('Better: ', 'Meglio: '), alternatives(columns)]),
  mistakes: (count: number): Text =>
    t(`Mistakes in this game: ${count}`, `Errori in questa partita: ${count}`),
  analysisColumns: [
    t('move', 'mossa'),
    t('player', 'giocatore'),
    t('column', 'colonna'),
    t('leads to', 'esito'),
    t('best', 'migliore'),
    t('leads to', 'esito'),
    '',
  ],
};
