import { join, plural, t, type Text, type Wording } from '../../basics';
import type { Piece } from '../pieces';
import { rows } from '../text';

/** A short name for each reason. */
export const REASONS = {
  overflows: t('Stack too high', 'Pila troppo alta'),
  'blocks-well': t('Blocked well', 'Pozzo chiuso'),
  'covers-holes': t('Holes', 'Buchi'),
  'rough-surface': t('Rough surface', 'Superficie irregolare'),
  'wastes-i': t('Wasted I', 'I sprecata'),
  'piece-runs-out': t('Piece ran out', 'Pezzo esaurito'),
  'missed-clear': t('Missed clear', 'Righe non tolte'),
  'early-clear': t('Early clear', 'Righe tolte presto'),
  'delays-clear': t('Delayed clear', 'Righe tolte tardi'),
  'loses-clear': t('Lost clear', 'Righe perse'),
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

const moves = (count: number): Text => t(plural(count, 'move', 'moves'), plural(count, 'mossa', 'mosse'));

const when = (count: number): Text =>
  count === 1 ? t('next move', 'alla prossima mossa') : t(`in ${count} moves`, `tra ${count} mosse`);

/** Phrases for faults. Each completes a sentence that starts with "This drop". */
export const faultText = {
  overflows: t('overflows the field', 'fa uscire il pezzo dal campo'),
  tooHigh: t(
    'leaves too little room: before long no piece fits',
    'lascia troppo poco spazio: presto non entra più nessun pezzo',
  ),
  nearTop: t(
    'builds close to the top, where few pieces fit',
    'costruisce vicino alla cima, dove entrano pochi pezzi',
  ),
  blocksWell: (column: number): Text =>
    t(`blocks the well in column ${column + 1}`, `chiude il pozzo in colonna ${column + 1}`),
  fillsWell: (column: number, piece: Piece, count: number): Text =>
    t(
      `fills the gap in column ${column + 1}, where ${one(piece).en} could later clear ${rows(count).en}`,
      `occupa lo spazio in colonna ${column + 1}, dove ${one(piece).it} potrebbe poi togliere ${rows(count).it}`,
    ),
  covers: (cells: number): Text =>
    t(`covers ${plural(cells, 'cell', 'cells')}`, `copre ${plural(cells, 'casella', 'caselle')}`),
  andLoses: (phrase: Text, count: number): Text =>
    t(
      `${phrase.en}, and so loses a clear of ${rows(count).en}`,
      `${phrase.it}, e così non si ${count === 1 ? 'toglie' : 'tolgono'} ${rows(count).it}`,
    ),
  roughSurface: t('leaves a rougher surface', 'lascia una superficie più irregolare'),
  wastesI: t('uses an I needed for 4 rows', 'usa una I che serve per 4 righe'),
  spendsPiece: (piece: Piece, count: number): Text =>
    t(
      `spends ${one(piece).en}, and none is left when one could clear ${rows(count).en}`,
      `consuma ${one(piece).it}, e non ne restano quando servirebbe a togliere ${rows(count).it}`,
    ),
  pieceRunsOut: (piece: Piece, count: number): Text =>
    t(
      `lets the ${piece} pieces run out before one can clear ${rows(count).en}`,
      `lascia finire le ${piece} prima che una possa togliere ${rows(count).it}`,
    ),
  missesClear: (count: number): Text =>
    t(`passes over a clear of ${rows(count).en}`, `rinuncia a togliere ${rows(count).it}`),
  clearsEarly: (count: number, later: number): Text =>
    t(
      `clears ${rows(count).en} too soon: waiting would clear ${later} at once`,
      `toglie ${rows(count).it} troppo presto: aspettando se ne tolgono ${later} insieme`,
    ),
  delaysClear: (count: number, delay: number): Text =>
    t(
      `puts off a clear of ${rows(count).en} by ${moves(delay).en}`,
      `ritarda di ${moves(delay).it} il momento di togliere ${rows(count).it}`,
    ),
  losesClear: (piece: Piece, count: number, wait: number): Text =>
    t(
      `gives up ${rows(count).en} that ${one(piece).en} could clear ${when(wait).en}`,
      `fa perdere ${rows(count).it} che ${one(piece).it} poteva togliere ${when(wait).it}`,
    ),
  missesWin: t(
    'misses a win: the opponent could have been left with no piece that fits',
    "manca la vittoria: si poteva lasciare l'avversario senza pezzi che entrino",
  ),
  missesAttack: (count: number): Text =>
    t(`passes over an attack of ${rows(count).en}`, `rinuncia a un attacco da ${rows(count).it}`),
  attacksSmall: (count: number, later: number): Text =>
    t(
      `attacks too soon, with ${rows(count).en}: waiting would clear ${later}`,
      `attacca troppo presto, con ${rows(count).it}: aspettando se ne tolgono ${later}`,
    ),
  attackHelps: t(
    "attacks too soon: the opponent's bottom rows are hollow, so inverting them fills them up",
    "attacca troppo presto: le righe in fondo dell'avversario sono quasi vuote, e invertirle le riempie",
  ),
  attacksEarly: t(
    "attacks too soon: a later attack would wreck more of the opponent's rows",
    "attacca troppo presto: più tardi farebbe più danni alle righe dell'avversario",
  ),
  attackedFirst: (count: number, wait: number): Text =>
    t(
      `is too slow: the opponent now attacks first, with ${rows(count).en} ${when(wait).en}`,
      `è lenta: ora attacca per primo l'avversario, con ${rows(count).it} ${when(wait).it}`,
    ),
  attacksLate: (count: number): Text =>
    t(
      `is too slow: the opponent clears ${rows(count).en} before an attack can wreck them`,
      `è lenta: l'avversario toglie ${rows(count).it} prima che un attacco lo fermi`,
    ),
  openToInversion: (count: number, wait: number): Text =>
    t(
      `leaves the stack open to inversion: an attack wrecks its bottom ${rows(count).en} ${when(wait).en}`,
      `espone la pila all'inversione: un attacco ne rovina le ${rows(count).it} in fondo ${when(wait).it}`,
    ),
  erased: (wait: number): Text =>
    t(
      `builds in the rows that an attack inverts ${when(wait).en}`,
      `costruisce nelle righe che un attacco invertirà ${when(wait).it}`,
    ),
  buildsLow: t(
    'builds in the bottom rows, which an attack inverts; a tower would be out of its reach',
    'costruisce nelle righe in fondo, che un attacco inverte; una torre sarebbe al riparo',
  ),
  leavesPiece: (piece: Piece, count: number): Text =>
    t(
      `leaves the opponent ${one(piece).en}, which then clears ${rows(count).en}`,
      `lascia all'avversario ${one(piece).it}, che poi toglie ${rows(count).it}`,
    ),
  leavesPieces: (piece: Piece, count: number, wait: number): Text =>
    t(
      `does not use up the ${piece} pieces, so the opponent clears ${rows(count).en} with one ${when(wait).en}`,
      `non fa finire le ${piece}, e l'avversario ne usa una per togliere ${rows(count).it} ${when(wait).it}`,
    ),
  leavesLast: (piece: Piece): Text =>
    t(
      `leaves the last ${piece} to the opponent, who scores more with it`,
      `lascia l'ultima ${piece} all'avversario, che così fa più punti`,
    ),
  deep: t(
    'loses points later on, for no one plain reason',
    'fa perdere punti più avanti, senza un motivo evidente',
  ),
};

/** Phrases for purposes. Each completes a sentence that starts with the name of a good move. */
export const purposeText = {
  sentence: (subject: Wording, phrase: Text): Text => join([subject, ' ', phrase, '.']),
  clears: (count: number): Text => t(`clears ${rows(count).en}`, `toglie ${rows(count).it}`),
  attacks: (count: number): Text =>
    t(
      `clears ${rows(count).en} and inverts as many of the opponent's`,
      `toglie ${rows(count).it} e ne inverte altrettante all'avversario`,
    ),
  startsTower: t(
    'starts a tower, to build above the bottom rows, where no attack reaches',
    'inizia una torre, per costruire sopra le righe in fondo, dove gli attacchi non arrivano',
  ),
  liftsStack: t(
    'leaves the bottom rows hollow on purpose: an attack would fill them, and spare the stack above',
    'lascia vuote apposta le righe in fondo: un attacco le riempirebbe, senza toccare la pila sopra',
  ),
  aboveAttack: t(
    'covers cells, but only in the rows that an attack is going to invert anyway',
    'copre delle caselle, ma solo nelle righe che un attacco invertirà comunque',
  ),
  takesLast: (piece: Piece, count: number): Text =>
    t(
      `takes the last ${piece}, with which the opponent could clear ${rows(count).en}`,
      `prende l'ultima ${piece}, con cui l'avversario toglierebbe ${rows(count).it}`,
    ),
  usesUpI: t(
    'helps to use up the I pieces before the opponent can clear 4 rows',
    "aiuta a finire le I prima che l'avversario possa togliere 4 righe",
  ),
  prepares: (piece: Piece, count: number, wait: number): Text =>
    t(
      `prepares to clear ${rows(count).en} with ${one(piece).en} ${when(wait).en}`,
      `prepara ${rows(count).it} da togliere con ${one(piece).it} ${when(wait).it}`,
    ),
  leavesNoHole: t('leaves no hole', 'non lascia buchi'),
  covers: (cells: number): Text =>
    join([faultText.covers(cells), t(', which costs little here', ', ma qui costa poco')]),
};

export const coachText = {
  thisDrop: (phrase: Text): Text => t(`This drop ${phrase.en}.`, `Questa mossa ${phrase.it}.`),
  expertsMove: t("The expert's own move. It", "La mossa dell'esperto:"),
  asGood: t("About as good as the expert's move. It", "Vale circa quanto quella dell'esperto:"),
};
