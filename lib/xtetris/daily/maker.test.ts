import { seededRandom } from '../../basics';
import { xtetris } from '../game';
import { parseMove } from '../move';
import { maker } from '../puzzles/maker';
import { notation } from '../puzzles/notation';
import { stateIn } from '../puzzles/position';
import { piecesLeft } from '../rules';
import { describeDailyResult } from './puzzle';

const game = maker.makeDailyGame(seededRandom(20310301));
const line = maker.solution(game, []);
const par = game.goal.target;

test('the daily game has a started field, 40 uneven pieces or more, and a par that its line reaches', () => {
  const { fields, stock } = stateIn(game);
  expect(fields[0][0]).toMatch(/[^.]/);
  expect(piecesLeft(stock)).toBeGreaterThanOrEqual(40);
  expect(new Set(Object.values(stock)).size).toBeGreaterThan(2);
  expect(stateIn(game, line)).toMatchObject({ ending: 'stock', scores: [par] });
  expect(maker.judgeTry(game, line).status).toBe('solved');
});

test('its ID and its save hold all of it', () => {
  expect(notation.parseId(notation.formatId(game))).toEqual(game);
  expect(xtetris.setupSchema({ ...game.setup, first: 1 })).toBe(true);
  expect(maker.isSound(game)).toBe(true);
  expect(maker.isSound({ ...game, goal: { ...game.goal, target: par + 1 } })).toBe(false);
});

test('a bad move does not end it, and hints go on from there', () => {
  const tried = [parseMove(`${line[0].piece} 3 4`)];
  expect(maker.judgeTry(game, tried)).toEqual({ status: 'open' });
  expect(maker.nudges(game, tried)).toHaveLength(2);
});

test('it is failed below par, and solved above', () => {
  const verdict = (target: number) => maker.judgeTry({ ...game, goal: { ...game.goal, target } }, line);
  expect(verdict(par + 2)).toMatchObject({
    status: 'failed',
    explanation: { sentence: { en: `${par} points, 2 short of par.` } },
  });
  expect(verdict(par - 1).status).toBe('solved');
});

test('the result names the clears by size, and no move', () => {
  const end = { ...stateIn(game, line), scores: [44], clears: [[2, 0, 1, 3]] };
  expect(describeDailyResult(end, { day: '2031-03-01', par: 48, streak: 5, helped: true })).toEqual({
    en: 'X-Tetris 2031-03-01: 44/48 [####x3 ###x1 #x2], streak 5, with help',
    it: 'X-Tetris 2031-03-01: 44/48 [####x3 ###x1 #x2], serie 5, con aiuti',
  });
});
