import fc from 'fast-check';
import { alternate, ANNA, BRUNO, FOUR_ROWS_READY, TOWER, xtetrisMatch } from '../dev/samples';
import { SEEDED } from '../dev/testing/fixtures';
import { anyXtetrisMatch } from '../dev/testing/games';
import { stateOf } from '../game';
import { EMPTY_FIELD, filledCells, PLACEMENTS } from './field';
import { parseMove } from './move';
import { perPiece } from './pieces';
import { piecesLeft, play, scoreBound, start } from './rules';

const solo = (moves, pieces = 20) => stateOf(xtetrisMatch(moves, [ANNA], pieces));
const field = (...topFirst) => [...topFirst.reverse(), ...EMPTY_FIELD].slice(0, 15);
const versus = (changes) => ({ ...start({ mode: 'versus', pieces: 20, first: 0 }), ...changes });
const after = (state, ...moves) => moves.map(parseMove).reduce(play, state);
const GAP = '#########.';

test('there are 162 distinct placements', () => {
  expect(new Set(PLACEMENTS.map((move) => play(solo([]), move).fields[0].join())).size).toBe(162);
});

test('rotations are quarter turns clockwise, placed by the leftmost cell', () => {
  expect(solo(['L 1 1', 'T 2 4', 'J 3 9']).fields[0]).toEqual(
    field('L........J', 'L..TTT...J', 'LL..T...JJ'),
  );
});

test('a piece does not slide under an overhang', () => {
  expect(
    solo(['T 2 1', 'I 1 1'])
      .fields[0].map((row) => row[0])
      .join(''),
  ).toBe('.TIIII.........');
});

test.each([
  [1, 1],
  [2, 3],
  [3, 6],
  [4, 12],
])('%i rows score %i', (rows, points) => {
  const state = after({ ...solo([]), fields: [field(...Array(rows).fill(GAP))] }, 'I 1 10');
  expect(state.scores).toEqual([points]);
  expect(filledCells(state.fields[0])).toBe(4 - rows);
});

test.each([
  [['I 0 8'], 'sticks out at the side: choose a column from 1 to 7'],
  [['T 0 0'], 'sticks out'],
  [['O 0 1', 'O 0 3'], 'No O is left'],
  [['Q 0 1'], 'There is no piece Q'],
  [['T 4 1'], 'There is no rotation 4'],
  [['T 1'], 'is not a move'],
])('%j is refused', (moves, reason) => {
  expect(() => solo(moves, 1)).toThrow(reason);
});

test('an overflow ends the game and changes nothing else', () => {
  const { fields, stock, scores } = solo(TOWER);
  expect(solo([...TOWER, 'O 0 4'])).toMatchObject({
    fields,
    stock,
    scores,
    turn: null,
    winner: null,
    ending: 'overflow',
  });
});

test('an overflow is judged before rows are removed, and loses whatever the score', () => {
  const tall = field(GAP, GAP, ...Array(12).fill('.#########'));
  const state = after(versus({ fields: [tall, EMPTY_FIELD], scores: [50, 0] }), 'I 1 10');
  expect(state).toMatchObject({ winner: 1, ending: 'overflow', scores: [50, 0] });
});

test('a player with no fitting placement loses at once', () => {
  const state = after(
    versus({
      fields: [EMPTY_FIELD, field(...Array(15).fill('#.#.#.#.#.'))],
      stock: perPiece((p) => (p === 'O' ? 2 : 0)),
    }),
    'O 0 1',
  );
  expect(state).toMatchObject({ turn: null, winner: 0, ending: 'stuck' });
});

test.each([
  [[3, 5], 1],
  [[5, 3], 0],
  [[4, 4], null],
])('an empty stock at %j gives the game to %s', (scores, winner) => {
  expect(after(versus({ scores, stock: perPiece((p) => Number(p === 'T')) }), 'T 0 1')).toMatchObject({
    winner,
    ending: 'stock',
  });
});

describe('inversion', () => {
  const attack = (rows) =>
    after(versus({ fields: [field(...Array(rows).fill(GAP)), field('OO........')] }), 'I 1 10');

  test('needs three rows', () => {
    expect(attack(2).fields[1]).toEqual(field('OO........'));
    expect(attack(3).fields[1]).toEqual(field('##########', '##########', '..########'));
  });

  test('leaves full rows that go with the next piece, score nothing and attack nobody', () => {
    const state = after(attack(4), 'O 0 1');
    expect(state.fields).toEqual([EMPTY_FIELD, field('OO........', 'OO........', '..########')]);
    expect(state.scores).toEqual([12, 0]);
  });

  test('follows from real play, on a doubled stock', () => {
    const moves = [...alternate(FOUR_ROWS_READY, Array(9).fill('I 0 1')), 'I 1 10'];
    const state = stateOf(xtetrisMatch(moves, [ANNA, BRUNO]));
    expect(state.fields[1].slice(3, 5)).toEqual(['....######', 'IIII......']);
    expect(state.stock.I).toBe(40 - 11);
  });
});

test.each([
  [1, 3],
  [10, 84],
  [20, 168],
  [30, 252],
  [40, 336],
])('with %i of each piece the bound is %i', (pieces, bound) => {
  expect(scoreBound(solo([], pieces))).toBe(bound);
});

test('cells are conserved: each comes from the stock and leaves in a full row', () => {
  const conserved = fc.property(anyXtetrisMatch, ({ states }) => {
    states.slice(1).forEach((state, index) => {
      if (state.ending === 'overflow') return;
      const before = states[index];
      const { seat, completed } = state.last;
      const leftFull = before.fields[seat].filter((row) => !row.includes('.')).length;
      expect(piecesLeft(state.stock)).toBe(piecesLeft(before.stock) - 1);
      expect(filledCells(state.fields[seat])).toBe(
        filledCells(before.fields[seat]) + 4 - 10 * (completed.length + leftFull),
      );
    });
  });
  fc.assert(conserved, SEEDED);
});
