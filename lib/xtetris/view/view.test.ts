import { t } from '../../basics';
import { alternate, ANNA, CPU, FOUR_ROWS_READY, RAGGED, TOWER, xtetrisMatch } from '../../dev/samples';
import { BODIES, drawnBoard } from '../../dev/testing/boards';
import { xtetris } from '../game';
import { parseMove } from '../move';

const THREATENED = alternate(RAGGED, FOUR_ROWS_READY);
const ATTACKED = [...THREATENED, 'O 0 9', 'I 1 10'];
const versus = (moves: string[], players = [ANNA, CPU]) => xtetrisMatch(moves, players);
const aiming = (move: string, seat: 0 | 1 = 0) => ({ seat, move: parseMove(move) });
const lessonOf = (cells: [number, number][], ...moves: string[]) => ({
  sentence: t('', ''),
  cells,
  continuation: moves.map(parseMove),
});
/** The lowest rows of a solo field at 80x24. */
const bottom = (rows: string[], count: number) => rows.slice(19 - count, 19).map((row) => row.slice(25, 45));

test.each([
  ['solo', { match: xtetrisMatch(TOWER), aim: aiming('I 1 4'), explanation: lessonOf([[3, 14]], 'I 1 4') }],
  ['versus', { match: versus(ATTACKED, [{ ...ANNA, name: '長'.repeat(30) }, CPU]), aim: aiming('I 1 1') }],
])('%s stays in its window and leaves the scenes their room', (_, view) => {
  for (const size of BODIES) {
    const { frame, text, panels } = drawnBoard(xtetris, view, size);
    expect(frame.strays).toBe(0);
    expect(text).toMatch(/1─+2─+3/);
    expect(panels.lower.height).toBeGreaterThanOrEqual(8);
    expect(panels.whole.height).toBeGreaterThanOrEqual(19);
    expect(panels.whole.width).toBeGreaterThanOrEqual(32);
  }
});

test('a screen of 120x35 has the large cells', () => {
  expect(drawnBoard(xtetris, { match: versus(THREATENED) }, { width: 120, height: 32 }).text).toContain(
    '┌──┐',
  );
});

test('solo shows the score once, in its box', () => {
  expect(drawnBoard(xtetris, { match: xtetrisMatch([...FOUR_ROWS_READY, 'I 1 10']) }).rows[0]).not.toContain(
    '12',
  );
});

describe('the contest', () => {
  test('the result has room for the default names', () => {
    const players = [1, 2].map((number) => ({ ...ANNA, name: `Giocatore ${number}` }));
    const match = versus(alternate(Array(4).fill('I 1 1'), Array(4).fill('O 0 1')).slice(0, 7), players);
    expect(drawnBoard(xtetris, { match }).text).toContain('Giocatore 1 Giocatore 2');
  });

  test('names and scores stand above the fields, and the leader is named', () => {
    const { rows, text } = drawnBoard(xtetris, { match: versus(ATTACKED) });
    expect(rows[0]).toMatch(/^► Anna +0 .* CPU hard +▲ 12$/);
    expect(text).toContain('CPU leads by 12');
  });

  test('a clock stands beside each name', () => {
    const players = [1, 2].map((number) => ({ ...ANNA, name: `Giocatore ${number}` }));
    const clocks = [
      ['4:59', {}],
      ['2d 23h', {}],
    ];
    const { rows } = drawnBoard(xtetris, { match: versus(ATTACKED, players), clocks });
    expect(rows[0]).toMatch(/^► Giocatore 1 +4:59 .* Giocatore 2 +2d 23h$/);
  });

  test('the log tells who moved, the points and the attack', () => {
    const match = versus(ATTACKED);
    expect(drawnBoard(xtetris, { match }).text).toMatch(/19 Anna O 0 9 [^]*20 CPU {2}I 1 10 \+12 attack/);
    const players = [{ ...ANNA, name: 'Giocatore 1' }, CPU];
    expect(drawnBoard(xtetris, { match: { ...match, players } }).text).toMatch(/20 CPU +attack \+12/);
  });

  test('the rows at risk are marked, on the field of the victim only', () => {
    const { rows } = drawnBoard(xtetris, { match: versus(THREATENED) });
    expect(rows.flatMap((row, y) => (row.includes('!') ? [[y, row.lastIndexOf('!')]] : []))).toEqual(
      [15, 16, 17, 18].map((y) => [y, 21]),
    );
  });
});

describe('the mouse', () => {
  const board = (move: string) => drawnBoard(xtetris, { match: versus([]), aim: aiming(move) });
  const column = (number: number) => new RegExp(`(?<=[╰─])${number % 10}─`);

  test('centres the piece under the pointer, as far as the walls allow', () => {
    const { mouse } = board('T 0 1');
    expect(mouse('point', column(5), 8)).toBe('aim T 0 4');
    expect(mouse('point', column(1), 17)).toBe('aim T 0 1');
    expect(mouse('click', column(10), 1)).toBe('drop T 0 8');
  });

  test('turns it with the wheel and the right button', () => {
    const { mouse } = board('I 0 4');
    expect(mouse('right-click', column(2), 3)).toBe('aim I 1 2');
    expect(mouse('wheel-up', column(2), 3)).toBe('aim I 1 2');
    expect(mouse('wheel-down', column(2), 3)).toBe('aim I 3 2');
  });

  test('chooses from the stock, but not a piece that is spent', () => {
    const { mouse } = drawnBoard(xtetris, {
      match: xtetrisMatch(['O 0 1'], [ANNA], 1),
      aim: aiming('T 0 4'),
    });
    expect(mouse('click', /(?<= )Z /)).toBe('aim Z 0 4');
    expect(mouse('click', /►T/)).toBe('aim T 1 4');
    expect(mouse('point', /(?<= )Z /)).toBe('');
    expect(mouse('click', /(?<= )O /)).toBe('');
  });

  test("does nothing on the opponent's field", () => {
    const { mouse } = drawnBoard(xtetris, { match: versus(['O 0 1']), aim: aiming('T 0 4', 1) });
    expect(mouse('click', column(5), 3)).toBe('');
  });
});

describe('the coach', () => {
  test('a ghost that follows a clear lies where it would before the clear', () => {
    const explanation = lessonOf([[9, 3]], 'O 0 9', 'I 0 1');
    const { rows } = drawnBoard(xtetris, { match: xtetrisMatch(['I 0 1', 'I 0 5']), explanation });
    expect(bottom(rows, 4)).toEqual([
      '                  ()',
      '                    ',
      '2:2:2:2:        1:1:',
      '[][][][]<><><><>1:1:',
    ]);
  });

  test("a graded move is shown on the field before it, with the expert's only if the two are apart", () => {
    const shown = (better) =>
      bottom(
        drawnBoard(xtetris, {
          match: xtetrisMatch(['I 0 1', 'I 0 5', 'O 0 9']),
          review: { better: [parseMove(better)] },
        }).rows,
        3,
      );
    expect(shown('O 0 1')).toEqual(['::::                ', '::::            <><>', '[][][][][][][][]<><>']);
    expect(shown('I 1 10')).toEqual(['                    ', '                <><>', '[][][][][][][][]<><>']);
  });

  test('a move of a line shows the rows that it inverts', () => {
    const { rows } = drawnBoard(xtetris, {
      match: versus([...THREATENED, 'O 0 9', 'I 1 10']),
      review: { better: [] },
    });
    expect(rows[18]).toMatch(/^►.*--.*◄.*<>.$/);
  });

  test('a puzzle shows its goal and its own moves, and no maximum', () => {
    const goal = { kind: 'score', level: 1, target: 13, from: 8 };
    const { text } = drawnBoard(xtetris, { match: { ...xtetrisMatch(FOUR_ROWS_READY), goal } });
    expect(text).toMatch(/Goal +13[^]*9 T 2 6/);
    expect(text).not.toMatch(/Maximum|168|L 2 1/);
  });
});
