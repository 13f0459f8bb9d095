import { range, sum } from '../../basics/numbers';
import { pick, seededRandom } from '../../basics/random';
import { cpu, playOut, soloStart, versusStart } from '../../dev/xtetris/match';
import { position } from '../../dev/xtetris/position';
import { wrap } from '../../terminal/drawing/glyphs';
import { mover } from '../cpu/mover';
import { filledCells, PLACEMENTS, type Field } from '../field';
import { parseMove, type Move } from '../move';
import { fittingMoves, piecesLeft, play, preview, type State } from '../rules';
import { faultOf } from './fault';
import { spoils } from './spoils';
import { coachText } from './text';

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

function holds(state: State, move: Move, best: Move, { reason, cells }: ReturnType<typeof faultOf>) {
  const [next, better] = [play(state, move), play(state, best)];
  const [rows, bestRows] = [next, better].map(({ last }) => last?.completed.length ?? 0);
  if (next.ending === 'overflow') return reason === 'overflows';
  const holes = newHoles(state, move).map(String);
  const covered = cells.every((cell) => holes.includes(String(cell)));
  const field = state.fields[mover(state)];
  const cellsToClear = sum(state.fields.map(filledCells)) + 4 * piecesLeft(state.stock);
  return {
    'covers-holes': covered && cells.length === holes.length && holes.length > newHoles(state, best).length,
    'blocks-well': covered && cells.length > 1 && cells.every(([, y]) => filledCells([field[y]]) === 9),
    'wastes-i': move.piece === 'I' && rows < 4 && next.stock.I < Math.floor(cellsToClear / 40),
    'missed-attack': state.setup.mode === 'versus' && bestRows > 2 && rows < 3,
    'missed-clear': bestRows > rows,
    'early-clear': rows > 0 && bestRows === 0,
    deep: true,
  }[reason];
}

test('every reason is true, and every sentence fits', () => {
  const random = seededRandom(1);
  const players = [cpu('medium'), cpu('easy')];
  const states = range(12)
    .flatMap((seed) =>
      [soloStart(6), versusStart(seed, 3)].map((from) => playOut(from, players, seed, 8 + 2 * seed)),
    )
    .concat(position([range(13).map(() => '####.#####')], { I: 1, O: 1 }))
    .filter(({ turn }) => turn !== null);
  const phrases = new Map();
  for (const state of states) {
    const drop = (move: Move) => preview(state, mover(state), move);
    const fitting = fittingMoves(state);
    const [greediest] = fitting.toSorted((a, b) => drop(b).completed.length - drop(a).completed.length);
    for (const move of PLACEMENTS.filter(({ piece }) => state.stock[piece] > 0)) {
      const best = random() < 0.5 ? greediest : pick(random, fitting);
      const fault = faultOf(state, drop(move), drop(best));
      phrases.set(fault.reason, fault.phrase);
      if (!holds(state, move, best, fault)) throw new Error(JSON.stringify({ state, move, best, fault }));
    }
  }
  expect([...phrases.keys()].sort().join(' ')).toBe(
    'blocks-well covers-holes deep early-clear missed-attack missed-clear overflows wastes-i',
  );
  for (const phrase of phrases.values()) {
    for (const words of Object.values(coachText.thisDrop(phrase)))
      expect(wrap(words, 30).length).toBeLessThan(3);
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
])('what %s spoils on %j', (move, rows, phrase) => {
  expect(spoils(position([rows], { I: 1, O: 9 }), 0, parseMove(move))?.phrase.en).toBe(phrase);
});

test('a spare I is not wasted', () => {
  expect(spoils(soloStart(), 0, parseMove('I 0 1'))).toBeNull();
});
