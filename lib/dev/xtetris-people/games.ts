import { range, seededRandom, sum } from '../../basics';
import { drawMove } from '../../xtetris/people/model';
import { traitsOf, type Traits } from '../../xtetris/people/traits';
import { play, type State } from '../../xtetris/rules';
import { versusStart, type Contestant } from '../xtetris/match';

/** The scale holds for versus with this many of each piece. */
export const RATED_PIECES = 5;

export const withTraits =
  (traits: Traits): Contestant =>
  (state, random) =>
    drawMove(state, traits, random);

export const rated = (rating: number): Contestant => withTraits(traitsOf(rating));

/** The states of one game, from its start to its end. Odd seeds give the first move to the second player. */
export function ratedGame(players: readonly Contestant[], seed: number): State[] {
  const random = seededRandom(seed);
  const states = [versusStart(seed, RATED_PIECES)];
  for (let [state] = states; state.turn !== null; states.push(state))
    state = play(state, players[state.turn](state, random));
  return states;
}

/** What the first seat takes from a finished game: 1, a half or 0. */
export const resultAt = ({ winner }: State): number => (winner === null ? 0.5 : 1 - winner);

export const resultOf = (players: readonly Contestant[], seed: number): number =>
  resultAt(ratedGame(players, seed).slice(-1)[0]);

export const shareOf = (players: readonly Contestant[], games: number, firstSeed = 0): number =>
  sum(range(games).map((game) => resultOf(players, firstSeed + game))) / games;
