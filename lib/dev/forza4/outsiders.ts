// Players that share nothing with the model of people, to show that its scale means something to others.
import { bestBy, pick, range, sum, type Random } from '../../basics';
import { urgentColumns } from '../../forza4/cpu/lookahead';
import { openColumns, play, type State } from '../../forza4/rules';
import type { Contestant } from './contest';

export const fillsFromTheLeft: Contestant = (state) => openColumns(state)[0];

const anywhere: Contestant = (state, random) => pick(random, openColumns(state));

/** Makes four and blocks one, and otherwise plays anywhere. */
export const blocker: Contestant = (state, random) => urgentColumns(state)[0] ?? anywhere(state, random);

function playedOut(state: State, random: Random): State {
  return state.turn === null ? state : playedOut(play(state, anywhere(state, random)), random);
}

/** Like `blocker`, but takes the column that wins most of so many random games. */
export const sampler =
  (games: number): Contestant =>
  (state, random) => {
    const winsAfter = (column: number): number =>
      sum(range(games).map(() => Number(playedOut(play(state, column), random).winner === state.turn)));
    return urgentColumns(state)[0] ?? pick(random, bestBy(openColumns(state), winsAfter));
  };
