// Decides whether a move is to blame, and for what. The budgets and limits were set by hand.
import { clamp } from '../../basics';
import { gradeFor, GRADES, type Grade } from '../../game';
import type { Prediction } from '../cpu/brain';
import { isSameMove } from '../cpu/placements';
import { filledCells, overflows } from '../field';
import type { Move, Piece } from '../pieces';
import { fittingMoves, mover, piecesLeft, preview, type Drop, type State } from '../rules';
import { chancesOf } from './chances';
import { meanOf, searchAt, sureGain, type Estimate, type Search } from './estimate';
import type { Fault } from './claim';
import { faultsOf } from './fault';
import { coveredBy, coveredWell } from './visible';

/**
 * Shares of the expert's budget, for each side of the mirror. A move is most often blamed wrongly because the search
 * missed a good line after it, so one that looks bad gets the longest searches, in its defence.
 */
const SHARES = { best: 1 / 4, other: 1 / 6, glance: 1 / 10, check: 2 / 3, defence: 1 / 3, lastDefence: 2 };
/** In points: the two sides of the mirror disagree if they are this far apart. */
const DISPUTE = 0.5;
/** In points: a loss this far above its limit needs no last defence. */
const SAFE_MARGIN = 3;

/**
 * The sure loss, in points, from which a move is blamed. A fault that can be shown is evidence of its own, and most
 * of all a covered well in versus, which puts off an attack. In solo, digging one out often costs just a point.
 */
const LEAST_LOSS = { well: 1, shown: 2, deep: 4 };
/** With fewer pieces left than this, the search sees most of what can happen, and the limits fall towards a point. */
const ENDGAME = 8;
/** In versus, a move with no fault to show is blamed only if it costs this much. */
const LEAST_DEEP_COST = 0.05;
/** Nor on a field with fewer cells. Its loss would rest on a long race to attack, which only experts run. */
const OPENING_CELLS = 12;
/** In points: a move that loses less is about as good as the best. */
export const AS_GOOD = 1;
/** In solo, the points that a move must give up for each grade. */
const SOLO_GRADES: Record<Grade, number> = { blunder: 9, mistake: 5, slip: 0 };

export interface Verdict {
  readonly grade: Grade | null;
  /** Missing from a graded move if nothing that can be shown accounts for the loss. */
  readonly fault?: Fault;
  readonly played: Prediction;
  /** The best move found, or one about as good that shows the fault more plainly. */
  readonly better: Prediction;
  /** The estimated final lead or score, after the best move and after the move played. */
  readonly values: readonly [number, number];
}

/** What the searches found for one move. */
interface Case {
  readonly state: State;
  readonly search: Search;
  readonly drop: Drop;
  /** All that fit. */
  readonly drops: readonly Drop[];
  readonly best: Estimate;
  readonly played: Estimate;
}

const movesOf = (drops: readonly Drop[]): Move[] => drops.map(({ move }) => move);

const higher = (one: Estimate, other: Estimate): Estimate => (meanOf(other) > meanOf(one) ? other : one);

function leastLoss({ state, drop }: Pick<Case, 'state' | 'drop'>, kind: 'shown' | 'deep'): number {
  const shutsWell = kind === 'shown' && state.setup.mode === 'versus' && coveredWell(state, drop).length > 0;
  const least = LEAST_LOSS[shutsWell ? 'well' : kind];
  return Math.max(1, least * clamp(piecesLeft(state.stock) / ENDGAME, 0, 1));
}

/** The best move. A short search can overlook a clear, which a player sees first, so those get one of their own. */
function bestOf(search: Search, drops: readonly Drop[], played: Drop): Estimate {
  const best = search(movesOf(drops), SHARES.best);
  const clears = movesOf(
    drops.filter(({ completed }) => completed.length > Math.max(1, played.completed.length)),
  );
  const isSettled = [...clears, played.move].some((move) => isSameMove(move, best[0].move));
  return clears.length === 0 || isSettled ? best : higher(best, search(clears, SHARES.other));
}

/** The faults of the move, beside `better`, that show in the lines of both of its searches. */
function sureFaults({ state, played }: Case, better: Prediction): Fault[] {
  const [high, low] = played.map(({ line }) => faultsOf(state, line, better.line));
  return high.filter(({ reason }) => low.some((other) => other.reason === reason));
}

type Reasoned = Pick<Verdict, 'fault' | 'better'>;

function bestAmong({ search, best }: Case, drops: readonly Drop[]): Estimate | undefined {
  if (drops.some(({ move }) => isSameMove(move, best[0].move))) return best;
  return drops.length > 0 ? search(movesOf(drops), SHARES.other) : undefined;
}

/**
 * A drop that avoids a fault and so gains `points`: of the piece played if possible, so that only the place differs.
 * Failing that, of any piece but the best move's, whose gain may come from taking that very piece. If the piece
 * played `isSpent`, and was needed later, any other would gain by keeping it, and so proves nothing.
 */
function mended(
  found: Case,
  avoids: (drop: Drop) => boolean,
  points: number,
  isSpent: boolean,
): Estimate | undefined {
  const { drop, drops, best, played } = found;
  const gaining = (isWanted: (piece: Piece) => boolean): Estimate | undefined => {
    const other = bestAmong(
      found,
      drops.filter((each) => isWanted(each.move.piece) && avoids(each)),
    );
    return other && meanOf(other) - meanOf(played) >= points ? other : undefined;
  };
  return (
    gaining((piece) => piece === drop.move.piece) ??
    gaining((piece) => !isSpent && piece !== drop.move.piece && piece !== best[0].move.piece)
  );
}

/** The plainest fault, beside `better`, that accounts for half of the loss or more. */
function reasonBeside(found: Case, better: Prediction): Reasoned | undefined {
  const { best, played } = found;
  const half = (meanOf(best) - meanOf(played)) / 2;
  const faults = sureFaults(found, better);
  const isSpent = faults.some(({ reason }) => reason === 'wastes-i' || reason === 'piece-runs-out');
  for (const fault of faults) {
    if (fault.worth < half) continue;
    if (!fault.avoids) return { fault, better };
    const other = mended(found, fault.avoids, half, isSpent);
    if (!other) continue;
    // The same piece in a better place shows the fault most plainly.
    const isAsGood = other[0].move.piece === found.drop.move.piece && meanOf(best) - meanOf(other) < AS_GOOD;
    const plainer = isAsGood && sureFaults(found, other[0]).find(({ reason }) => reason === fault.reason);
    return plainer ? { fault: plainer, better: other[0] } : { fault, better };
  }
  return undefined;
}

/** The same beside the best drop that passes a test, if it is surely better than the move, and no mistake itself. */
function reasonAmong(found: Case, passes: (drop: Drop) => boolean): Reasoned | undefined {
  const { drop, drops, best, played } = found;
  const other = passes(drop) ? undefined : bestAmong(found, drops.filter(passes));
  const least = leastLoss(found, 'shown');
  if (!other || sureGain(other, played) < least || meanOf(best) - meanOf(other) >= least) return undefined;
  return reasonBeside(found, other[0]);
}

/** A clear is seen first, so it is tried first. If the best move covers cells too, one that covers none is tried last. */
const reasonFor = (found: Case): Reasoned | undefined =>
  reasonAmong(found, ({ completed }) => completed.length > found.drop.completed.length) ??
  reasonBeside(found, found.best[0]) ??
  reasonBeside(found, found.best[1]) ??
  reasonAmong(found, (drop) => coveredBy(found.state, drop).length === 0);

/** Estimates the best move and the move played: briefly, and then at length if the move looks bad. */
function caseOf(state: State, move: Move, effort: number): Case {
  const search = searchAt(state, move, effort);
  const drops = fittingMoves(state).map((each) => preview(state, mover(state), each));
  const drop = preview(state, mover(state), move);
  const best = bestOf(search, drops, drop);
  const same = best.find((each) => isSameMove(each.move, move));
  const found = { state, search, drop, drops, best };
  if (same) return { ...found, best: [same, same], played: [same, same] };
  const looksBad = ([played]: Estimate): boolean => best[0].value - played.value >= leastLoss(found, 'shown');
  const glance = search([move], SHARES.glance);
  const played = looksBad(glance) ? higher(glance, search([move], SHARES.defence)) : glance;
  // If only one side of the mirror saw how good the best move is, the other gets a closer look at it.
  const isDisputed = looksBad(played) && best[0].value - best[1].value >= DISPUTE;
  return { ...found, played, best: isDisputed ? higher(best, search([best[0].move], SHARES.check)) : best };
}

function judge(found: Case): Verdict {
  const { state, drop, best, played } = found;
  const values = [Math.max(meanOf(best), meanOf(played)), meanOf(played)] as const;
  const sound = { grade: null, played: played[0], better: best[0], values };
  const isSure = (kind: 'shown' | 'deep'): boolean => sureGain(best, played) >= leastLoss(found, kind);
  const isOut = overflows(drop.cells);
  if (!isOut && !isSure('shown')) return sound;

  const reasoned = reasonFor(found);
  const isSolo = state.setup.mode === 'solo';
  const cost = chancesOf(state, values[0]) - chancesOf(state, values[1]);
  const matters =
    isSolo || (cost >= LEAST_DEEP_COST && filledCells(state.fields[drop.seat]) >= OPENING_CELLS);
  if (!reasoned && !(isSure('deep') && matters)) return sound;
  const byPoints = GRADES.find((grade) => isOut || values[0] - values[1] >= SOLO_GRADES[grade]) ?? null;
  return { ...sound, ...reasoned, grade: isSolo ? byPoints : gradeFor(cost) };
}

/** Judges a legal move, with `effort` times the usual budget. */
export function verdictOn(state: State, move: Move, effort = 1): Verdict {
  const found = caseOf(state, move, effort);
  const { search, best, played } = found;
  const verdict = judge(found);
  const margin = sureGain(best, played) - leastLoss(found, verdict.fault ? 'shown' : 'deep');
  if (!verdict.grade || margin >= SAFE_MARGIN) return verdict;
  const defended = higher(played, search([move], SHARES.lastDefence));
  return defended === played ? verdict : judge({ ...found, played: defended });
}
