import fs from 'node:fs';
import path from 'node:path';
import { clamp, range, seededRandom } from '../../basics';
import { ANNA, forza4Match } from '../../dev/samples';
import { Simulator } from '../../dev/simulator';
import { scratch } from '../../dev/testing/fixtures';
import { forza4Program } from '../../forza4/program';
import { formatDocument } from '../../saves';
import { NEW_RATING } from './glicko';
import { matchedRating } from './opponent';
import { judgeLeftGames, ratingChanges, ratingsAfter } from './rating';
import { recordChange, Results } from './results';

const [WON, LOST] = ['1212121', '12121262'];
/** Anna is to move in both. In the first, the CPU has three in the bottom row with both ends open. */
const [HOPELESS, LEVEL] = ['636224', '3434'];
const game = (moves, more = {}) => ({
  ...forza4Match(moves, [ANNA, { name: 'CPU', kind: 'rating', rating: 1000 }]),
  id: 'a',
  ...more,
});

function player() {
  const simulator = new Simulator(forza4Program, { folder: scratch() });
  const { context } = simulator.app;
  const file = (name) => path.join(context.library.folder, name);
  return {
    context,
    file,
    finish: (moves, more = {}) => recordChange(context, game(moves.slice(0, -1), more), game(moves, more)),
    save(name, match) {
      fs.mkdirSync(context.library.folder, { recursive: true });
      fs.writeFileSync(file(name), formatDocument(match));
    },
    /** For each game that counts, whether the rating went up or down. */
    async steps() {
      const results = new Results(context).withSaves();
      await Promise.all([judgeLeftGames(results), simulator.settle()]);
      return ratingChanges(results).map(({ before, after }) => Math.sign(after.rating - before.rating));
    },
  };
}

describe('one game counts once', () => {
  test('with copies of its save, and after they are deleted', async () => {
    const { finish, save, file, steps } = player();
    finish(WON);
    for (const name of ['a.json', 'copy.json']) save(name, game(WON));
    save('older.json', game(LOST, { id: 'b' }));
    expect((await steps()).sort()).toEqual([-1, 1]);
    for (const name of ['a.json', 'copy.json', 'older.json']) fs.rmSync(file(name));
    expect((await steps()).sort()).toEqual([-1, 1]);
  });

  test('by its first ending, whatever follows an undo', async () => {
    const { context, finish, steps } = player();
    finish(LOST);
    finish(WON, { assists: ['undo'] });
    const results = new Results(context);
    expect([await steps(), results.finished.map(({ winner }) => winner)]).toEqual([[-1], [2]]);
    expect(results.entryFor(game(WON, { assists: ['undo'] }))).toBeUndefined();
  });

  test('and a game with help is a result, but is not rated', async () => {
    const { context, finish, steps } = player();
    finish(WON, { assists: ['hint'] });
    expect([await steps(), new Results(context).finished.length]).toEqual([[], 1]);
  });
});

describe.each([
  ['dropping', () => null],
  ['restarting', () => game('', { id: 'a.2' })],
  ['going back to an earlier save of', () => game('63')],
  ['taking a hint in', (moves) => game(moves, { assists: ['hint'] })],
  ['handing to a person', (moves) => game(moves, { players: [ANNA, ANNA] })],
])('%s a game', (_, after) => {
  test.each([
    [HOPELESS, [-1]],
    [LEVEL, []],
  ])('after %s moves the rating by %j', async (moves, wanted) => {
    const { context, steps } = player();
    recordChange(context, game(moves), after(moves));
    expect(await steps()).toEqual(wanted);
  });
});

test('a lost game that is won with help stays lost', async () => {
  const { context, finish, steps } = player();
  recordChange(context, game(HOPELESS), game('6362', { assists: ['undo'] }));
  finish(WON, { assists: ['undo'] });
  expect(await steps()).toEqual([-1]);
});

test('a lost game that lies unfinished counts as lost, even if its file goes, until it is finished', async () => {
  const { save, file, finish, steps } = player();
  save('level.json', game(LEVEL, { id: 'b' }));
  save('a.json', game(HOPELESS));
  expect(await steps()).toEqual([-1]);
  fs.rmSync(file('a.json'));
  expect(await steps()).toEqual([-1]);
  finish(WON);
  expect(await steps()).toEqual([1]);
});

test('match follows the rating, and stays on the scale', () => {
  const { context, finish } = player();
  const matched = () => matchedRating(new Results(context));
  expect(matched()).toBe(NEW_RATING.rating);
  for (const number of range(6))
    finish(LOST, { id: `${number}`, players: [ANNA, { name: 'CPU', kind: 'rating', rating: matched() }] });
  expect(matched()).toBe(400);
});

test.each([400, 700, 1000, 1400, 1700, 2000])(
  'a new player of strength %i has nearly even games after ten',
  (strength) => {
    const random = seededRandom(strength);
    const matched = (games) => clamp((ratingsAfter(games).at(-1) ?? NEW_RATING).rating, 400, 2000);
    const share = (opponent) => 1 / (1 + 10 ** ((opponent - strength) / 400));
    const shares = range(200).map(() => {
      const games = [];
      while (games.length < 10)
        games.push({ opponent: matched(games), score: Number(random() < share(matched(games))) });
      return share(matched(games));
    });
    const median = shares.sort((a, b) => a - b)[100];
    expect(Math.abs(median - 0.5)).toBeLessThan(0.2);
  },
);
