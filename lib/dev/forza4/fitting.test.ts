// Each program that makes a shipped book, weight or constant, run from nothing on a small budget.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pick, range, seededRandom } from '../../basics';
import { prover } from '../../forza4/cpu/brain';
import { RATINGS } from '../../forza4/cpu/levels';
import { People } from '../../forza4/people/people';
import { openColumns, playDigits } from '../../forza4/rules';
import { Solver } from '../../forza4/solver/solver';
import { BOOK_ADDRESS, loadKernel, MEGABYTE, memoryFor, positionOf } from '../../forza4/solver/wasm';
import { childrenOf, digitsOf, quietPosition } from '../book/games';
import { scratch } from '../testing/fixtures';
import { playGame, shareOfPoints } from './contest';

const run = (tool: string, flags: string, ...more: string[]): string[] =>
  execFileSync(
    process.execPath,
    [require.resolve(`#dist/lib/dev/${tool}.js`), ...flags.split(' '), ...more],
    { encoding: 'utf8' },
  )
    .trim()
    .split('\n');

test('the book builder makes a book that scores a hint without search', () => {
  const [out, checkpoint] = ['book.bin', 'table'].map((name) => join(scratch(), name));
  const root = digitsOf(quietPosition('6x7', 11, seededRandom(1)));
  run(
    'book/build',
    `--board 6x7 --table 8 --root ${root} --moves 1`,
    '--out',
    out,
    '--checkpoint',
    checkpoint,
  );
  const memory = memoryFor(MEGABYTE);
  const kernel = loadKernel('6x7', memory);
  new Uint8Array(memory.buffer).set(readFileSync(out), BOOK_ADDRESS);
  kernel.placeBook(BOOK_ADDRESS);
  const children = childrenOf(playDigits('6x7', root));
  const solver = new Solver({ book: false });
  const scores = children.map(positionOf).map(({ own, filled }) => kernel.solve(own, filled));
  expect(scores).toEqual(children.map((child) => solver.score(child)));
  expect([kernel.nodeCount(), solver.nodes > 1000]).toEqual([0, true]);
});

test('the trainer makes weights that shorten the search', () => {
  const out = join(scratch(), 'ordering.bin');
  run('book/train', '--board 6x7 --examples 8000 --rounds 2 --fewest-discs 18', '--out', out);
  const [without, trained] = [new Uint8Array(), readFileSync(out)].map((weights) => {
    const kernel = loadKernel('6x7', memoryFor(MEGABYTE), 'solver', weights);
    for (const seed of range(30)) {
      const { own, filled } = positionOf(quietPosition('6x7', 16, seededRandom(seed, 1)));
      kernel.solve(own, filled);
    }
    return kernel.nodeCount();
  });
  expect(trained).toBeLessThan(0.8 * without);
});

test("the fitter of people learns a habit from people's moves, and not from a bot's", () => {
  const stacker = (state, random) => {
    const open = openColumns(state);
    return open.includes(state.moves.at(-1)) ? state.moves.at(-1) : pick(random, open);
  };
  const anywhere = (state, random) => pick(random, openColumns(state));
  const games = range(60).map((game) => digitsOf(playGame('7x6', [anywhere, stacker], 2 * game)));
  const [file, out] = ['games.txt', 'weights.bin'].map((name) => join(scratch(), name));
  const lossAside = (letters: string) => {
    writeFileSync(file, games.map((game) => `${game} ${''.padEnd(game.length, letters)}`).join('\n'));
    return Number(run('forza4/fit-people', '--file', file, '--out', out)[1].split(': ')[1]);
  };
  expect(lossAside('bR')).toBeLessThan(0.3);
  expect(lossAside('nb')).toBeGreaterThan(1.8);
});

test('the fitter of the scale brings 200 points near to three quarters of the games', () => {
  const printed = run('forza4/fit-scale', '--board 6x7 --highest 800 --games 300 --rounds 2');
  const sights = printed.at(-1).split(', ').map(Number);
  const withSight = (sight: number) => (state, random) =>
    new People(prover, state).choose(400, random, sight);
  const errorOf = (stronger: number, weaker: number) =>
    Math.abs(shareOfPoints('6x7', [withSight(stronger), withSight(weaker)], 400) - 0.76);
  expect(errorOf(sights[4], sights[2])).toBeLessThan(0.06);
  // The straight line from which it starts.
  expect(errorOf(7.6, 3.6)).toBeGreaterThan(0.06);
});

test('the fitter of the expected share finds that a near win counts, and beats a forecast of a half', () => {
  const { win, steepness, loss } = JSON.parse(run('forza4/fit-share', '--games 40 --fewest-discs 16')[0]);
  expect(win).toBeGreaterThan(0.2);
  expect(steepness).toBeGreaterThan(1);
  expect(loss).toBeLessThan(0.9 * Math.LN2);
});

test('the measured ratings of the levels are near those that are shown', () => {
  const printed = run('forza4/fit-levels', '--board 6x7 --levels easy medium --games 30');
  expect(printed).toHaveLength(2);
  for (const [level, rating] of printed.map((line) => line.split(': ')))
    expect(Math.abs(Number(rating) - RATINGS.levels[level])).toBeLessThan(150);
});
