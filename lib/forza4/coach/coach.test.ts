import { range, seededRandom } from '../../basics';
import { carefulGame } from '../../dev/testing/forza4';
import { gradeFor } from '../../game';
import { wrap } from '../../terminal';
import { coaching } from '../coaching';
import { BOARD_NAMES, colorOfMove, openColumns, play, playDigits, type State } from '../rules';
import { Solver } from '../solver/solver';
import { createCoach } from './coach';
import { followUpFours } from './fours';
import { prospect } from './judge';
import { plainNames, reasonNames } from './text';

const solver = new Solver({ book: true });
const coach = createCoach(() => solver);
const random = seededRandom(1);
const review = (digits: string, board: State['board'] = '6x7') =>
  coach.review(playDigits(board, digits.slice(0, -1)), Number(digits.at(-1)) - 1, random);
const hint = (digits: string) =>
  coach.explain(playDigits('7x6', digits.slice(0, -1)), Number(digits.at(-1)) - 1, random);

const winsNow = (state: State) =>
  state.turn === null ? [] : openColumns(state).filter((column) => play(state, column).winner !== null);
const pass = (state: State): State => ({ ...state, turn: state.turn === 0 ? 1 : 0 });
const cellsOf = (state: State, columns: number[]) => columns.map((x) => [x, state.columns[x].length]);
const columnsOf = (moves: string[]) => moves.map((move) => Number(move) - 1);
const movesToWin = (state: State) => {
  const outlook = prospect(solver.score(state), state.moves.length);
  return outlook.result === 'win' ? outlook.moves : 0;
};

/** What each idea claims, checked with the rules alone on the moves that the coach gives. */
function expectIdea(idea: string, state: State, moves: number[], cells, fours) {
  const states = range(moves.length + 1).map((n) => moves.slice(0, n).reduce(play, state));
  const [winner, length] = [colorOfMove(state.moves.length), movesToWin(state)];
  const last = states.at(-3);
  const open = winsNow(pass(last));
  const isForcing = states.slice(0, -1).every((now, n) => n % 2 === 0 || winsNow(pass(now)).length > 0);
  const endsAt = (cell) => String(cellsOf(states.at(-2), moves.slice(-1))) === String(cell);
  const waitsOnOddRow = cells[0]?.[1] % 2 === 0;
  const isOwnRow = waitsOnOddRow === ((winner === 1) === (state.board === '7x6'));
  const waits = open.length === 0 && isOwnRow && endsAt(cells[0]);
  const holds = {
    'double-threat': length === 2 && open.length > 1,
    'stacked-threats': length === 2 && open.length === 1,
    'forcing-line': length > 2 && isForcing,
    trap:
      !isForcing &&
      open.length > 0 &&
      cells.length > 1 &&
      String(cells[0]) === String(cellsOf(last, open)[0]),
    'no-safe-move': open.length === 0 && cells.some(endsAt),
    'odd-threat': waits && waitsOnOddRow,
    'even-threat': waits && !waitsOnOddRow,
    undercut: waits && cells[1]?.[0] === cells[0][0] && cells[1][1] > cells[0][1],
    'follow-up': followUpFours(states[1]).includes(fours[0]),
  }[idea];
  const discs = fours.map((four) => new Set(four.flatMap(([x, y]) => states[1].columns[x][y] ?? [])));
  expect([idea, state.moves.join(''), holds]).toEqual([idea, state.moves.join(''), true]);
  expect([1, 2, 3]).toContain(fours.length);
  expect(discs).toEqual(fours.map(() => new Set([winner])));
}

function expectReason(state: State, column: number, { reason, explanation, missed, details }) {
  const next = play(state, column);
  const { cells, lines } = explanation;
  if (reason === 'missed-win') expect(cells).toEqual(cellsOf(state, winsNow(state)));
  else if (reason === 'missed-block')
    expect(cellsOf(state, winsNow(pass(state)))).toEqual(expect.arrayContaining([...cells]));
  else if (reason === 'under-threat') expect(cells).toEqual(cellsOf(next, winsNow(next)));
  else if (reason === 'wasted-threat') expect(winsNow(pass(next))).toContain(column);
  else if (reason === 'deep') expect(Math.max(movesToWin(state), movesToWin(next))).toBeGreaterThan(4);
  else if (reason.startsWith('missed-'))
    expectIdea(reason.slice('missed-'.length), state, columnsOf(details.missed), missed.cells, missed.lines);
  else expectIdea(reason, next, columnsOf(details.refutation), cells, lines);
}

/** The moves are the fastest win of the side to move, or none if it has no win. */
function expectFastestWin(state: State, moves: string[]) {
  expect(moves).toHaveLength(Math.max(0, 2 * movesToWin(state) - 1));
  expect(columnsOf(moves).reduce(play, state).winner).toBe(moves.length > 0 ? state.turn : null);
}

test('every reason is true, and every sentence fits, on both grids', () => {
  const reasons = new Set<string>();
  const games = BOARD_NAMES.flatMap((board) => range(5).map((seed) => carefulGame(board, seed).slice(16)));
  // An undercut and a follow-up, which random games seldom have.
  const rare = [
    playDigits('6x7', '3325414432433564421356'),
    playDigits('7x6', '34434344241335167267555535266'),
  ];
  for (const state of [...games.flat(), ...rare]) {
    for (const column of openColumns(state)) {
      const remark = coach.review(state, column, random);
      const { grade, reason, explanation, details, cost } = remark;
      const next = play(state, column);
      if (details.verdict.startsWith('threw') || cost >= 0.25) expect(grade).not.toBeNull();
      if (details.verdict === 'best') expect([grade, cost]).toEqual([null, 0]);
      if (reason === null) continue;
      reasons.add(reason);
      expect(
        Math.max(...Object.values(explanation.sentence).map((text) => wrap(text, 32).length)),
      ).toBeLessThan(8);
      expectReason(state, column, remark);
      expectFastestWin(next, details.refutation);
      expectFastestWin(state, details.missed);
      expect(grade).toBe(reason in plainNames && details.score <= 0 ? 'blunder' : gradeFor(cost));
    }
  }
  const ideas = (names) => new Set([...names].map((name) => name.replace(/^missed-(?!win|block)/, '')));
  expect(ideas([...reasons, 'opening', 'deep'])).toEqual(ideas(Object.keys(reasonNames)));
});

test.each([
  [
    '444333446',
    'Green wins with g1: the fours d4-g1, b1-e4 and d3-g3 lead to two threats at once, such as e4 and g3.',
  ],
  [
    '444445555225227723776',
    "Green wins with a1: the four a3-d3 grows into a threat at a3; odd rows are Green's, so in the end Yellow must play under it.",
  ],
])("the last move of Allen's %s is explained", (digits, en) => {
  expect(review(digits, '7x6')).toMatchObject({ threwWin: true, missed: { sentence: { en } } });
});

test('an unblocked three costs far more than an opening, and is easier to see', () => {
  const [opening, unblocked] = [review('3'), review('3535151')];
  expect(opening).toMatchObject({ grade: 'slip', reason: 'opening' });
  expect(unblocked.explanation.sentence.en).toBe('Yellow has three in a line: e4 had to be blocked.');
  expect(unblocked.cost).toBeGreaterThan(0.3);
  expect(opening.cost).toBeLessThan(0.05);
  expect(unblocked.chances).toBeLessThan(0.1);
  expect(unblocked.difficulty).toBeLessThan(opening.difficulty);
});

test('a fault in a game that was lost or stays won is graded too', () => {
  expect(review('414243', '7x6')).toMatchObject({ grade: 'blunder', details: { verdict: 'sound' } });
  expect(review('424433562', '7x6')).toMatchObject({ reason: 'trap', details: { verdict: 'sound' } });
  expect(review('4455341', '7x6')).toMatchObject({
    reason: 'missed-win',
    isMinor: false,
    details: { verdict: 'sound' },
  });
});

test('a missed win in 2 that gives the game away is a blunder', () => {
  expect(review('3444624436331', '7x6')).toMatchObject({ grade: 'blunder', isMissedWin: true });
});

test('the better move is shown with what it does about the fault', () => {
  expect(review('3343', '7x6').missed.sentence.en).toMatch(
    /^A disc at [be]1 spoils Green's four [ab]1-[de]1\./,
  );
});

test('the four that is played out is the one that the remark names', () => {
  const { explanation } = review('44535455344363351226521');
  expect([explanation.sentence.en, explanation.continuation]).toEqual([expect.stringContaining('b4'), [1]]);
});

test('the details count from 1', () => {
  expect(review('1212127', '7x6')).toMatchObject({
    grade: 'blunder',
    details: { best: ['1'], verdict: 'threw-win', cells: [[1, 4]], refutation: ['2'], missed: ['1'] },
  });
  expect(review('4455', '7x6').details.lines[0]).toEqual([2, 3, 4, 5].map((x) => [x, 1]));
});

test.each([
  ['1212121', 'A disc at a4 makes four.'],
  ['121211', "A disc at a4 blocks Green's four."],
  [
    '344442363',
    'Green wins with c3: it goes on threatening with b2, until Yellow cannot stop both a1 and a2.',
  ],
  ['44556', 'Green wins with f1: it threatens c1 and g1 at once.'],
  ['4444455552252277237764', 'The draw is held with d6. After c2, Green would win with c3: '],
  ['424433563', 'The longest defence is c3. Even so, Yellow wins with'],
  ['4244335623', 'Yellow wins with c3: the fours b3-e3 and b1-e4 lead to one threat on top of another'],
])('a hint for the last move of %s says why', (digits, en) => {
  expect(hint(digits).sentence.en).toContain(en);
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
  expect(coaching.threats(state)).toMatchObject({ sentence: { en }, cells });
});

test('a quiet or finished game has no threats', () => {
  expect(['12', '1212121'].map((digits) => coaching.threats(playDigits('6x7', digits)))).toEqual([
    null,
    null,
  ]);
});
