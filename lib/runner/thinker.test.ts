import fs from 'node:fs';
import path from 'node:path';
import { orRefusal } from '../basics';
import { forza4Match } from '../dev/samples';
import { scratch } from '../dev/testing/fixtures';
import { stateOf } from '../game';
import { latestOnly, think } from './thinker';
import { Threads } from './threads';

/** Answers with the number of moves played, but hangs or dies if the level says so. */
const MOODY = `
  exports.brain = {
    chooseMove({ moves }, level) {
      while (level === 'hang');
      if (level === 'throw') throw new Error('out of ideas');
      if (level === 'exit') process.exit(3);
      return moves.length;
    },
  };`;

const chooseMove = (thinker, match, level) => think(thinker, match, 'chooseMove', stateOf(match), level);

let threads;
beforeEach(() => (threads = new Threads()));
afterEach(() => threads.close());

function moodyThinker() {
  const script = path.join(scratch(), 'moody.js');
  fs.writeFileSync(script, MOODY);
  return threads.thinkerFor('moody', script);
}

test('the real thread takes a win in one', async () => {
  expect(await chooseMove(threads.thinkerFor('forza4'), forza4Match('565656'), 'perfect')).toBe(4);
});

test('a new question cancels a search that would never end', async () => {
  const thinker = latestOnly(moodyThinker());
  await chooseMove(thinker, forza4Match(''), 'fine');
  const endless = orRefusal(chooseMove(thinker, forza4Match('1'), 'hang'));
  await new Promise(setImmediate);
  expect(await chooseMove(thinker, forza4Match('12'), 'fine')).toBe(2);
  expect((await endless).message).toContain('cancelled');
});

test('several games share one thread, and each gets its own answer', async () => {
  const thinker = moodyThinker();
  const answers = ['', '1', '12'].map((digits) => chooseMove(thinker, forza4Match(digits), 'fine'));
  expect(await Promise.all(answers)).toEqual([0, 1, 2]);
});

test.each([
  ['throw', 'out of ideas'],
  ['exit', 'worker exited with code: 3'],
])('a thread that fails (%s) says why, and is replaced', async (level, cause) => {
  const thinker = moodyThinker();
  await expect(chooseMove(thinker, forza4Match(''), level)).rejects.toThrow(`The CPU failed: ${cause}`);
  expect(await chooseMove(thinker, forza4Match('1'), 'fine')).toBe(1);
});
