import { range } from '../../basics/numbers';
import { seededRandom } from '../../basics/random';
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
    expect(coach.review(state, move, random)).toMatchObject({ grade: null, reason: null, standing: 1 });
    state = play(state, move);
  }
});

test('a blocked well is a blunder, and the details count from 1', () => {
  const { explanation, ...remark } = review(position([WELL], { I: 1, O: 1 }), 'O 0 9');
  expect(remark).toMatchObject({ grade: 'blunder', reason: 'blocks-well', loss: 12, standing: -1 });
  expect(remark.details).toEqual({ cells: range(4).map((y) => [10, y + 1]) });
  expect(explanation.sentence.en).toBe('This drop blocks the well in column 10.');
});

test('the best move is known under another rotation', () => {
  expect(review(position([WELL], { I: 1 }), 'I 3 10').explanation.sentence.en).toBe("The expert's own move.");
});

test('leaving the last I to the opponent passes over an attack', () => {
  const state = position([WELL, WELL], { ...perPiece(() => 4), I: 1 });
  expect(review(state, 'O 0 1')).toMatchObject({ reason: 'missed-attack', best: [parseMove('I 1 10')] });
  expect(review(state, 'I 1 10').standing).toBeGreaterThan(0);
});

test('an overflow is a blunder, even with nothing left to score', () => {
  const tower = range(14).map(() => '#.........');
  expect(review(position([tower], { O: 1 }), 'O 0 1')).toMatchObject({
    grade: 'blunder',
    reason: 'overflows',
  });
  expect(review(position([tower, []], { O: 9 }), 'O 0 1')).toMatchObject({
    reason: 'overflows',
    standing: expect.closeTo(-1),
  });
});

test('the best play can be played, and stops with the game', () => {
  const state = position([WELL], { I: 1, O: 1 });
  const end = coach.bestPlay(state, random).reduce(play, state);
  expect(end).toMatchObject({ ending: 'stock', scores: [12] });
  expect(coach.bestPlay(end, random)).toEqual([]);
});
