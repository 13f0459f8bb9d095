import { LINE_LENGTH, play, type Cell, type Color, type Column, type State } from '../rules';
import type { Solver } from '../solver/solver';
import { bestColumn, bestLine, CENTRE, forcingLine, SAME_COLUMN, type Preference } from './best-line';
import { emptyCells, foursCompletedAt, startedFours, type Four } from './fours';
import { finishOf, quietClaim, type Claim, type Finish } from './idea';
import { prospect } from './judge';
import { FEWEST_DISCS_FOR_REMOVAL, removalOf, type Removal } from './removal';
import { landing, moverOf, openThreats, sameCell, waiterOf } from './threats';

/** How the side to move wins. Its fours are one to three, each with a disc of the winner after the first move. */
export interface Win extends Claim {
  readonly winner: Color;
  /** The winner's own moves, the last included. */
  readonly length: number;
  /** Where the first of those moves lands, and where each does. */
  readonly first: Cell;
  readonly discs: readonly Cell[];
  /** The fastest win against the longest defence. */
  readonly continuation: readonly Column[];
}

/** An idea, and the moves that show it. */
type Account = Claim & Pick<Win, 'continuation'>;

const MOST_FOURS = 3;
/** A longer win gets a name only if the removal test confirms its fours. */
const LONGEST_UNTESTED = 9;
/** Three ways to choose among the longest defences: central, leftmost and rightmost. */
const DEFENCES: readonly Preference[] = [CENTRE, (column) => column, (column) => -column];

/** The first three of `fours` in which the winner has a disc after its first move. */
function drawable(next: State, fours: readonly Four[]): Four[] {
  const started = startedFours(next, waiterOf(next));
  return [...new Set(fours)].filter((four) => started.includes(four)).slice(0, MOST_FOURS);
}

/** Every move is a threat, so the moves themselves are the proof. */
function forcedAccount(state: State, moves: readonly Column[]): Account {
  const next = play(state, moves[0]);
  const { kind, cells, fours } = finishOf(state, moves);
  const firstThreat = foursCompletedAt(next, openThreats(next, moverOf(state))[0], moverOf(state));
  const idea = moves.length === 3 ? kind : 'forcing-line';
  return { idea, cells, fours: drawable(next, [...fours, ...firstThreat]), continuation: moves };
}

/** The finish that shares fours with the most others. A tie goes to one in which the loser has no safe move. */
function mostTypical(next: State, finishes: readonly Finish[]): Finish {
  const worth = ({ fours, kind }: Finish): number => {
    const own = drawable(next, fours);
    const alike = finishes.filter((other) => other.fours.some((four) => own.includes(four)));
    return 2 * alike.length + Number(kind === 'no-safe-move');
  };
  return finishes.reduce((best, finish) => (worth(finish) > worth(best) ? finish : best));
}

/** The moves to show. If the loser has no safe move, it plays under the threat that the claim names. */
function continuationOf({ kind, moves, cells }: Finish, claim: Claim): readonly Column[] {
  const named = cells.find((cell) => claim.cells.some((other) => sameCell(cell, other)));
  return kind === 'no-safe-move' && named ? [...moves.slice(0, -2), named[0], named[0]] : moves;
}

/** More fours that the win may need: those through the first move, then those with the fewest empty cells. */
function otherFours(next: State, first: Cell, finishes: readonly Finish[]): Four[] {
  const standing = startedFours(next, waiterOf(next)).filter((four) => emptyCells(next, four).length === 1);
  const rank = (four: Four): number =>
    emptyCells(next, four).length - (four.some((cell) => sameCell(cell, first)) ? LINE_LENGTH : 0);
  return [...finishes.flatMap(({ fours }) => fours).sort((a, b) => rank(a) - rank(b)), ...standing];
}

/** Plays the win out against several defences, names how it ends, and tests the name by removal. */
function quietAccount(solver: Solver, state: State, first: Column, length: number): Account {
  const next = play(state, first);
  const canTest = next.moves.length >= FEWEST_DISCS_FOR_REMOVAL;
  const finishes = DEFENCES.slice(0, canTest ? undefined : 1).map((defence) =>
    finishOf(state, [first, ...bestLine(solver, next, { mover: defence, waiter: SAME_COLUMN })]),
  );
  const finish = mostTypical(next, finishes);
  const claim = quietClaim(next, finish);
  const continuation = continuationOf(finish, claim);
  const named = drawable(next, claim.fours);
  const others = otherFours(next, landing(state, first), finishes);
  const all = drawable(next, [...named, ...finish.fours, ...others]);

  const removal = (fours: readonly Four[]): Removal =>
    canTest ? removalOf(next, moverOf(state), solver.score(state), fours) : 'unchanged';
  const withoutAll = named.length > 0 ? removal(all) : 'unchanged';
  if (named.length === 0 || (length > LONGEST_UNTESTED && withoutAll === 'unchanged')) {
    return { idea: 'deep', cells: [], fours: [], continuation };
  }
  // A trap shows all its fours. Any other idea shows only those it names, if removing them has the same effect.
  const isEnough = all.length === named.length || (claim.idea !== 'trap' && removal(named) === withoutAll);
  return { ...claim, fours: isEnough ? named : all, continuation };
}

/** How the side to move wins. The win must take two moves or more, and `first`, if given, must be a fastest move. */
export function winOf(solver: Solver, state: State, first?: Column): Win {
  const score = solver.score(state);
  const outlook = prospect(score, state.moves.length);
  if (outlook.result !== 'win' || outlook.moves < 2) throw new Error('There is no win to explain');
  const length = outlook.moves;
  const forced = forcingLine(state, length, first === undefined ? undefined : [first]);
  const account = forced
    ? forcedAccount(state, forced)
    : quietAccount(solver, state, first ?? bestColumn(solver, state, score), length);
  const heights = state.columns.map((column) => column.length);
  const discs = account.continuation
    .map((column): Cell => [column, heights[column]++])
    .filter((_, index) => index % 2 === 0);
  return { ...account, winner: moverOf(state), length, first: discs[0], discs };
}
