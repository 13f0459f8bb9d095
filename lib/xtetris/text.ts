import { excerpt, plural, t, type Text } from '../basics';

export const rows = (count: number): Text => t(plural(count, 'row', 'rows'), plural(count, 'riga', 'righe'));

export const points = (count: number): Text =>
  t(plural(count, 'point', 'points'), plural(count, 'punto', 'punti'));

const bottomRows = (owner: string | null, count: number): Text =>
  owner
    ? t(`${owner}'s bottom ${count} rows`, `le ${count} righe in fondo di ${owner}`)
    : t(`your bottom ${count} rows`, `le tue ${count} righe in fondo`);

const pieceCount = (count: number): Text =>
  t(plural(count, 'piece', 'pieces'), plural(count, 'pezzo', 'pezzi'));

export const xtetrisText = {
  tagline: t(
    'No clock, no luck: you choose every piece',
    'Niente fretta, niente caso: ogni pezzo lo scegli tu',
  ),
  rulebook: [
    t(
      'Choose a piece from the stock, turn it and drop it. Full rows go: 1, 2, 3 or 4 at once score 1, 3, 6 or 12. A piece that rests above the field loses. The game ends when the stock is empty.',
      'Scegli un pezzo dalla scorta, ruotalo e lascialo cadere. Le righe piene spariscono: 1, 2, 3 o 4 insieme valgono 1, 3, 6 o 12 punti. Un pezzo che resta sopra il campo fa perdere. Si finisce quando la scorta è vuota.',
    ),
    t(
      "Two players share a double stock, and the higher score wins. Clearing 3 or 4 rows inverts as many at the bottom of the other's field: full cells empty, and empty ones fill. A ! on the walls marks the rows at risk.",
      "In due la scorta è doppia e in comune, e vince chi fa più punti. Togliere 3 o 4 righe ne inverte altrettante in fondo al campo dell'altro: le caselle piene si svuotano e quelle vuote si riempiono. Il ! segna quelle a rischio.",
    ),
  ],
  moveSyntax: t(
    'A move is a piece, a rotation (0 to 3, clockwise) and its leftmost column, such as T 2 4.',
    'Una mossa è un pezzo, una rotazione (da 0 a 3, oraria) e la sua colonna più a sinistra, per esempio T 2 4.',
  ),
  opening: t('Choose a piece by its letter, or tap it', 'Scegli un pezzo con la sua lettera, o toccalo'),
  solo: (pieces: number): Text =>
    t(`solo, ${pieces} of each piece`, `solitario, ${pieceCount(pieces).it} per tipo`),
  versus: (pieces: number): Text =>
    t(`versus, sharing ${pieces} of each piece`, `sfida, ${pieces} pezzi per tipo in comune`),
  pieceCount,
  setPosition: t('from a set position', 'da una posizione data'),
  piecesOfEach: t('Pieces of each kind', 'Pezzi per tipo'),
  lengths: new Map([
    ['20', t('standard, 140 turns', 'normale, 140 turni')],
    ['5', t('short, 35 turns', 'breve, 35 turni')],
    ['40', t('long, 280 turns', 'lunga, 280 turni')],
  ]),
  options: {
    mode: t('Solo by default; versus if --p2 is given', 'Predefinito: solo, o versus con --p2'),
    pieces: t('Pieces of each kind, 1 to 999; 20 by default', 'Pezzi per tipo, da 1 a 999; predefinito: 20'),
  },
  scoresCommand: t('Print the best solo scores', 'Mostra i record in solitario'),
  examples: {
    short: t('Play a short solo game', 'Gioca un solitario breve'),
    watch: t('Watch the expert play', "Guarda giocare l'esperto"),
  },

  piece: t('piece', 'pezzo'),
  pieceKey: (piece: string): Text => t(`piece ${piece}`, `pezzo ${piece}`),
  choosePiece: t('choose; again to turn', 'scegli; di nuovo: ruota'),

  legend: [
    t(
      "Each move is compared with the expert's, and graded only if it is clearly worse. The field is then shown before the move: <> is the piece, :: the expert's, and () or !! the cells at fault.",
      "Ogni mossa è confrontata con quella dell'esperto, ed è segnata solo se è chiaramente peggiore. Il campo è allora quello prima della mossa: <> è il pezzo, :: quello dell'esperto, () o !! le caselle in questione.",
    ),
    t(
      "The graph shows each player's chances or, in solo, the score in sight. Under it, a digit is a clear of so many rows, and * is an attack.",
      'Il grafico mostra le probabilità di ciascuno o, in solitario, il punteggio in vista. Sotto, una cifra indica le righe tolte, e * un attacco.',
    ),
  ],
  loss: (points: number): Text =>
    t(`about ${plural(points, 'point', 'points')}`, `circa ${plural(points, 'punto', 'punti')}`),
  caveat: t("Losses are the expert's estimates.", "Le perdite sono stime dell'esperto."),
  heightsInWords: (name: string, heights: string): Text =>
    t(`${name}, heights from the left: ${heights}.`, `${name}, altezze da sinistra: ${heights}.`),
  holesInWords: (column: number, rows: string): Text =>
    t(`Column ${column} is empty at height ${rows}.`, `La colonna ${column} è vuota ad altezza ${rows}.`),
  analysisColumns: [t('best', 'migliore'), t('loss', 'perdita')],

  notAMove: (input: string): Text =>
    t(
      `"${excerpt(input)}" is not a move: give piece, rotation and column, as in T 2 4`,
      `"${excerpt(input)}" non è una mossa: indica pezzo, rotazione e colonna, come T 2 4`,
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

  wouldOverflow: t(
    'This drop overflows the field and loses the game',
    'Qui il pezzo esce dal campo e fa perdere la partita',
  ),
  thisDrop: t('This drop', 'Questa mossa'),
  wouldClear: (count: number, points: number): Text =>
    t(`clears ${rows(count).en} (+${points})`, `toglie ${rows(count).it} (+${points})`),
  wouldAttack: t(" and inverts the opponent's bottom rows", " e ne inverte altrettante all'avversario"),
  but: t(', but ', ', ma '),
  /** A null name means the person at the keyboard, who is addressed as "you". */
  played: (name: string | null, move: string): Text =>
    t(`${name ?? 'You'} played ${move}`, `${name ? `${name} ha` : 'Hai'} giocato ${move}`),
  cleared: (name: string | null, count: number, points: number): Text =>
    t(
      `${name ?? 'You'} cleared ${rows(count).en} (+${points})`,
      `${name ? `${name} ha` : 'Hai'} tolto ${rows(count).it} (+${points})`,
    ),
  inverted: (victim: string | null, count: number): Text =>
    t(` and inverted ${bottomRows(victim, count).en}`, ` e invertito ${bottomRows(victim, count).it}`),
  mayAttack: (name: string, count: number): Text =>
    t(
      `${name} can attack next move, inverting ${bottomRows(null, count).en}`,
      `${name} può attaccare e invertire ${bottomRows(null, count).it}`,
    ),
  endings: {
    stock: (): Text => t('The stock is empty', 'La scorta è finita'),
    overflow: (name: string | null): Text =>
      t(
        `${name ?? 'You'} overflowed the field`,
        `Il ${name ? `pezzo di ${name}` : 'tuo pezzo'} è uscito dal campo`,
      ),
    stuck: (name: string | null): Text =>
      t(
        `No piece fits for ${name ?? 'you'}`,
        `${name ? `${name} non ha` : 'Non hai'} posto per nessun pezzo`,
      ),
  },
  points,
  outOf: (maximum: number): Text => t(` out of ${maximum}`, ` su ${maximum}`),
  wins: (name: string | null): Text =>
    name ? t(`${name} wins`, `vince ${name}`) : t('you win', 'hai vinto'),
  drawn: t('it is a draw', 'è un pareggio'),

  stock: t('Stock', 'Scorta'),
  score: t('Score', 'Punti'),
  /** The score if every cell went into the largest clear, which the shape of the stack may rule out. */
  bound: t('With no waste', 'Senza sprechi'),
  maximum: t('Maximum', 'Massimo'),
  target: t('Goal', 'Obiettivo'),
  piecesLeft: t('Pieces left', 'Pezzi rimasti'),
  clears: t('Clears', 'Righe tolte'),
  attack: t('attack', 'attacco'),
  attacks: t('Attacks', 'Attacchi'),
  result: t('Result', 'Risultato'),
  leadsBy: (points: number): Text => t(` leads by ${points}`, ` avanti di ${points}`),
  winsBy: (points: number): Text => t(` wins by ${points}`, ` vince di ${points}`),
  tied: t('Scores are equal', 'Punteggio pari'),

  bestScores: t('Best scores', 'Record'),
  scoresFor: (pieces: number, maximum: number): Text =>
    t(`${pieces} of each piece, maximum ${maximum}`, `${pieceCount(pieces).it} per tipo, massimo ${maximum}`),
  noScores: t(
    'No scores yet: finish a solo game to set one',
    'Ancora nessun record: finisci una partita in solitario',
  ),
  newest: t('newest', 'ultima'),
  assists: { undo: t('undo', 'annulla'), hint: t('hints', 'consigli') },
  stockSize: t('stock size', 'scorta'),
};
