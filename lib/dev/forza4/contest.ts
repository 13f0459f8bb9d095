import { range, seededRandom, sum, type Random } from '../../basics';
import { chooseMove } from '../../forza4/cpu/brain';
import { play, start, type BoardName, type Column, type State } from '../../forza4/rules';

export type Player = (state: State, random: Random) => Column;

/** A level, or a rating. */
export const cpu =
  (level: string | number): Player =>
  (state, random) =>
    chooseMove(state, `${level}`, random);

/** The finished game. The first seat starts on even seeds. */
export function playGame(board: BoardName, players: readonly [Player, Player], seed: number): State {
  const random = seededRandom(seed);
  let state = start({ board, first: seed % 2 === 0 ? 0 : 1 });
  while (state.turn !== null) state = play(state, players[state.turn](state, random));
  return state;
}

export const pointsOf = ({ winner }: State): number => (winner === null ? 0.5 : 1 - winner);

/** The share of the points that the first player takes from the second. */
export const shareOfPoints = (
  board: BoardName,
  players: readonly [Player, Player],
  games: number,
  firstSeed = 0,
): number => sum(range(games).map((game) => pointsOf(playGame(board, players, firstSeed + game)))) / games;
