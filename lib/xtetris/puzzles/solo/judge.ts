// Judges a try at a solo puzzle by a full search, and words the hints and the reason for a failure.
import { plural, range, t, type Text } from '../../../basics';
import { explanation, type Explanation, type Goal, type Puzzle, type Verdict } from '../../../game';
import { faultOf } from '../../coach/fault';
import type { Reason } from '../../coach/text';
import { HEIGHT } from '../../field';
import { formatMove } from '../../move';
import type { Move, Piece } from '../../pieces';
import { kindsIn, play, type Drop, type State } from '../../rules';
import { points } from '../../text';
import type { XTetris } from '../../types';
import { cellsAfter, moveHints, withCoachReason, type Judge } from '../judge';
import { cellsOf, holesOf, isPuzzlePosition, stateIn } from '../position';
import { bestWorth, hasPar, positionOf, rowsNeeded, rowsToFill, walledColumns } from './position';
import type { SoloGoal, SoloPosition } from './position';
import { explore, ideaOf, latePieces, LOST, mainLine, prove, type Findings, type Idea } from './search';

const text = {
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

/** A position, and what the search found there. */
interface Searched {
  readonly state: State;
  readonly position: SoloPosition;
  readonly findings: Findings;
}

function praise({ position, findings }: Searched): Explanation<XTetris> {
  const idea = ideaOf(position, findings);
  return explanation(idea ? text.solvedBy[idea] : text.solved);
}

function ideaHint({ position, findings }: Searched): Explanation<XTetris> {
  const idea = ideaOf(position, findings);
  if (idea === null) return explanation(hasPar(position) ? text.parReachedHint : text.fitHint);
  if (idea === 'order') return explanation(text.orderHint(latePieces(position, findings)[0]));
  return explanation(text.ideaHints[idea], idea === 'uncover' ? cellsOf(holesOf(position.rows)) : []);
}

function hints(searched: Searched): Explanation<XTetris>[] {
  const line = searched.findings.solvable ? mainLine(searched.findings) : [];
  return line.length > 0 ? [ideaHint(searched), ...moveHints(searched.state, line)] : [];
}

function holeFault({ position }: Searched): Explanation<XTetris> | null {
  const holes = position.goal === 'flat' ? cellsOf(holesOf(position.rows)) : [];
  return holes.length > 0 ? explanation(text.leftHole, holes) : null;
}

function endingFault(goal: Goal, { state, position }: Searched, drop: Drop): Explanation<XTetris> | null {
  if (state.ending === null) return hasPar(position) ? explanation(text.noRoom, cellsAfter(drop)) : null;
  if (state.ending === 'overflow') return explanation(text.overflowed, cellsAfter(drop));
  if (state.ending === 'stuck') return explanation(text.noRoom);
  const sentence =
    position.goal === 'clear' ? text.cellsLeft : text.belowPar(state.scores[0], goal.target ?? 0);
  return explanation(sentence, cellsAfter(drop));
}

function countingFault(goal: Goal, { state, position }: Searched, drop: Drop): Explanation<XTetris> | null {
  const needed = rowsNeeded(position);
  const toFill = rowsToFill(position, needed);
  if (toFill.spare >= 0) {
    const columns = walledColumns(position.rows, toFill);
    const gapIn = (y: number): number => ((toFill.usable >> y) & 1 ? columns & ~position.rows[y] : 0);
    const gap = cellsOf(range(HEIGHT).map(gapIn));
    return columns ? explanation(text.walledOff(gap.length), gap) : null;
  }
  if (position.goal === 'clear') {
    const tooHigh = cellsOf(position.rows).filter(([, y]) => y >= needed);
    return explanation(text.tooHigh(needed), tooHigh);
  }
  const affordable = range(needed).findLast((rows) => rowsToFill(position, rows).spare >= 0) ?? 0;
  const most = state.scores[0] + bestWorth(position, affordable);
  return explanation(text.fallsShort(most, goal.target ?? 0), cellsAfter(drop));
}

function searchedFault(goal: Goal, before: Searched, after: Searched, drop: Drop): Explanation<XTetris> {
  const longest = mainLine(after.findings);
  const solution = before.findings.solvable ? mainLine(before.findings) : [];
  if (solution.map(formatMove).includes(formatMove(drop.move)))
    return explanation(text.tooEarly(drop.move.piece), cellsAfter(drop), longest);
  if (goal.kind === 'score') return explanation(text.cannotScore(goal.target ?? 0), cellsAfter(drop));
  const { stock } = longest.reduce(play, after.state);
  const [stranded] = kindsIn(stock);
  const sentence = goal.kind === 'flat' ? text.mustCover(stranded) : text.cannotEmpty(stranded);
  return explanation(sentence, cellsAfter(drop), longest);
}

/** For each goal, the coach's reasons that hold in a game but would mislead in the puzzle. */
const BESIDE_THE_POINT: Record<SoloGoal, readonly Reason[]> = {
  score: [],
  clear: ['wastes-i', 'early-clear'],
  flat: ['wastes-i', 'early-clear', 'missed-clear', 'missed-dig', 'loses-clear'],
};

/** Why the goal is out of reach after `drop`: the simplest reason that is true. */
function fault(goal: Goal, before: Searched, after: Searched, drop: Drop): Explanation<XTetris> {
  const plain = holeFault(after) ?? endingFault(goal, after, drop);
  if (plain) return plain;
  const proof = countingFault(goal, after, drop) ?? searchedFault(goal, before, after, drop);
  if (!before.findings.solvable) return proof;
  const found = faultOf(before.state, [drop.move, ...proof.continuation], mainLine(before.findings));
  return found && BESIDE_THE_POINT[before.position.goal].includes(found.reason)
    ? proof
    : withCoachReason(found, drop, proof);
}

/** The most nodes for a proof: several times what our puzzles need, to allow for IDs from other versions. */
const NODES = 100_000;

/** Searches the position after a try. Never null for a sound puzzle, whose proof has covered every such position. */
export function search(puzzle: Puzzle<XTetris>, tried: readonly Move[]): Searched | null {
  const state = stateIn(puzzle, tried);
  const position = positionOf(puzzle.goal, state);
  const findings = state.ending === 'overflow' ? LOST : explore(position, NODES);
  return findings && { state, position, findings };
}

function judgeTry(puzzle: Puzzle<XTetris>, tried: readonly Move[]): Verdict<XTetris> {
  const now = tried.length > 0 && search(puzzle, tried);
  if (!now) return { status: 'open' };
  if (now.findings.solvable) {
    if (now.state.ending === null) return { status: 'open' };
    return { status: 'solved', explanation: praise(search(puzzle, []) ?? now) };
  }
  const before = search(puzzle, tried.slice(0, -1));
  const drop = now.state.last;
  if (!before || !drop) return { status: 'failed' };
  return { status: 'failed', explanation: fault(puzzle.goal, before, now, drop) };
}

function isSound(puzzle: Puzzle<XTetris>): boolean {
  const { setup, moves, goal } = puzzle;
  if (setup.mode !== 'solo' || moves.length > 0) return false;
  const position = positionOf(goal, stateIn(puzzle));
  if (position.goal !== goal.kind) return false;
  return isPuzzlePosition(position.rows, position.pieces) && prove(position, NODES) !== null;
}

export const soloJudge: Judge = {
  isSound,
  judgeTry,
  solution(puzzle, tried) {
    const findings = search(puzzle, tried)?.findings;
    return findings?.solvable ? mainLine(findings) : [];
  },
  nudges(puzzle, tried) {
    const now = search(puzzle, tried);
    return now ? hints(now) : [];
  },
};
