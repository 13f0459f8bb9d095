import { range, seededRandom } from '../../basics';
import { attacker } from '../../dev/xtetris/baselines';
import { cpu, playOut, versusStart } from '../../dev/xtetris/match';
import { position } from '../../dev/xtetris/position';
import { perPiece } from '../pieces';
import { play, type State } from '../rules';
import { chooseMove } from './brain';

const PLENTY = perPiece(() => 12);
const WAITING_FOR_I = range(4).map(() => '#########.');
const THREE_READY = WAITING_FOR_I.slice(1);
/** It takes the inversions, so that a well above it is safe. */
const RUBBLE = ['..###...##', '##..###...', '..###...##', '##..###...', '..###...##'];
const SHIELDED = [...WAITING_FOR_I, ...RUBBLE];

const expert = cpu('expert');
const afterExpert = (state: State): State => play(state, chooseMove(state, 'expert', seededRandom(1)));

test('it takes the last I when the opponent is waiting for it', () => {
  const own = ['######....', '########..'];
  const stock = { ...PLENTY, I: 1 };
  expect(afterExpert(position([own, WAITING_FOR_I], stock)).stock.I).toBe(0);
});

test('it settles for three rows at once to wreck a well that is ready', () => {
  const own = ['#######...', ...THREE_READY];
  expect(afterExpert(position([own, WAITING_FOR_I], PLENTY)).last?.inverted).toBe(3);
  expect(afterExpert(position([own, RUBBLE], PLENTY)).last?.inverted).toBe(0);
});

test('it cashes in its rows before an inversion that it cannot stop', () => {
  expect(afterExpert(position([THREE_READY, SHIELDED], PLENTY)).last?.completed).toHaveLength(3);
  expect(afterExpert(position([THREE_READY, RUBBLE], PLENTY)).last?.completed).toHaveLength(0);
});

test('it leaves the opponent a last piece that does not fit', () => {
  const onlyIFits = range(15).map((y) => (y < 4 ? '.########.' : '####.#####'));
  const end = afterExpert(position([['######..##'], onlyIFits], { I: 1, O: 1 }, [0, 50]));
  expect(end).toMatchObject({ ending: 'stuck', winner: 0 });
});

test('it gives up a point to keep the winning piece from the opponent', () => {
  const state = position([['##..######'], WAITING_FOR_I], { I: 1, O: 1 }, [2, 0]);
  expect(playOut(state, [expert, expert], 1).winner).toBe(0);
});

test('it beats the attacker', () => {
  expect(playOut(versusStart(1, 8), [expert, attacker], 1).winner).toBe(0);
});
