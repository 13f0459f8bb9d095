// How hard a puzzle is: how many tries the model of people needs to solve it. The constants here were set by hand and
// not fitted, since we have no tries by people to fit them to.
import { bestBy, normalised, sum } from '../../basics';
import type { Goal } from '../../game';
import { likelyMoves } from '../people/model';
import type { Move } from '../pieces';
import type { State } from '../rules';

/** The rating of the reference player, whose tries set the level. */
const RATING = 1200;
/** In versus the reference player can talk itself out of a plain move. If this rating is likelier to play it, its tries count. */
const BEGINNER = 700;

/** For each level, the most tries that the reference player needs on average. */
const MOST_TRIES = [2, 6, 20, 80, Infinity];

/** The share of moves picked at random. A solver knows that there is something to find, and so tries odd moves too. */
const CURIOSITY = 0.1;

/** The rating that sees half of the dead ends that are one move away, and the rating added for each further move. */
const FORESIGHT = { first: 1100, further: 100 };

/** A move that the player considers in a puzzle. */
export interface JudgedMove {
  readonly move: Move;
  /** Whether the goal is still within reach after it. */
  readonly isRight: boolean;
  /** How many more moves can be made after a wrong move before the failure is obvious. */
  readonly lasts: number;
}

export const rightMoves = (choices: readonly JudgedMove[]): Move[] =>
  choices.filter(({ isRight }) => isRight).map(({ move }) => move);

/** The chance that a player does not see a move fail: Elo's formula, with the refutation as the opponent. */
const overlooks = (rating: number, { isRight, lasts }: JudgedMove): number =>
  isRight ? 1 : 1 / (1 + 10 ** ((rating - FORESIGHT.first - FORESIGHT.further * lasts) / 400));

/** The probability of each move in a puzzle: as in a game, but with curiosity, and less if the player sees it fail. */
export function probabilitiesOf(state: State, rating: number, choices: readonly JudgedMove[]): number[] {
  const likely = new Map(likelyMoves(state, rating).map(({ move, probability }) => [move, probability]));
  const inGame = normalised(choices.map(({ move }) => (likely.get(move) ?? 0) + Number.MIN_VALUE));
  const thoughtOf = inGame.map((chance) => (1 - CURIOSITY) * chance + CURIOSITY / choices.length);
  return normalised(choices.map((choice, index) => thoughtOf[index] * overlooks(rating, choice)));
}

/** How many tries the reference player needs for one move, and the right move that they are likeliest to play. */
export function measureMove<C extends JudgedMove>(
  state: State,
  choices: readonly C[],
): { tries: number; likeliest: C } {
  const chancesAt = (rating: number): number[] =>
    probabilitiesOf(state, rating, choices).map((chance, index) => (choices[index].isRight ? chance : 0));
  const ratings = state.setup.mode === 'versus' ? [RATING, BEGINNER] : [RATING];
  const [chances] = bestBy(ratings.map(chancesAt), sum);
  return { tries: 1 / sum(chances), likeliest: choices[chances.indexOf(Math.max(...chances))] };
}

export const levelOf = (tries: number): number => 1 + MOST_TRIES.findIndex((most) => tries <= most);

/** A proved puzzle that has no level yet. */
export interface Draft {
  readonly state: State;
  readonly goal: Omit<Goal, 'level'>;
  /** How many tries the reference player needs on average. */
  readonly tries: number;
}

/** The first draft that `suits` and has the level. */
export function chooseDraft(
  drafts: Iterable<Draft | null>,
  level: number,
  suits: (draft: Draft) => boolean,
): Draft {
  for (const draft of drafts) if (draft && suits(draft) && levelOf(draft.tries) === level) return draft;
  throw new Error('The drafts ran out.');
}
