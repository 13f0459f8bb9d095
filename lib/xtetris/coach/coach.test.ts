import { range, seededRandom } from '../../basics';
import { cpu, soloStart } from '../../dev/xtetris/match';
import { position } from '../../dev/xtetris/position';
import { parseMove } from '../move';
import { perPiece } from '../pieces';
import { play, type State } from '../rules';
import { coach } from './coach';

const random = seededRandom(1);
const review = (state: State, move: string) => coach.review(state, parseMove(move), random);
const WELL = range(4).map(() => '#########.');

test("the expert's moves have no grade, whichever of them it picks", () => {
  let state = soloStart(10);
  for (const played of range(8)) {
    const move = cpu('expert')(state, seededRandom(1, played));
    expect(coach.review(state, move, random)).toMatchObject({ grade: null, reason: null, chances: 1 });
    state = play(state, move);
  }
});

test('a blocked well is a blunder, and the details count from 1', () => {
  const { explanation, ...remark } = review(position([WELL], { I: 1, O: 1 }), 'O 0 9');
  expect(remark).toMatchObject({ grade: 'blunder', reason: 'blocks-well', loss: 12, cost: 1, chances: 0 });
  expect(remark.details).toMatchObject({ cells: range(4).map((y) => [10, y + 1]) });
  expect(explanation.sentence.en).toBe(
    'This drop blocks the well in column 10, and so loses a clear of 4 rows.',
  );
});

test('the best move is known under another rotation', () => {
  expect(review(position([WELL], { I: 1 }), 'I 3 10').explanation.sentence.en).toBe(
    "The expert's own move. It clears 4 rows.",
  );
});

test('leaving the last I to the opponent passes over an attack', () => {
  const state = position([WELL, WELL], { ...perPiece(() => 4), I: 1 });
  expect(review(state, 'O 0 1')).toMatchObject({ reason: 'missed-attack', best: [parseMove('I 1 10')] });
  expect(review(state, 'I 1 10').chances).toBeGreaterThan(0.5);
});

test('an overflow is a blunder, even with nothing left to score', () => {
  const tower = range(14).map(() => '#.........');
  expect(review(position([tower], { O: 1 }), 'O 0 1')).toMatchObject({
    grade: 'blunder',
    reason: 'overflows',
  });
  expect(review(position([tower, []], { O: 9 }), 'O 0 1')).toMatchObject({
    reason: 'overflows',
    chances: expect.closeTo(0),
  });
});

test('the best play can be played, and stops with the game', () => {
  const state = position([WELL], { I: 1, O: 1 });
  const end = coach.bestPlay(state, random).reduce(play, state);
  expect(end).toMatchObject({ ending: 'stock', scores: [12] });
  expect(coach.bestPlay(end, random)).toEqual([]);
});

test('a move that loses a won game says so, and shows the better move with what follows', () => {
  const remark = review(position([WELL, WELL], { I: 1, O: 2 }), 'O 0 1');
  expect(remark).toMatchObject({ threwWin: true, cost: expect.closeTo(1, 2), difficulty: 400 });
  expect(remark.missed.sentence.en).toBe("I 1 10 clears 4 rows and inverts as many of the opponent's.");
  expect(remark.details.missed).toEqual(['I 1 10', expect.any(String), expect.any(String)]);
});

test('chances are those of the first seat, whoever moves', () => {
  const state = { ...position([[], WELL], { I: 1 }), turn: 1 };
  expect(review(state, 'I 1 10')).toMatchObject({ chances: 0, cost: 0, threwWin: false });
});

test('the same loss costs less in a game that is decided anyway', () => {
  const costWith = (scores) => review(position([WELL, []], { I: 1, O: 5 }, scores), 'O 0 9').cost;
  expect(costWith([0, 40])).toBeLessThan(0.01);
  expect(costWith([0, 6])).toBeGreaterThan(0.5);
});

describe('a hint says why', () => {
  const POST = range(4).map(() => '#.........');
  const PLENTY = perPiece(() => 9);
  test.each([
    ['I 0 1', [POST, []], PLENTY, 'leaves the bottom rows hollow on purpose'],
    ['I 1 1', [[], WELL], { I: 1, O: 4 }, 'takes the last I, with which the opponent could clear 4 rows'],
    ['O 0 1', [['....######', '....######']], { O: 2 }, 'prepares to clear 2 rows with an O next move'],
    ['I 0 1', [POST], { I: 1 }, 'covers 12 cells'],
  ])('%s on %j', (move, fields, stock, words) => {
    const { sentence, continuation } = coach.explain(position(fields, stock), parseMove(move), random);
    expect(sentence.en).toContain(`${move} ${words}`);
    expect(continuation[0]).toEqual(parseMove(move));
  });
});
