import fc from 'fast-check';
import fs from 'node:fs';
import path from 'node:path';
import { clamp, range, seededRandom } from '../basics';
import { ANNA, CPU, forza4Match, xtetrisMatch } from '../dev/samples';
import { Simulator } from '../dev/simulator';
import { scratch, SEEDED } from '../dev/testing/fixtures';
import { forza4Program } from '../forza4/program';
import { toDocument } from '../saves';
import { checksum } from '../storage';
import { xtetrisProgram } from '../xtetris/program';
import { NEW_RATING, ratingsAfter } from './rating';

const [WON, LOST] = ['1212121', '12121262'];
/** Anna is to move in both. In the first, the CPU has three in the bottom row with both ends open. */
const [HOPELESS, LEVEL] = ['636224', '3434'];
const game = (moves, more = {}) => ({
  ...forza4Match(moves, [ANNA, { name: 'CPU', kind: 'rating', rating: 1000 }]),
  id: 'a',
  seed: checksum(more.id ?? 'a'),
  ...more,
});

function player() {
  const folder = scratch();
  const simulator = new Simulator(forza4Program, { folder });
  const { context } = simulator.app;
  const { results } = context.record;
  const file = (name) => path.join(context.library.folder, name);
  return {
    context,
    file,
    results,
    finish: (moves, more = {}) => results.noteEnd(game(moves, more)),
    async leave(moves, how) {
      const [loss] = await Promise.all([
        results.lossIfLeft(context.thinker, game(moves), how),
        simulator.settle(),
      ]);
      loss?.accept();
      return loss;
    },
    save(name, match, version = 4) {
      fs.mkdirSync(context.library.folder, { recursive: true });
      fs.writeFileSync(file(name), JSON.stringify({ ...toDocument(match), version }));
    },
    /** For each game that counts, whether the rating went up or down, as a new run of the program finds. */
    steps() {
      const { history } = new Simulator(forza4Program, { folder }).app.context.record.results.rating;
      return history.map(({ rating }, index) =>
        Math.sign(rating - (history[index - 1] ?? NEW_RATING).rating),
      );
    },
  };
}

describe('one game counts once', () => {
  test('with copies of its save, and after they are deleted', async () => {
    const { finish, save, file, steps } = player();
    finish(WON);
    for (const name of ['a.json', 'copy.json']) save(name, game(WON));
    save('older.json', game(LOST, { id: 'b' }), 3);
    expect(steps().sort()).toEqual([-1, 1]);
    for (const name of ['a.json', 'copy.json', 'older.json']) fs.rmSync(file(name));
    expect(steps().sort()).toEqual([-1, 1]);
  });

  test('by its first ending, whatever follows an undo', async () => {
    const { results, finish, steps } = player();
    finish(LOST);
    finish(WON, { assists: ['undo'] });
    expect([steps(), results.finished.map(({ winner }) => winner)]).toEqual([[-1], [2]]);
    expect(results.resultOf(game(WON, { assists: ['undo'] }))).toBeUndefined();
  });

  test('and a game with help is a result, but is not rated', async () => {
    const { results, finish, steps } = player();
    finish(WON, { assists: ['hint'] });
    expect([steps(), results.finished.length]).toEqual([[], 1]);
  });
});

test.each(['help', 'dropped', 'unfinished'])(
  'leaving a game (%s) counts as a loss only in a lost position',
  async (how) => {
    const { leave, steps, results } = player();
    expect([await leave(LEVEL, how), steps()]).toEqual([undefined, []]);
    const loss = await leave(HOPELESS, how);
    expect([loss.from, loss.to, steps()]).toEqual([1000, results.rating.rating, [-1]]);
    expect(await leave(HOPELESS, how)).toBeUndefined();
    expect(await leave(LEVEL, 'help')).toEqual(
      how === 'unfinished' ? expect.objectContaining({ isCounted: true }) : undefined,
    );
  },
);

test.each([
  ['unfinished', [], [1]],
  ['unfinished', ['undo'], [-1]],
  ['help', ['undo'], [-1]],
  ['dropped', [], [-1]],
])(
  'a lost game that was left (%s), and is then won with the help %j, moves the rating by %j',
  async (how, assists, wanted) => {
    const { leave, finish, steps } = player();
    await leave(HOPELESS, how);
    finish(WON, { assists });
    expect(steps()).toEqual(wanted);
  },
);

test('a game that lies unfinished, of which nobody was told, does not count', () => {
  const { save, steps } = player();
  save('a.json', game(HOPELESS));
  expect(steps()).toEqual([]);
});

test('match follows the rating, and stays on the scale', () => {
  const { results, finish } = player();
  const matched = () => results.matchedCpu.rating;
  expect(matched()).toBe(NEW_RATING.rating);
  for (const number of range(8))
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

test('no game moves a rating by more than the limit, whoever the opponent', () => {
  const anyGames = fc.array(
    fc.record({ opponent: fc.integer({ min: 250, max: 2400 }), score: fc.constantFrom(0, 0.5, 1) }),
  );
  const property = fc.property(anyGames, (games) => {
    const ratings = [NEW_RATING, ...ratingsAfter(games)].map(({ rating }) => rating);
    games.forEach((_, index) => expect(Math.abs(ratings[index + 1] - ratings[index])).toBeLessThan(120.001));
  });
  fc.assert(property, SEEDED);
});

test('a chosen seed, a seed that was played before and a given position are not rated', () => {
  const { finish, steps, results } = player();
  finish(WON, { id: 'chosen', policy: { unrated: true } });
  finish(WON, { id: 'given', assists: ['position'] });
  for (const id of ['first', 'second']) finish(WON, { id, seed: 7 });
  expect([steps(), results.finished.length, results.rating.provisional]).toEqual([[1], 4, true]);
});

test('X-Tetris is rated from five pieces on', () => {
  const { results } = new Simulator(xtetrisProgram, { folder: scratch() }).app.context.record;
  expect([4, 5].map((pieces) => results.whyUnrated(xtetrisMatch([], [ANNA, CPU], pieces)))).toEqual([
    'short',
    undefined,
  ]);
});

test.each([
  ['its own save', game('1212'), 0, []],
  ['its moves, written down', forza4Match('1212'), 4, []],
  ['a longer game that passes through it', forza4Match('121255'), 0, []],
  ['a later position of that game', forza4Match('121255'), 6, [1]],
  ['another position', forza4Match('1213'), 0, [1]],
  ['those moves on the other grid', forza4Match('1212', undefined, '7x6'), 0, [1]],
])('a game that is won after %s was analysed', (_, analysed, from, wanted) => {
  const { save, finish, steps, results } = player();
  save('a.json', game('1212'));
  expect(results.noteAnalysed(analysed, from)).toBe(wanted.length === 0);
  finish(WON);
  expect(steps()).toEqual(wanted);
});

test('a game that is played while the calendar is slow changes no earlier step', () => {
  const folder = scratch();
  const on = (year) =>
    new Simulator(forza4Program, { folder, date: new Date(year, 0) }).app.context.record.results;
  on(2031).noteEnd(game(WON));
  const { history } = on(2031).rating;
  on(2001).noteEnd(game(LOST, { id: 'b' }));
  expect(on(2031).rating.history).toMatchObject([...history, { at: expect.stringMatching(/^200/) }]);
});

test('a finished save from elsewhere is a result, but does not move the rating', () => {
  const { save, steps, results } = player();
  save('friend.json', game(WON));
  expect([results.finished.length, steps()]).toEqual([1, []]);
});

test('help is not forgotten by a restart or an earlier save, nor a loss by reopening its game', async () => {
  const { results, leave } = player();
  results.noteHelp(game(LEVEL, { id: 'b' }));
  await leave(HOPELESS, 'dropped');
  const reopened = [
    game('34', { id: 'b' }),
    game('', { id: 'b.2', seed: checksum('b') }),
    game('63'),
    game('', { id: 'a.2', seed: checksum('a') }),
  ];
  expect(reopened.map((match) => results.whyUnrated(match))).toEqual(['help', 'seed', 'counted', undefined]);
});
