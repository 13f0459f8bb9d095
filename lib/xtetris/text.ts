import { plural, t, type Text } from '../text/text';

const rows = (count: number): Text => t(plural(count, 'row', 'rows'), plural(count, 'riga', 'righe'));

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
      "Two players share a double stock, and the higher score wins. Clearing 3 or 4 rows inverts as many at the bottom of the other's field: full cells empty, and empty ones fill.",
      "In due la scorta è doppia e in comune, e vince chi fa più punti. Togliere 3 o 4 righe ne inverte altrettante in fondo al campo dell'altro: le caselle piene si svuotano e quelle vuote si riempiono.",
    ),
  ],
  moveSyntax: t(
    'A move is a piece, a rotation (0 to 3, clockwise) and its leftmost column, such as T 2 4.',
    'Una mossa è un pezzo, una rotazione (da 0 a 3, oraria) e la sua colonna più a sinistra, per esempio T 2 4.',
  ),
  opening: t('Choose a piece by its letter', 'Scegli un pezzo con la sua lettera'),
  solo: (pieces: number): Text => t(`solo, ${pieces} of each piece`, `solitario, ${pieces} pezzi per tipo`),
  versus: (pieces: number): Text =>
    t(`versus, sharing ${pieces} of each piece`, `sfida, ${pieces} pezzi per tipo in comune`),
  badStock: (low: number, high: number): Text =>
    t(
      `The pieces of each kind must be a number from ${low} to ${high}`,
      `I pezzi per tipo devono essere un numero da ${low} a ${high}`,
    ),
  piecesOfEach: t('Pieces of each kind', 'Pezzi per tipo'),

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

  wouldOverflow: t(
    'This drop overflows the field and loses the game',
    'Qui il pezzo esce dal campo e fa perdere la partita',
  ),
  wouldClear: (count: number, points: number): Text =>
    t(
      `This drop clears ${rows(count).en} (+${points})`,
      `Questa mossa toglie ${rows(count).it} (+${points})`,
    ),
  wouldInvert: t(" and inverts the opponent's bottom rows", " e ne inverte altrettante all'avversario"),
  played: (name: string, move: string): Text => t(`${name} played ${move}`, `${name} ha giocato ${move}`),
  cleared: (name: string, count: number, points: number): Text =>
    t(`${name} cleared ${rows(count).en} (+${points})`, `${name} toglie ${rows(count).it} (+${points})`),
  inverted: (count: number): Text =>
    t(`, inverting ${count} of the opponent's`, ` e ne inverte ${count} all'avversario`),
  endings: {
    stock: (): Text => t('The stock is empty', 'La scorta è finita'),
    overflow: (name: string): Text =>
      t(`${name} overflowed the field`, `Il pezzo di ${name} è uscito dal campo`),
    stuck: (name: string): Text => t(`No piece fits for ${name}`, `${name} non ha posto per nessun pezzo`),
  },
  soloResult: (score: number, maximum: number): Text =>
    t(
      `${plural(score, 'point', 'points')} out of ${maximum}`,
      `${plural(score, 'punto', 'punti')} su ${maximum}`,
    ),
  wins: (name: string): Text => t(`${name} wins`, `vince ${name}`),
  drawn: t('it is a draw', 'è un pareggio'),

  stock: t('Stock', 'Scorta'),
  score: t('Score', 'Punti'),
  reachable: t('Within reach', 'Raggiungibili'),
  maximum: t('Maximum', 'Massimo'),
  piecesLeft: t('Pieces left', 'Pezzi rimasti'),
  clears: t('Clears', 'Righe tolte'),
  clearsOf: rows,
  attacks: t('Attacks', 'Attacchi'),
  result: t('Result', 'Risultato'),

  bestScores: t('Best scores', 'Record'),
  scoresFor: (pieces: number, maximum: number): Text =>
    t(`${pieces} of each piece, maximum ${maximum}`, `${pieces} pezzi per tipo, massimo ${maximum}`),
  noScores: t(
    'No scores yet: finish a solo game to set one',
    'Ancora nessun record: finisci una partita in solitario',
  ),
  newest: t('newest', 'ultima'),
  assists: { undo: t('undo', 'annulla'), hint: t('hints', 'consigli') },
  stockSize: t('stock size', 'scorta'),
};
