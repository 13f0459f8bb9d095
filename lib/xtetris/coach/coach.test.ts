import { range, seededRandom } from '../../basics';
import { gameOfPeople } from '../../dev/xtetris/fitting/chances';
import { cpu, soloStart, versusStart } from '../../dev/xtetris/match';
import { position } from '../../dev/xtetris/position';
import { gradeFor } from '../../game';
import { PLACEMENTS } from '../field';
import { parseMove } from '../move';
import { perPiece } from '../pieces';
import { play, type State } from '../rules';
import { coach } from './coach';
import { lineOf } from './line';
import { mirrorMove, mirrorState } from './mirror';
import { coveredBy } from './visible';

const random = seededRandom(1);
const review = (state: State, move: string) => coach.review(state, parseMove(move), random);
const WELL = range(4).map(() => '#########.');
const ONE_O_SHORT = ['..#######.', '..#######.', ...WELL.slice(2)];

test("the expert's moves have no grade, whichever of them it picks", () => {
  let state = soloStart(10);
  for (const played of range(8)) {
    const move = cpu('expert')(state, seededRandom(1, played));
    expect(coach.review(state, move, random)).toMatchObject({ grade: null, reason: null, chances: 1 });
    state = play(state, move);
  }
});

test('a blocked well is a blunder, and the details count from 1', () => {
  const { explanation, ...remark } = review(position([ONE_O_SHORT], { I: 1, O: 2 }), 'O 0 9');
  expect(remark).toMatchObject({ grade: 'blunder', reason: 'blocks-well', loss: 12 });
  expect(remark.details).toMatchObject({ cells: range(2).map((y) => [10, y + 1]) });
  expect(explanation.sentence.en).toBe(
    'This drop blocks the well in column 10. Keep it open, and build beside it.',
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

test('an overflow is always graded, and in solo it is a blunder', () => {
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

test('a move that loses a won game says so, and shows the better move', () => {
  const remark = review(position([WELL, WELL], { I: 1, O: 2 }), 'O 0 1');
  expect(remark).toMatchObject({ threwWin: true, cost: expect.closeTo(1, 1), difficulty: 400 });
  expect(remark.missed.sentence.en).toBe(
    "The I in column 10 clears 4 rows and inverts as many of the opponent's.",
  );
  expect(remark.details.missed).toEqual(['I 1 10']);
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

test('a visible fault is still a slip in a game that is decided', () => {
  const remark = review(position([WELL, []], { I: 1, O: 5 }, [0, 40]), 'O 0 9');
  expect(remark).toMatchObject({ grade: 'slip', reason: 'missed-attack' });
});

test('two rows that are passed over are named before anything later', () => {
  const moves = 'I 0 7;J 0 3;I 0 7;O 0 1;L 1 1;O 0 4;I 0 7;O 0 6;I 1 6;O 0 8;O 0 3'.split(';');
  const remark = review(moves.map(parseMove).reduce(play, versusStart(0, 3)), 'O 0 1');
  expect(remark).toMatchObject({ reason: 'missed-clear', details: { follows: [], missed: ['I 1 10'] } });
  expect(remark.missed.sentence.en).toBe('The I in column 10 clears 2 rows.');
});

test('a small clear in solo is blamed while there is time for a large one', () => {
  const moves =
    'J 0 1;Z 0 1;O 0 4;O 0 6;O 0 8;I 0 3;T 0 7;I 0 4;L 0 1;L 3 9;S 0 1;T 1 1;J 0 4;Z 0 4;S 1 2;L 3 6'.split(
      ';',
    );
  const { reason, explanation } = review(moves.map(parseMove).reduce(play, soloStart(4)), 'T 3 9');
  expect([reason, explanation.sentence.en]).toEqual([
    'early-clear',
    expect.stringContaining('only 1 row, for 1 point'),
  ]);
});

test.each(['I 0 1', 'I 0 4', 'O 0 1', 'O 0 5', 'T 0 2', 'J 0 8', 'L 0 4'])(
  '%s is a harmless first move',
  (move) => {
    expect(review(versusStart(0, 5), move).grade).toBeNull();
  },
);

test('a piece left to the opponent is shown by their clear, and no further', () => {
  const { reason, details } = review(position([[], WELL], { I: 1, O: 9 }), 'O 0 1');
  expect([reason, details.follows, details.missed]).toEqual([
    'leaves-piece',
    ['I 1 10'],
    [expect.stringMatching(/^I/)],
  ]);
});

test('a large lead early in a game is not a sure win', () => {
  const { chances } = review({ ...versusStart(0, 4), scores: [18, 0] }, 'O 0 1');
  expect(chances).toBeGreaterThan(0.75);
  expect(chances).toBeLessThan(0.97);
});

test('a mirrored move lands on the mirrored cells', () => {
  const state = play(soloStart(), parseMove('J 1 3'));
  for (const move of PLACEMENTS)
    expect(play(mirrorState(state), mirrorMove(move)).fields).toEqual(mirrorState(play(state, move)).fields);
});

describe.each([versusStart(0, 2), soloStart(3)])('in a game of $setup.mode', (first) => {
  const states = gameOfPeople(first, 5);
  const moves = states.slice(1).map(({ last: { move } }, index) => {
    const state = states[index];
    return { state, move, remark: coach.review(state, move, random) };
  });
  const graded = moves.filter(({ remark }) => remark.grade);

  test('the mirror image gets the same verdicts', () => {
    for (const { state, move, remark } of moves) {
      const { grade, reason, loss } = remark;
      expect(coach.review(mirrorState(state), mirrorMove(move), random)).toMatchObject({
        grade,
        reason,
        loss,
      });
    }
  });

  test('each criticism is short, and true of the two moves', () => {
    expect(graded.length).toBeGreaterThan(0);
    for (const { state, move, remark } of graded) {
      const played = lineOf(state, [move, ...remark.explanation.continuation]);
      const better = lineOf(state, remark.missed.continuation);
      expect(better.first.move).toEqual(remark.best[0]);
      expect(played.last.wait).toBeLessThan(3);
      expect(better.last.wait).toBeLessThan(['deep', 'early-clear'].includes(remark.reason) ? 7 : 3);
      if (remark.reason === 'covers-holes') expect(coveredBy(state, better.first)).toEqual([]);
      if (first.setup.mode === 'versus') expect(remark.grade).toBe(gradeFor(remark.cost));
    }
  });
});

describe('a hint says why', () => {
  const POST = range(4).map(() => '#.........');
  const PLENTY = perPiece(() => 9);
  test.each([
    ['I 0 1', [POST, []], PLENTY, 'leaves the bottom rows hollow on purpose'],
    ['I 1 1', [[], WELL], { I: 1, O: 4 }, 'takes the last I, with which the opponent could clear 4 rows'],
    ['O 0 1', [['....######', '....######']], { O: 2 }, 'gets 2 rows ready for an O to clear next move'],
    ['I 0 1', [POST], { I: 1 }, 'covers empty cells'],
  ])('%s on %j', (move, fields, stock, words) => {
    const { sentence, continuation } = coach.explain(position(fields, stock), parseMove(move), random);
    expect(sentence.en).toContain(`${move} ${words}`);
    expect(continuation[0]).toEqual(parseMove(move));
  });
});
