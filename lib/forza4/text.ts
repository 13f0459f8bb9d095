import { excerpt, join, t, type Text } from '../basics';

const COLORS = { 1: t('green', 'verde'), 2: t('yellow', 'giallo') };
const DIRECTIONS = {
  vertical: t('vertical', 'verticale'),
  horizontal: t('horizontal', 'orizzontale'),
  diagonal: t('diagonal', 'diagonale'),
};
const RESULTS = { win: t('win', 'vince'), draw: t('draw', 'pari'), loss: t('loss', 'perde') };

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
  opening: t('Press a digit, or tap a column', 'Premi una cifra, o tocca una colonna'),
  boardOption: t('Columns x rows; 6x7 by default', 'Colonne x righe; predefinito: 6x7'),
  grid: t('Grid', 'Griglia'),
  board: (name: string): Text => t(`${name} grid`, `griglia ${name}`),
  boardSize: ({ width, height }: { width: number; height: number }): Text =>
    t(`${width} wide, ${height} high`, `${width} colonne, ${height} righe`),
  color: (color: keyof typeof COLORS): Text => COLORS[color],
  columnInWords: (column: number, discs: readonly Text[]): Text =>
    join([
      t(`Column ${column}: `, `Colonna ${column}: `),
      discs.length > 0 ? join(discs, ', ') : t('empty', 'vuota'),
      '.',
    ]),

  noSuchColumn: (column: number, width: number): Text =>
    t(
      `There is no column ${column}: choose 1 to ${width}`,
      `La colonna ${column} non esiste: scegli da 1 a ${width}`,
    ),
  columnFull: (column: number): Text => t(`Column ${column} is full`, `La colonna ${column} è piena`),
  notAColumn: (input: string): Text =>
    t(`"${excerpt(input)}" is not a column number`, `"${excerpt(input)}" non è un numero di colonna`),

  /** In `played` and `won`, a null name means the person at the keyboard, who is addressed as "you". */
  played: (name: string | null, column: number): Text =>
    t(
      `${name ?? 'You'} played column ${column}`,
      `${name ? `${name} ha` : 'Hai'} giocato nella colonna ${column}`,
    ),
  won(name: string | null, color: keyof typeof COLORS, directions: (keyof typeof DIRECTIONS)[]): Text {
    const names = directions.map((direction) => DIRECTIONS[direction]);
    const how = join(names, t(' and ', ' e '));
    if (name === null) return t(`You win with a ${how.en} line`, `Hai vinto con una linea ${how.it}`);
    return t(
      `${name} (${COLORS[color].en}) wins with a ${how.en} line`,
      `Vince ${name} (${COLORS[color].it}) con una linea ${how.it}`,
    );
  },
  drawn: t('The grid is full: it is a draw', 'La griglia è piena: è un pareggio'),

  players: t('Players', 'Giocatori'),
  /** Shown above a column, so at most five characters. */
  best: t('best', 'qui'),
  result: (result: keyof typeof RESULTS): Text => RESULTS[result],
  within: (moves: number): string => `in ${moves}`,
};
