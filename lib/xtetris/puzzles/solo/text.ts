import { plural, t, type Text } from '../../../basics';
import type { Piece } from '../../pieces';
import { points } from '../../text';
import type { Idea } from './search';

export const soloText = {
  ideaHints: {
    flat: t(
      'One of these pieces has no place yet: build it one with another.',
      'Uno di questi pezzi non ha ancora un posto: preparaglielo con un altro.',
    ),
    cover: t(
      'Cover a gap on purpose: a clear can open it again.',
      'Copri un vuoto apposta: togliendo una riga lo puoi riaprire.',
    ),
    saveI: t('Save an I to clear four rows at once.', 'Tieni una I per togliere quattro righe insieme.'),
    uncover: t('Clear the rows above a hole to uncover it.', 'Togli le righe sopra un buco per scoprirlo.'),
    bigClear: t(
      'Small clears score too little: build up to three rows at once.',
      'Poche righe rendono poco: preparane tre da togliere insieme.',
    ),
  },
  orderHint: (piece: Piece): Text =>
    t(`The order matters: the ${piece} must wait.`, `L'ordine conta: la ${piece} deve aspettare.`),
  fitHint: t('Compare the gaps with the pieces that are left.', 'Confronta i vuoti con i pezzi che restano.'),
  parReachedHint: t(
    'You have the points: now the rest need only fit.',
    'I punti ci sono: ora basta far stare il resto nel campo.',
  ),

  solvedBy: {
    flat: t('The idea: leave a place for every piece.', "L'idea: lasciare un posto a ogni pezzo."),
    cover: t(
      'The idea: cover a gap on purpose, then clear rows to dig down.',
      "L'idea: coprire un vuoto apposta, poi togliere righe per scavare.",
    ),
    saveI: t('The idea: save an I for four rows at once.', "L'idea: tenere una I per quattro righe insieme."),
    uncover: t('The idea: a clear that uncovers a hole.', "L'idea: togliere righe per scoprire un buco."),
    bigClear: t(
      'The idea: hold out for one large clear.',
      "L'idea: aspettare e togliere tante righe insieme.",
    ),
    order: t('The idea: the pieces in the right order.', "L'idea: i pezzi nell'ordine giusto."),
  } satisfies Record<Idea, Text>,
  solved: t('Every piece found its place.', 'Ogni pezzo ha trovato il suo posto.'),

  overflowed: t('The piece sticks out above the field.', 'Il pezzo esce sopra il campo.'),
  noRoom: t(
    'The field has no room for the pieces that are left.',
    "Nel campo non c'è posto per i pezzi che restano.",
  ),
  cellsLeft: t('The stock is empty, but the field is not.', 'La scorta è finita, ma il campo non è vuoto.'),
  belowPar: (score: number, par: number): Text =>
    t(
      `The stock is empty at ${points(score).en}, and you need ${par}.`,
      `La scorta è finita a ${points(score).it}, e ne servono ${par}.`,
    ),
  leftHole: t('That covers an empty cell.', 'Così copri una casella vuota.'),
  tooHigh: (rows: number): Text =>
    t(
      `Too high: the pieces left can fill only ${plural(rows, 'row', 'rows')}.`,
      `Troppo in alto: i pezzi rimasti bastano solo per ${plural(rows, 'riga', 'righe')}.`,
    ),
  fallsShort: (most: number, par: number): Text =>
    t(
      `You can now reach ${points(most).en} at most, and you need ${par}.`,
      `Ora arrivi al massimo a ${points(most).it}, e ne servono ${par}.`,
    ),
  walledOff: (cells: number): Text =>
    t(
      `A gap of ${plural(cells, 'cell', 'cells')} is walled off, and each piece fills 4.`,
      `Resta isolato un vuoto di ${plural(cells, 'casella', 'caselle')}, e ogni pezzo ne riempie 4.`,
    ),
  tooEarly: (piece: Piece): Text =>
    t(
      `The ${piece} can go there, but not yet: another piece comes first.`,
      `La ${piece} può andare lì, ma non ora: prima va un altro pezzo.`,
    ),
  cannotEmpty: (piece: Piece): Text =>
    t(
      `The pieces left cannot fill the gaps: here, the ${piece} has no place.`,
      `I pezzi rimasti non riempiono i vuoti: qui, la ${piece} non ha posto.`,
    ),
  mustCover: (piece: Piece): Text =>
    t(
      `One of the pieces left will have to cover a cell: here, the ${piece}.`,
      `Uno dei pezzi rimasti dovrà coprire una casella: qui, la ${piece}.`,
    ),
  cannotScore: (par: number): Text =>
    t(
      `However you place the pieces left, you score less than ${par}.`,
      `Comunque tu metta i pezzi rimasti, fai meno di ${points(par).it}.`,
    ),
};
