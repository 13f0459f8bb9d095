// How hard a puzzle is for people: how often the model's players would solve it at the first try.
import { sum } from '../../basics';
import type { Goal } from '../../game';
import type { Move } from '../move';
import { likelyMoves, normalised } from '../people/model';
import type { State } from '../rules';

/** The player whose tries set the level. */
const RATING = 1200;

/** The least and the most tries that it needs on average, for each level. */
const TRIES: readonly (readonly [least: number, most: number])[] = [
  [1, 2],
  [2, 6],
  [6, 20],
  [20, 80],
  [80, Infinity],
];

/** Told that there is something to find, a player also tries moves that look bad: this share of the time. */
const CURIOSITY = 0.1;

/** The rating that sees half of the dead ends one move ahead, and how much more each further move takes. */
const FORESIGHT = { first: 1100, further: 100 };

/** A move that the player considers in a puzzle. */
export interface JudgedMove {
  readonly move: Move;
  /** Whether the goal is still within reach after it. */
  readonly isRight: boolean;
  /** For how many more moves play can go on before a wrong move is plainly wrong. */
  readonly lasts: number;
}

export const rightMoves = (choices: readonly JudgedMove[]): Move[] =>
  choices.filter(({ isRight }) => isRight).map(({ move }) => move);

/** Elo's formula, for a player against the refutation of a wrong move. */
const overlooks = (rating: number, { isRight, lasts }: JudgedMove): number =>
  isRight ? 1 : 1 / (1 + 10 ** ((rating - FORESIGHT.first - FORESIGHT.further * lasts) / 400));

/** How likely a player of this rating is to take each choice: as in a game, but not one that it sees fail. */
export function probabilitiesOf(state: State, rating: number, choices: readonly JudgedMove[]): number[] {
  const likely = new Map(likelyMoves(state, rating).map(({ move, probability }) => [move, probability]));
  const inGame = normalised(choices.map(({ move }) => (likely.get(move) ?? 0) + Number.MIN_VALUE));
  const thoughtOf = inGame.map((chance) => (1 - CURIOSITY) * chance + CURIOSITY / choices.length);
  return normalised(choices.map((choice, index) => thoughtOf[index] * overlooks(rating, choice)));
}

/** How many tries one move takes the measuring player, and the likeliest right choice, from which to go on. */
export function measureMove<C extends JudgedMove>(
  state: State,
  choices: readonly C[],
): { tries: number; likeliest: C } {
  const chances = probabilitiesOf(state, RATING, choices).map((chance, index) =>
    choices[index].isRight ? chance : 0,
  );
  return { tries: 1 / sum(chances), likeliest: choices[chances.indexOf(Math.max(...chances))] };
}

export const levelOf = (tries: number): number => 1 + TRIES.findIndex(([, most]) => tries <= most);

/** A proved puzzle that has no level yet. */
export interface Draft {
  readonly state: State;
  readonly goal: Omit<Goal, 'level'>;
  /** How many tries the measuring player needs on average. */
  readonly tries: number;
}

/** By what factor the tries miss the range of the level; 1 inside it. */
function distance({ tries }: Draft, level: number): number {
  const [least, most] = TRIES[level - 1];
  return Math.max(1, least / tries, tries / most);
}

/**
 * The first draft that has the level and `suits`.
 * Once `patience` drafts have been tried, the nearest to the level will do.
 */
export function chooseDraft(
  drafts: Iterable<Draft | null>,
  level: number,
  suits: (draft: Draft) => boolean,
  patience = Infinity,
): Draft {
  let nearest: Draft | undefined;
  let tried = 0;
  for (const draft of drafts) {
    if (draft && suits(draft) && (!nearest || distance(draft, level) < distance(nearest, level)))
      nearest = draft;
    tried++;
    if (nearest && (tried > patience || distance(nearest, level) === 1)) return nearest;
  }
  throw new Error('The drafts ran out.');
}
