import { join, plural, t, type Text, type Wording } from '../../basics';
import { shapeOf, type Move, type Piece } from '../pieces';
import { POINTS } from '../rules';
import { points, rows } from '../text';

/** A short name for each reason. */
export const REASONS = {
  overflows: t('Stack too high', 'Pila troppo alta'),
  'blocks-well': t('Blocked well', 'Pozzo chiuso'),
  'covers-holes': t('Holes', 'Buchi'),
  'wastes-i': t('Wasted I', 'I sprecata'),
  'piece-runs-out': t('Piece ran out', 'Pezzo esaurito'),
  'missed-clear': t('Missed clear', 'Righe non tolte'),
  'missed-dig': t('Hole left shut', 'Buco non riaperto'),
  'early-clear': t('Early clear', 'Righe tolte presto'),
  'loses-clear': t('Rows not made ready', 'Righe non preparate'),
  'missed-win': t('Missed win', 'Vittoria mancata'),
  'missed-attack': t('Missed attack', 'Attacco mancato'),
  'early-attack': t('Early attack', 'Attacco prematuro'),
  'slow-attack': t('Slow attack', 'Attacco lento'),
  'open-to-inversion': t('Open to inversion', "Esposto all'inversione"),
  'leaves-piece': t('Piece left over', "Pezzo lasciato all'altro"),
  deep: t('No plain reason', 'Senza motivo evidente'),
};

export type Reason = keyof typeof REASONS;

/** Whether "a" or "an" depends on how the letter is spoken. */
const one = (piece: Piece): Text => t(`${'IOSL'.includes(piece) ? 'an' : 'a'} ${piece}`, `una ${piece}`);

const when = (count: number): Text =>
  count === 1 ? t('next move', 'alla prossima mossa') : t(`in ${count} moves`, `tra ${count} mosse`);

/** Phrases for faults. Each completes a sentence that starts with "This drop". */
export const faultText = {
  overflows: t('sticks out above the field', 'fa uscire il pezzo dal campo'),
  tooHigh: t(
    'leaves too little room: soon no piece fits',
    'lascia troppo poco spazio: presto non entra più nessun pezzo',
  ),
  blocksWell: (column: number): Text =>
    t(`blocks the well in column ${column + 1}`, `chiude il pozzo in colonna ${column + 1}`),

  covers: (cells: number): Text =>
    t(`covers ${plural(cells, 'cell', 'cells')}`, `copre ${plural(cells, 'casella', 'caselle')}`),
  makesHoles: (cells: number): Text =>
    t(
      `covers ${plural(cells, 'empty cell', 'empty cells')}, where no piece can now fall`,
      `copre ${plural(cells, 'casella vuota', 'caselle vuote')}, dove ora nessun pezzo arriva`,
    ),
  wastesI: t('uses an I needed for 4 rows', 'usa una I che serve per 4 righe'),
  wastesIOn: (count: number): Text =>
    t(
      `spends an I on ${rows(count).en}, when it could clear 4 later on`,
      `usa per ${rows(count).it} una I che più avanti ne toglierebbe 4`,
    ),
  waitsInVain: (count: number, piece: Piece): Text =>
    t(
      `passes over ${rows(count).en} for a larger clear, but the opponent takes the last ${piece}`,
      `rinuncia a ${rows(count).it} per toglierne di più, ma l'avversario prende l'ultima ${piece}`,
    ),
  waitsTooLong: (count: number): Text =>
    t(
      `waits, when ${rows(count).en} could go now, and the opponent attacks first`,
      `aspetta, invece di togliere subito ${rows(count).it}, e l'avversario attacca per primo`,
    ),
  clearsBut: (count: number, { en, it }: Text): Text =>
    t(`clears ${rows(count).en}, but ${en}`, `toglie ${rows(count).it}, ma ${it}`),
  spendsPiece: (piece: Piece, count: number): Text =>
    t(
      `spends ${one(piece).en}, and none is left when one could clear ${rows(count).en}`,
      `consuma ${one(piece).it}, e non ne restano quando servirebbe a togliere ${rows(count).it}`,
    ),
  missesClear: (cleared: number, count: number): Text =>
    cleared === 0
      ? t(`misses a chance to clear ${rows(count).en}`, `perde l'occasione di togliere ${rows(count).it}`)
      : t(
          `clears ${rows(cleared).en}, when ${count} could go at once`,
          `toglie ${rows(cleared).it}, ma se ne potevano togliere ${count}`,
        ),
  clearsEarly: (count: number, later: number): Text =>
    t(
      `clears only ${rows(count).en}: waiting would clear ${later} at once`,
      `toglie solo ${rows(count).it}: aspettando se ne tolgono ${later} insieme`,
    ),
  clearsFew: (count: number, score: number): Text =>
    t(
      `clears only ${rows(count).en}, for ${points(score).en}`,
      `toglie solo ${rows(count).it}, per ${points(score).it}`,
    ),
  clearsTooLate: (count: number): Text =>
    t(
      `leaves ${rows(count).en} that could go now, and the opponent's attack wrecks your rows`,
      `lascia ${rows(count).it} che si potevano togliere subito, e l'attacco dell'avversario le rovina`,
    ),
  losesClear: (count: number): Text =>
    t(
      `leaves gaps in ${rows(count).en} that could soon go at once`,
      `lascia dei vuoti in ${rows(count).it} che si potevano presto togliere insieme`,
    ),
  missesWin: t(
    "misses a win: the opponent's field is almost out of room",
    "manca la vittoria: nel campo dell'avversario lo spazio è quasi finito",
  ),
  attackHelps: (count: number): Text =>
    t(
      `helps the opponent: the attack fills their hollow rows, and they clear ${rows(count).en}`,
      `aiuta l'avversario: l'attacco gli riempie le righe vuote, e lui toglie ${rows(count).it}`,
    ),
  attackedFirst: (count: number, wait: number): Text =>
    t(
      `lets the opponent attack first, with ${rows(count).en} ${when(wait).en}`,
      `lascia attaccare prima l'avversario, con ${rows(count).it} ${when(wait).it}`,
    ),
  erased: (wait: number): Text =>
    t(
      `builds in rows that the opponent's attack wipes out ${when(wait).en}`,
      `costruisce in righe che l'attacco dell'avversario cancella ${when(wait).it}`,
    ),
  leavesPiece: (piece: Piece, count: number, wait: number): Text =>
    t(
      `leaves the opponent ${one(piece).en}, which clears ${rows(count).en} ${when(wait).en}`,
      `lascia all'avversario ${one(piece).it}, che toglie ${rows(count).it} ${when(wait).it}`,
    ),
};

/** What to do another time. Each follows the sentence about a fault. */
export const adviceText = {
  stayLow: t('Build where the stack is low.', 'Costruisci dove la pila è bassa.'),
  takeWhatFits: t('Take the pieces that still fit there.', 'Prendi i pezzi che ci entrano ancora.'),
  clear: t(
    'Try each piece in the gap before you drop one.',
    'Prova ogni pezzo nel vuoto prima di giocarne uno.',
  ),
  attackComes: (wait: number): Text =>
    t(
      `There is no time to wait for more: the opponent can attack ${when(wait).en}.`,
      `Non c'è tempo di aspettarne altre: l'avversario può attaccare ${when(wait).it}.`,
    ),
  noI: t('No I is left, so do not wait for four rows.', 'Le I sono finite: non aspettare le quattro righe.'),
  lastPieces: t(
    'The pieces are running out, so take the rows that you can.',
    'I pezzi stanno finendo: togli le righe che puoi.',
  ),
  attack: t('That is an attack: take it while you can.', 'È un attacco: fallo finché puoi.'),
  dig: t('Clear the rows above a hole to open it.', 'Togli le righe sopra un buco per riaprirlo.'),
  deny: t('Take the piece that they need.', 'Prendi tu il pezzo che gli serve.'),
  holdAttack: t('Attack when their bottom rows are nearly full.', 'Attacca quando le ha quasi piene.'),
  wait: t('Get more rows ready first.', 'Prima prepara altre righe.'),
  clearMore: (count: number, score: number): Text =>
    t(
      `Wait and build: ${count} rows at once score ${score}.`,
      `Aspetta e costruisci: ${count} righe insieme valgono ${score}.`,
    ),
  clearFirst: t(
    'When their attack is ready, clear what you can.',
    'Se il suo attacco è pronto, togli quello che puoi.',
  ),
  keepPiece: t('Keep the piece that has a job.', 'Tieni da parte il pezzo che ti serve.'),
  keepWell: t('Keep it open, and build beside it.', 'Lascialo libero, e costruisci di fianco.'),
  fillRows: t('Fill the gaps beside the well first.', 'Riempi prima i vuoti accanto al pozzo.'),
  keepI: t('Keep each I for the well.', 'Tieni ogni I per il pozzo.'),
  waitForFour: t('Get four rows ready before you drop it.', 'Prepara quattro righe prima di giocarla.'),
  countPieces: t('Count the pieces before you wait.', 'Conta i pezzi prima di aspettare.'),
  hurry: t('Get your own attack ready sooner.', 'Prepara prima il tuo attacco.'),
  noHoles: t('Look for a fit with no gap under it.', 'Cerca un incastro senza vuoti sotto.'),
  buildHigh: (count: number): Text =>
    t(`Build above the bottom ${count} rows.`, `Costruisci sopra le ${count} righe in fondo.`),
};

/** Phrases for purposes. Each completes a sentence that starts with the name of a good move. */
export const purposeText = {
  clears: (count: number): Text => t(`clears ${rows(count).en}`, `toglie ${rows(count).it}`),
  attacks: (count: number): Text =>
    t(
      `clears ${rows(count).en} and inverts as many of the opponent's`,
      `toglie ${rows(count).it} e ne inverte altrettante all'avversario`,
    ),
  digs: (count: number): Text =>
    t(`clears ${rows(count).en} and uncovers a hole`, `toglie ${rows(count).it} e riapre un buco`),
  prepares: (piece: Piece, count: number, wait: number): Text =>
    t(
      wait > 1
        ? `builds towards ${rows(count).en}, which ${one(piece).en} clears ${when(wait).en}`
        : `gets ${rows(count).en} ready for ${one(piece).en} to clear ${when(wait).en}`,
      `prepara ${rows(count).it} da togliere con ${one(piece).it} ${when(wait).it}`,
    ),
  allows: (piece: Piece, count: number, wait: number): Text =>
    t(
      `leaves the way open for ${one(piece).en} to clear ${rows(count).en} ${when(wait).en}`,
      `lascia a ${one(piece).it} il modo di togliere ${rows(count).it} ${when(wait).it}`,
    ),
  attacksFirst: (wait: number): Text =>
    t(`gets an attack in first, ${when(wait).en}`, `fa attaccare per primi, ${when(wait).it}`),
  holdsAttack: t('does not attack yet', 'non attacca ancora'),
  startsTower: t(
    'starts a tower, to build above the bottom rows, where no attack reaches',
    'inizia una torre, per costruire sopra le righe in fondo, dove gli attacchi non arrivano',
  ),
  liftsStack: t(
    'leaves the bottom rows hollow on purpose: an attack would fill them',
    'lascia vuote apposta le righe in fondo: un attacco le riempirebbe',
  ),
  aboveAttack: t(
    'covers cells, but only in the rows that an attack is about to invert',
    'copre delle caselle, ma solo nelle righe che un attacco sta per invertire',
  ),
  outOfReach: t('lies above the rows that the attack inverts', "sta sopra le righe che l'attacco inverte"),
  takesLast: (piece: Piece, count: number): Text =>
    t(
      `takes the last ${piece}, with which the opponent could clear ${rows(count).en}`,
      `prende l'ultima ${piece}, con cui l'avversario toglierebbe ${rows(count).it}`,
    ),
  usesUp: (piece: Piece): Text =>
    t(
      `helps to use up the ${piece} pieces before the opponent is ready`,
      `aiuta a finire le ${piece} prima che l'avversario sia pronto`,
    ),
  wins: t('wins: soon no piece fits for the opponent', "vince: presto all'avversario non entra più nulla"),
  fits: t('stays inside the field', 'resta dentro il campo'),
  leavesRoom: t('leaves room for the next pieces', 'lascia spazio ai prossimi pezzi'),
  keepsWell: t('keeps the well open', 'lascia aperto il pozzo'),
  keepsI: t('keeps the I for later', 'tiene la I per dopo'),
  leavesNoHole: t('makes no hole', 'non fa buchi'),
  coversCheaply: t('covers empty cells, which costs little here', 'copre dei vuoti, ma qui costa poco'),
  keepsColumn: (column: number): Text =>
    t(
      `leaves column ${column + 1} open. Fill the four rows beside the marks, then drop an I into that column`,
      `lascia libera la colonna ${column + 1}. Riempi le quattro righe accanto ai segni, poi mettici una I`,
    ),
  readiesWell: (column: number): Text =>
    t(
      `gets 4 rows ready: an I in column ${column + 1} now clears them all`,
      `prepara 4 righe: ora una I in colonna ${column + 1} le toglie tutte`,
    ),
  leadsTo: (count: number, wait: number): Text =>
    t(
      `leads to a clear of ${rows(count).en} ${when(wait).en}`,
      `porta a togliere ${rows(count).it} insieme ${when(wait).it}`,
    ),
  paysLater: t('does better in the long run', 'alla lunga rende di più'),
};

/** Names a move by what the board shows. */
export function describeMove({ piece, rotation, column }: Move): Text {
  const [left, right] = [column + 1, column + shapeOf(piece, rotation).width];
  return left === right
    ? t(`${piece} in column ${left}`, `${piece} in colonna ${left}`)
    : t(`${piece} in columns ${left}-${right}`, `${piece} nelle colonne ${left}-${right}`);
}

export const coachText = {
  sentence: (subject: Wording, phrase: Text): Text => join([subject, ' ', phrase, '.']),
  thisDrop: (phrase: Text): Text => t(`This drop ${phrase.en}.`, `Questa mossa ${phrase.it}.`),
  piece: (move: Move): Text => join([t('The ', 'La '), describeMove(move)]),
  it: t('It', 'Questa mossa'),
  deep: t(
    'The expert found a better move, but no one simple reason for it.',
    "L'esperto ha trovato una mossa migliore, ma non un motivo semplice.",
  ),
  tooSoon: (count: number, later: number): Text =>
    t(
      `This drop clears ${rows(count).en} now, for ${points(POINTS[count]).en}. Waiting leads to ${later} rows at once, for ${POINTS[later]}.`,
      `Questa mossa toglie subito ${rows(count).it}, per ${points(POINTS[count]).it}. Aspettando se ne tolgono ${later} insieme, per ${POINTS[later]}.`,
    ),
  expertsMove: t("The expert's own move.", "La stessa scelta dell'esperto."),
  asGood: t("About as good as the expert's move.", "Vale circa quanto la scelta dell'esperto."),
  notSure: t(
    'Another move may be better, but this one is no sure mistake.',
    "Forse c'era di meglio, ma questa mossa non è un errore sicuro.",
  ),
};
