// Finds how a position is won, and names the idea of the win from the way in which it ends.
import { bestBy } from '../../basics';
import { isAmong, type Cell } from '../../game';
import { LINE_LENGTH, play, type Color, type Column, type State } from '../rules';
import type { Solver } from '../solver/solver';
import { bestColumn, bestLine, CENTRE, forcingLine, SAME_COLUMN, type Preference } from './best-line';
import { emptyCells, followUpFours, foursCompletedAt, startedFours, type Four } from './fours';
import { prospect } from './judge';
import { FEWEST_DISCS_FOR_REMOVAL, removalOf, type Removal } from './removal';
import type { Idea } from './text';
import { above, allThreats, landing, moverOf, nextThreats, openThreats, rowOwner, waiterOf } from './threats';

/** How a won game ends: why the loser's last move cannot help. */
interface Finish {
  readonly kind: 'double-threat' | 'stacked-threats' | 'no-safe-move';
  /** The moves of both sides, to the end of the game. */
  readonly moves: readonly Column[];
  /** The position before the loser's last move. */
  readonly last: State;
  /** The winner's threats in that position, and the fours that they complete: one for each threat, then the rest. */
  readonly cells: readonly Cell[];
  readonly fours: readonly Four[];
}

function lastThreats(last: State, winner: Color): Pick<Finish, 'kind' | 'cells'> {
  const open = openThreats(last, winner);
  if (open.length > 1) return { kind: 'double-threat', cells: open };
  if (open.length === 1) return { kind: 'stacked-threats', cells: [open[0], above(open[0])] };
  return { kind: 'no-safe-move', cells: nextThreats(last, winner) };
}

/** `moves` must be a win for the side to move, against a defence that misses no block. */
function finishOf(state: State, moves: readonly Column[]): Finish {
  const last = moves.slice(0, -2).reduce(play, state);
  const { kind, cells } = lastThreats(last, moverOf(state));
  const foursByCell = cells.map((cell) => foursCompletedAt(last, cell, moverOf(state)));
  const fours = [...foursByCell.map(([four]) => four), ...foursByCell.flatMap((all) => all.slice(1))];
  return { kind, moves, last, cells, fours };
}

/** An idea, with the cells and fours that its explanation mentions. */
interface Claim {
  readonly idea: Idea;
  /** The winner's last threats. For an undercut the second is the loser's; for a follow-up, the cells it gets. */
  readonly cells: readonly Cell[];
  readonly fours: readonly Four[];
}

/** A win of up to this many moves is explained by counting safe cells, not by odd and even rows. */
const LONGEST_COUNTED = 3;

/** The idea of a win that waits for `threat`, which is on a row of the winner's. */
function waitingClaim(next: State, finish: Finish, threat: Cell): Claim {
  const [winner, loser] = [waiterOf(next), moverOf(next)];
  const [x, y] = threat;
  const fours = foursCompletedAt(finish.last, threat, winner);
  const undercut = allThreats(next, loser).find(
    ([column, row]) => column === x && row > y && rowOwner(next, row) === loser,
  );
  if (undercut) return { idea: 'undercut', cells: [threat, undercut], fours };

  const started = startedFours(next, winner);
  const answered = followUpFours(next).find((four) => fours.includes(four) && started.includes(four));
  const isStanding = fours.some((four) => emptyCells(next, four).length === 1);
  if (answered && !isStanding)
    return { idea: 'follow-up', cells: emptyCells(next, answered), fours: [answered] };
  return { idea: y % 2 === 0 ? 'odd-threat' : 'even-threat', cells: [threat], fours };
}

/** Names a win that is not forced throughout, from the position after its first move and from how it ends. */
function quietClaim(next: State, finish: Finish): Claim {
  const { kind, cells, fours, moves, last } = finish;
  if (kind !== 'no-safe-move') return { idea: 'trap', cells, fours };
  const winner = waiterOf(next);
  const started = startedFours(next, winner);
  const threat = cells.find(
    (cell) =>
      rowOwner(next, cell[1]) === winner &&
      foursCompletedAt(last, cell, winner).some((four) => started.includes(four)),
  );
  const claim = threat && waitingClaim(next, finish, threat);
  const isCounted = moves.length < 2 * LONGEST_COUNTED && claim?.idea !== 'undercut';
  return claim && !isCounted ? claim : { idea: kind, cells, fours };
}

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
  return bestBy(finishes, worth)[0];
}

/** The moves to show. If the loser has no safe move, it plays under the threat that the claim names. */
function continuationOf({ kind, moves, cells }: Finish, claim: Claim): readonly Column[] {
  const named = cells.find((cell) => isAmong(claim.cells, cell));
  return kind === 'no-safe-move' && named ? [...moves.slice(0, -2), named[0], named[0]] : moves;
}

/** More fours that the win may need: those through the first move, then those with the fewest empty cells. */
function otherFours(next: State, first: Cell, finishes: readonly Finish[]): Four[] {
  const standing = startedFours(next, waiterOf(next)).filter((four) => emptyCells(next, four).length === 1);
  const rank = (four: Four): number =>
    emptyCells(next, four).length - (isAmong(four, first) ? LINE_LENGTH : 0);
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
