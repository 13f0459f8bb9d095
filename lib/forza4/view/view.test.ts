import { t } from '../../basics';
import { ANNA, CPU, forza4Match } from '../../dev/samples';
import { BODIES, drawnBoard } from '../../dev/testing/boards';
import { forza4 } from '../game';

const explanation = { sentence: t('', ''), cells: [], continuation: [1, 1, 4] };
const review = { better: [0, 5] };

test.each(['6x7', '7x6'] as const)('%s stays in its window and leaves the scenes their room', (grid) => {
  const view = {
    match: forza4Match('3344', undefined, grid),
    aim: { seat: 0, move: 5 },
    explanation,
    review,
  } as const;
  for (const size of BODIES) {
    const { frame, rows, panels } = drawnBoard(forza4, view, size);
    expect(frame.strays).toBe(0);
    expect(rows[size.height - 1]).toBe('');
    expect(panels.lower.height).toBeGreaterThanOrEqual(8);
    expect(panels.whole.height).toBeGreaterThanOrEqual(19);
    expect(panels.whole.width).toBeGreaterThanOrEqual(32);
  }
});

test.each([BODIES[0], BODIES[BODIES.length - 1]])('pointing aims and a click drops, in %j', (size) => {
  const { mouse } = drawnBoard(forza4, { match: forza4Match('') }, size);
  for (const column of '123456') {
    const number = new RegExp(`(?<=─ )${column}(?= ─)`);
    expect(mouse('point', number, 16)).toBe(`aim ${column}`);
    expect(mouse('click', number, 3)).toBe(`drop ${column}`);
  }
  expect(mouse('click', /Anna/)).toBe('');
});

test('a review shows the better columns, and names them by letter alone', () => {
  const { rows } = drawnBoard(forza4, { match: forza4Match('3344'), review });
  expect(rows[4].slice(0, 39).trimEnd()).toBe('     ▼                             ▼');
  expect(rows[19]).toMatch(/─ a ─+ b ─/);
});

test('a continuation is numbered, but never covers the name of a marked cell', () => {
  const shown = (cells) =>
    drawnBoard(forza4, { match: forza4Match('3344'), explanation: { ...explanation, cells } }).rows;
  expect(
    shown([])
      .slice(15, 19)
      .map((row) => row.slice(9, 14)),
  ).toEqual(['╭─2─╮', '╰─○─╯', '╭─1─╮', '╰─●─╯']);
  expect(
    shown([
      [1, 0],
      [4, 0],
    ])[17],
  ).toMatch(/b1.*e1/);
});

test('an explanation draws its fours, names their empty cells, and labels the rows and columns', () => {
  const lines = [[0, 1, 2, 3].map((x) => [x, 0]), [0, 1, 2, 3].map((n) => [1 + n, n])];
  const shown = { sentence: t('', ''), cells: [[3, 0]], lines, continuation: [] };
  const { rows } = drawnBoard(forza4, { match: forza4Match('2536'), explanation: shown });
  expect(rows.slice(15, 20).map((row) => row.slice(0, 27).trimEnd())).toEqual([
    ' 2              c2  /',
    ' │   ·     ·  /        ·',
    ' 1  a1  ━▗▆▇▆▖/▗▆▇▆▖! d1  !',
    ' │       ▝▂▁▂▘ ▝▂▁▂▘!     !',
    ' ╰─ 1 a ─ 2 b ─ 3 c ─ 4 d ─',
  ]);
});

test('the scores over neighbouring columns stay apart', () => {
  const advice = { move: 3, scores: [-5, -5, -5, 5, 5, 0, -5] };
  const { text } = drawnBoard(forza4, { match: forza4Match('', undefined, '7x6'), advice });
  expect(text).toMatch(/17 {2,}17 {2,}17 {2,}17 {2,}17/);
});

test('each clock stands beside its player, however long the name', () => {
  const match = forza4Match('3', [{ ...ANNA, name: 'Anna '.repeat(9) }, CPU]);
  const { text } = drawnBoard(forza4, {
    match,
    clocks: [
      ['2d 23h', {}],
      ['4:59', {}],
    ],
  });
  expect(text).toMatch(/Anna.* 2d 23h │[^]*CPU +4:59 │/);
});

test("a puzzle hides the defence's level", () => {
  const match = forza4Match('33', [ANNA, CPU]);
  expect(drawnBoard(forza4, { match }).text).toContain('hard');
  const goal = { kind: 'win', level: 1, from: 2 };
  expect(drawnBoard(forza4, { match: { ...match, goal } }).text).not.toContain('hard');
});

test('the story speaks to the player about their own moves', () => {
  const won = forza4Match('1212121', [ANNA, CPU]);
  expect(forza4.narrate(won, 0)?.en).toBe('You win with a vertical line');
  expect(forza4.narrate(won, 1)?.en).toBe('Anna (green) wins with a vertical line');
  expect(forza4.narrate({ ...won, played: 1 }, 0)).toEqual(
    t('You played column 1', 'Hai giocato nella colonna 1'),
  );
});
