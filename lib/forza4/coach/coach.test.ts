import { range } from '../../basics/numbers';
import { pick, seededRandom } from '../../basics/random';
import { wrap } from '../../terminal/drawing/glyphs';
import { BOARD_NAMES, colorOfMove, openColumns, play, playDigits, start, type State } from '../rules';
import { Solver } from '../solver/solver';
import { createCoach } from './coach';
import { prospect } from './judge';
import { planOf } from './plan';
import { threats } from './threats';

const solver = new Solver({ book: true });
const coach = createCoach(() => solver);
const random = seededRandom(1);
const review = (digits: string, board: State['board'] = '6x7') =>
  coach.review(playDigits(board, digits.slice(0, -1)), Number(digits.at(-1)) - 1, random);

const winsNow = (state: State) =>
  state.turn === null ? [] : openColumns(state).filter((column) => play(state, column).winner !== null);
const pass = (state: State): State => ({ ...state, turn: state.turn === 0 ? 1 : 0 });
const cellsOf = (state: State, columns: number[]) => columns.map((x) => [x, state.columns[x].length]);
const movesToWin = (state: State) => {
  const outlook = prospect(solver.score(state), state.moves.length);
  return outlook.result === 'win' ? outlook.moves : 0;
};

/** Games of players who seldom give a win in one away, from the 13th move on. */
function positions(board: State['board'], seed: number): State[] {
  const random = seededRandom(seed);
  const states = [start({ board, first: 0 })];
  for (let state = states[0]; state.turn !== null; states.push(state)) {
    const safe = openColumns(state).filter((column) => winsNow(play(state, column)).length === 0);
    state = play(state, pick(random, safe.length > 0 && random() < 0.95 ? safe : openColumns(state)));
  }
  return states.slice(12, -1).reverse();
}

/** What each theme claims, checked with the rules alone on the line that the solver confirms. */
function expectTheme(theme: string, state: State, cells: readonly (readonly number[])[]) {
  const { line } = planOf(solver, state);
  const states = range(line.length + 1).map((n) => line.slice(0, n).reduce(play, state));
  expect(states.at(-1)?.winner).toBe(state.turn);
  const moves = movesToWin(state);
  expect(line).toHaveLength(2 * moves - 1);
  const cornered = states[line.length - 2];
  const open = winsNow(pass(cornered));
  const forcing = states.slice(0, -1).every((now, n) => n % 2 === 0 || winsNow(pass(now)).length > 0);
  const onTop = openColumns(cornered).map((x) => [x, cornered.columns[x].length + 1]);
  const ends = open.length === 1 ? onTop.filter(([x]) => x === open[0]) : open.length === 0 ? onTop : [];
  const winningCells = [...cellsOf(cornered, open), ...ends];
  const parity = (cells[0]?.[1] + 1) % 2 === 1 ? 'odd-threat' : 'even-threat';
  const oddRowsAreGreens = state.board === '7x6';
  const ownRow = (parity === 'odd-threat') === ((colorOfMove(state.moves.length) === 1) === oddRowsAreGreens);
  const holds = {
    'double-threat': moves === 2 && open.length > 1,
    'stacked-threats': moves === 2 && open.length === 1,
    'forcing-line': moves > 2 && forcing,
    trap: !forcing && winningCells.length > 1 && open.length > 0,
    'no-safe-move': open.length === 0,
    [parity]: open.length === 0 && ownRow && line.at(-1) === cells[0]?.[0],
    'waiting-threat': moves > 9 && cells.length === 1,
    deep: moves > 9,
  }[theme];
  expect([theme, state.moves.join(''), holds]).toEqual([theme, state.moves.join(''), true]);
  expect(winningCells).toEqual(expect.arrayContaining([...cells]));
}

function expectReason(reason: string, state: State, column: number, cells: readonly (readonly number[])[]) {
  const next = play(state, column);
  if (reason === 'missed-win') expect(cells).toEqual(cellsOf(state, winsNow(state)));
  else if (reason === 'missed-block')
    expect(cellsOf(state, winsNow(pass(state)))).toEqual(expect.arrayContaining([...cells]));
  else if (reason === 'under-threat') expect(cells).toEqual(cellsOf(next, winsNow(next)));
  else if (reason === 'wasted-threat') expect(winsNow(pass(next))).toContain(column);
  else if (reason.startsWith('missed-')) expectTheme(reason.slice('missed-'.length), state, cells);
  else expectTheme(reason, reason === 'deep' && movesToWin(next) === 0 ? state : next, cells);
}

test.each(BOARD_NAMES)('every reason is true, and every sentence fits, on %s', (board) => {
  const reasons = new Set<string>();
  for (const state of range(25).flatMap((seed) => positions(board, seed))) {
    for (const column of openColumns(state)) {
      const { grade, reason, explanation, details, loss } = coach.review(state, column, random);
      const next = play(state, column);
      const lines = Object.values(explanation.sentence).map((sentence) => wrap(sentence, 30));
      expect(lines.filter(({ length }) => length > 3)).toEqual([]);
      expect(grade !== null).toBe(Math.sign(0 - solver.score(next)) < Math.sign(solver.score(state)));
      if (reason === null) continue;
      reasons.add(reason);
      expect(loss).toBeGreaterThan(0);
      expectReason(reason, state, column, explanation.cells);
      const refutation = details.refutation.map((move) => Number(move) - 1);
      expect(refutation).toHaveLength(Math.max(0, 2 * movesToWin(next) - 1));
      expect(explanation.continuation).toEqual(
        explanation.sentence.en.includes('could have') ? [] : refutation,
      );
      if (movesToWin(next) > 0) expect(refutation.reduce(play, next).winner).toBe(next.turn);
      if (movesToWin(next) >= 10 && reason !== 'missed-win') expect(grade).toBe('slip');
    }
  }
  const themes = ['double-threat', 'stacked-threats', 'forcing-line', 'trap', 'no-safe-move'];
  const long = ['odd-threat', 'even-threat', 'waiting-threat'];
  const plain = ['missed-win', 'missed-block', 'under-threat', 'wasted-threat', 'deep'];
  const all = [...plain, ...[...themes, ...long].flatMap((theme) => [theme, `missed-${theme}`])];
  expect(all.filter((reason) => !reasons.has(reason))).toEqual([]);
});

test('an unblocked three outweighs the centre opening', () => {
  const [opening, unblocked] = [review('3'), review('3535151')];
  expect(opening).toMatchObject({ grade: 'slip', reason: 'deep', standing: 0 });
  expect(unblocked.explanation.sentence.en).toBe('Yellow had three in column 5: it had to be blocked.');
  expect(unblocked).toMatchObject({ standing: -1, explanation: { cells: [[4, 3]] } });
  expect(unblocked.loss).toBeGreaterThan(5 * opening.loss);
});

test('the details count from 1', () => {
  expect(review('1212127', '7x6')).toMatchObject({
    grade: 'blunder',
    details: { best: ['1'], verdict: 'threw-win', cells: [[1, 4]], refutation: ['2'] },
  });
});

test('the best play ends a near win, and only begins a distant one', () => {
  expect(coach.bestPlay(playDigits('7x6', '4455'), random)).toEqual([2, 1, 5]);
  expect(coach.bestPlay(playDigits('6x7', ''), random)).toHaveLength(8);
  expect(coach.bestPlay(playDigits('6x7', '1212121'), random)).toEqual([]);
});

test.each([
  ['121212', 'Green can win now, in column 1.', [[0, 3]]],
  ['12121', 'Green is about to win in column 1: block it.', [[0, 3]]],
  ['1213263', 'After a disc in column 4, Green wins on top of it.', [[3, 1]]],
])('the threats after %s', (digits, en, cells) => {
  const state = playDigits('6x7', digits);
  expect(threats(state)).toMatchObject({ sentence: { en }, cells });
});

test('a quiet or finished game has no threats', () => {
  expect(['12', '1212121'].map((digits) => threats(playDigits('6x7', digits)))).toEqual([null, null]);
});
