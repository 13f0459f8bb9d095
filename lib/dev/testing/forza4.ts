import { pick, seededRandom } from '../../basics';
import { moverOf, nextThreats, openThreats, waiterOf } from '../../forza4/coach/threats';
import { openColumns, play, start, type BoardName, type State } from '../../forza4/rules';

/** The positions of a random game whose players take and block every four, and avoid playing under one. */
export function carefulGame(board: BoardName, seed: number): State[] {
  const random = seededRandom(seed);
  const states: State[] = [];
  for (let state = start({ board, first: 0 }); state.turn !== null;) {
    states.push(state);
    const [urgent] = [...openThreats(state, moverOf(state)), ...openThreats(state, waiterOf(state))];
    const unsafe = nextThreats(state, waiterOf(state)).map(([column]) => column);
    const safe = openColumns(state).filter((column) => !unsafe.includes(column));
    state = play(state, urgent ? urgent[0] : pick(random, safe.length > 0 ? safe : openColumns(state)));
  }
  return states;
}
