import fs from 'node:fs';
import path from 'node:path';
import { stateOf } from '../game/match';
import { forza4Match } from '../dev/samples';
import { scratch } from '../dev/testing/fixtures';
import { think, ThreadThinker } from './thinker';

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

let thinker;
afterEach(() => thinker.close());

function moodyThinker() {
  const script = path.join(scratch(), 'moody.js');
  fs.writeFileSync(script, MOODY);
  return new ThreadThinker(script);
}

test('the real thread takes a win in one', async () => {
  thinker = new ThreadThinker('#dist/lib/forza4/brain.js');
  expect(await chooseMove(thinker, forza4Match('565656'), 'easy')).toBe(4);
});

test('a new question ends a search that never would', async () => {
  thinker = moodyThinker();
  await chooseMove(thinker, forza4Match(''), 'fine');
  void chooseMove(thinker, forza4Match('1'), 'hang');
  await new Promise(setImmediate);
  expect(await chooseMove(thinker, forza4Match('12'), 'fine')).toBe(2);
});

test.each([
  ['throw', 'out of ideas'],
  ['exit', 'exit 3'],
])('a thread that fails (%s) says why, and is replaced', async (level, cause) => {
  thinker = moodyThinker();
  await expect(chooseMove(thinker, forza4Match(''), level)).rejects.toThrow(`The CPU failed: ${cause}`);
  expect(await chooseMove(thinker, forza4Match('1'), 'fine')).toBe(1);
});
