import { range } from '../../basics';
import { cpu, playOut, soloStart, versusStart } from '../../dev/xtetris/match';
import { position } from '../../dev/xtetris/position';
import type { Field } from '../field';
import { parseMove } from '../move';
import type { Move } from '../pieces';
import { fittingMoves, mover, play, preview, type State } from '../rules';
import { coveredCells, visibleFault } from './visible';

const isHole = (field: Field, [x, y]: readonly number[]) =>
  field[y][x] === '.' && field.slice(y).some((row) => row[x] !== '.');

/** The cells that become holes, where they were before any row went. */
function newHoles(state: State, move: Move) {
  const { fields } = play(state, move);
  const { seat, completed } = preview(state, mover(state), move);
  const before = state.fields[seat];
  const kept = range(15).filter((y) => !completed.includes(y) && before[y].includes('.'));
  return range(10).flatMap((x) =>
    kept.filter((y, n) => isHole(fields[seat], [x, n]) && !isHole(before, [x, y])).map((y) => [x, y]),
  );
}

test('the covered cells are those that become holes', () => {
  const players = [cpu(400), cpu('easy')];
  for (const seed of range(6)) {
    const state = playOut(seed % 2 === 0 ? soloStart(6) : versusStart(seed, 3), players, seed, 10 + 4 * seed);
    for (const move of fittingMoves(state)) {
      const covered = coveredCells(state.fields[mover(state)], preview(state, mover(state), move));
      expect(covered.sort()).toEqual(newHoles(state, move).sort());
    }
  }
});

test.each([
  ['O 0 1', ['.#########'], 'covers 1 cell'],
  ['O 0 1', ['.#########', '.#########'], 'blocks the well in column 1'],
  ['I 0 1', ['#.#.######'], 'covers 2 cells'],
  ['I 0 1', ['..........'], 'uses an I needed for 4 rows'],
  ['I 1 1', range(4).map(() => '.#########'), undefined],
  ['O 0 1', ['..########', '..########', '#.########'], undefined],
  ['O 0 1', range(14).map(() => '#.########'), undefined],
])('the fault of %s on %j', (move, rows, phrase) => {
  expect(visibleFault(position([rows], { I: 1, O: 9 }), 0, parseMove(move))?.en).toBe(phrase);
});

test('a spare I is not wasted', () => {
  expect(visibleFault(soloStart(), 0, parseMove('I 0 1'))).toBeNull();
});

test('in versus, neither a tower on hollow rows nor using up the I pieces is a fault', () => {
  const post = range(4).map(() => '#.........');
  expect(visibleFault(position([post, []], { I: 1, J: 9 }), 0, parseMove('I 0 1'))).toBeNull();
  expect(visibleFault(position([post, []], { I: 1, O: 9 }), 0, parseMove('I 0 1')).en).toBe(
    'covers 12 cells',
  );
});
