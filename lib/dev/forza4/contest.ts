import { clamp, range, seededRandom, sum, type Random } from '../../basics';
import { chooseMove } from '../../forza4/cpu/brain';
import { play, start, type BoardName, type Column, type State } from '../../forza4/rules';
import { HIGHEST_RATING, LOWEST_RATING } from '../../game';
import { eloLead } from '../fit-scale';

/** The rating of the players whose results `expectedShare` forecasts. */
export const MIDDLING_RATING = 1200;

export type Contestant = (state: State, random: Random) => Column;

/** A level, or a rating. */
export const cpu =
  (level: string | number): Contestant =>
  (state, random) =>
    chooseMove(state, level, random);

/** The finished game. The first seat starts on even seeds. */
export function playGame(board: BoardName, players: readonly [Contestant, Contestant], seed: number): State {
  const random = seededRandom(seed);
  let state = start({ board, first: seed % 2 === 0 ? 0 : 1 });
  while (state.turn !== null) state = play(state, players[state.turn](state, random));
  return state;
}

export const pointsOf = ({ winner }: State): number => (winner === null ? 0.5 : 1 - winner);

/** The share of the points that the first player takes from the second. */
export const shareOfPoints = (
  board: BoardName,
  players: readonly [Contestant, Contestant],
  games: number,
  firstSeed = 0,
): number => sum(range(games).map((game) => pointsOf(playGame(board, players, firstSeed + game)))) / games;

/** Winning or losing every game shows no finite lead, so a share is kept within these. */
const SHARES = [0.05, 0.95] as const;

/** The rating against which a player scores half. Each contest moves the guess by a smaller part of the lead shown. */
export function evenRating(board: BoardName, player: Contestant, games: number): number {
  return [1, 1, 2, 3].reduce((rating, divisor, round) => {
    const share = shareOfPoints(board, [player, cpu(rating)], games, (1 + round) * games);
    return clamp(
      Math.round(rating + eloLead(clamp(share, ...SHARES)) / divisor),
      LOWEST_RATING,
      HIGHEST_RATING,
    );
  }, MIDDLING_RATING);
}

/** No rating is even with `perfect`, so it is rated by its lead over the highest. */
export const ratingOfPerfect = (board: BoardName, games: number): number =>
  Math.round(
    HIGHEST_RATING +
      eloLead(Math.min(shareOfPoints(board, [cpu('perfect'), cpu(HIGHEST_RATING)], games), 1 - 0.5 / games)),
  );
