// Judges a try that is played out against an opponent whose move follows from the position alone. A line that meets the
// goal is therefore a proof, but a search that finds none proves nothing unless it is exact.
import { join, t, type Text } from '../../../basics';
import { explanation, type Explanation, type Goal, type Puzzle, type Verdict } from '../../../game';
import { coachText } from '../../coach/text';
import { verdictOn } from '../../coach/verdict';
import { isSameMove } from '../../cpu/placements';
import type { Move } from '../../pieces';
import { fittingMoves, play, preview, type State } from '../../rules';
import type { XTetris } from '../../types';
import { moveHints, type Judge } from '../judge';
import { stateIn } from '../position';

/** The best that a search found for the player, who has seat 0. */
export interface Plan {
  /** Of both sides in turn. */
  readonly moves: readonly Move[];
  readonly meetsGoal: boolean;
  /** Whether the search left no move out. */
  readonly isExact: boolean;
}

/** The move after which no way to the goal was found. */
export interface Slip {
  readonly before: State;
  readonly move: Move;
  /** The moves that would have met the goal instead. */
  readonly better: readonly Move[];
  /** The best that was found after it, from the reply on. */
  readonly after: Plan;
}

/** Why a slip loses the goal. */
export interface Loss extends Partial<Pick<Explanation<XTetris>, 'cells' | 'continuation'>> {
  /** What the move does. It follows the name of the move. */
  readonly phrase: Text;
  /** What then comes of the goal. */
  readonly result: Text;
}

/** What differs between the goals that are played out. */
export interface PlayOut {
  /** Whether the puzzle is small enough to be searched quickly. */
  isSmall(goal: Goal, state: State): boolean;
  /** If the player has no more to do, a plan without moves. */
  search(goal: Goal, state: State): Plan;
  /** Whether the slip is a plain fault, which needs no verdict from the coach. */
  isPlain?(goal: Goal, slip: Slip): boolean;
  loss(goal: Goal, slip: Slip): Loss;
  hint(state: State, moves: readonly Move[]): Explanation<XTetris>;
  praise(goal: Goal, state: State): Explanation<XTetris>;
}

const text = {
  earlier: t('The mistake was a move earlier.', "L'errore era una mossa prima."),
  goBack: t(
    'We find no way to the goal from here. Undo your last move.',
    "Da qui non troviamo modo di riuscirci. Annulla l'ultima mossa.",
  ),
};

/** Every verdict and hint needs the plans for all the moves so far, so the latest are kept. */
const MOST_REMEMBERED = 100;

export function playOutJudge(playOut: PlayOut): Judge {
  const remembered = new Map<string, Plan>();

  function search(goal: Goal, state: State): Plan {
    const { fields, stock, scores, turn, taken, last } = state;
    const key = JSON.stringify([goal, fields, stock, scores, turn, taken, last]);
    const plan = remembered.get(key) ?? playOut.search(goal, state);
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(key, plan);
    return plan;
  }

  /** The plan at the start, and after each move. One that is followed is kept, since a new search might miss it. */
  function plansAlong(puzzle: Puzzle<XTetris>, tried: readonly Move[]): Plan[] {
    let state = stateIn(puzzle);
    let plan = search(puzzle.goal, state);
    const plans = [plan];
    for (const move of tried) {
      const [next, ...moves] = plan.moves;
      const isKept =
        next && isSameMove(next, move) && (plan.meetsGoal || state.turn === 1) && moves.length > 0;
      state = play(state, move);
      plans.push((plan = isKept ? { ...plan, moves } : search(puzzle.goal, state)));
    }
    return plans;
  }

  function judgeTry(puzzle: Puzzle<XTetris>, tried: readonly Move[]): Verdict<XTetris> {
    const { goal } = puzzle;
    const plans = plansAlong(puzzle, tried);
    const now = plans[tried.length];
    const isOver = now.moves.length === 0;
    if (now.meetsGoal && !isOver) return { status: 'open' };
    if (now.meetsGoal) return { status: 'solved', explanation: playOut.praise(goal, stateIn(puzzle, tried)) };

    const at = plans.findLastIndex(({ meetsGoal }) => meetsGoal);
    if (at < 0) return { status: 'failed' };
    const before = stateIn(puzzle, tried.slice(0, at));
    const slip = { before, move: tried[at], better: plans[at].moves, after: plans[at + 1] };
    const movesSince = tried.length - at - 1;
    if (movesSince === 0) {
      const isSure =
        now.isExact || playOut.isPlain?.(goal, slip) || verdictOn(before, slip.move).grade !== null;
      if (!isSure) return { status: 'open' };
      const { phrase, result, cells, continuation } = playOut.loss(goal, slip);
      const sentence = join([coachText.thisDrop(phrase), result], ' ');
      return { status: 'failed', explanation: explanation(sentence, cells, continuation) };
    }
    // The search may have missed a way, so the player gets one more move in which to show it.
    if (movesSince === 1 && !isOver) return { status: 'open' };
    const { phrase, result } = playOut.loss(goal, slip);
    const sentence = join(
      [text.earlier, coachText.sentence(coachText.piece(slip.move), phrase), result],
      ' ',
    );
    const { cells } = preview(before, 0, slip.move);
    const [field] = stateIn(puzzle, tried).fields;
    const isInPlace = cells.every(([x, y]) => field[y][x] === slip.move.piece);
    return { status: 'failed', explanation: explanation(sentence, isInPlace ? cells : []), retryFrom: at };
  }

  return {
    isSound(puzzle) {
      const state = stateIn(puzzle);
      const isVersus = puzzle.setup.mode === 'versus' && puzzle.moves.length === 0 && state.turn === 0;
      if (!isVersus || !playOut.isSmall(puzzle.goal, state) || fittingMoves(state).length === 0) return false;
      return search(puzzle.goal, state).meetsGoal;
    },
    judgeTry,
    solution: (puzzle, tried) => [...plansAlong(puzzle, tried)[tried.length].moves],
    nudges(puzzle, tried) {
      const state = stateIn(puzzle, tried);
      const { moves, meetsGoal } = plansAlong(puzzle, tried)[tried.length];
      if (state.turn !== 0 || moves.length === 0) return [];
      return meetsGoal
        ? [playOut.hint(state, moves), ...moveHints(state, moves)]
        : [explanation(text.goBack)];
    },
  };
}
