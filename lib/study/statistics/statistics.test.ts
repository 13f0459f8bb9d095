import fs from 'node:fs';
import path from 'node:path';
import { ANNA, forza4Match, playing } from '../../dev/samples';
import { Simulator } from '../../dev/simulator';
import { run } from '../../dev/testing/commands';
import { fixturePath, scratch } from '../../dev/testing/fixtures';
import { forza4Program } from '../../forza4/program';
import { xtetrisProgram } from '../../xtetris/program';
import { statisticsOf } from './statistics';

test('a record and saves from before results.jsonl open whole, and count towards the rating', async () => {
  const folder = scratch();
  const data = path.join(folder, 'data/forza4');
  fs.cpSync(fixturePath('record-1'), data, { recursive: true });
  const game = new Simulator(forza4Program, { folder, date: new Date(2026, 2, 5, 12) }).openMenu();
  const statistics = () => statisticsOf(game.app.context);
  const wanted = {
    unread: 0,
    ratingHistory: [{ left: false }, { left: false }],
    levels: [{ won: 1 }, {}, { lost: 1 }, {}],
    puzzles: { tried: 2, solved: 1, unaided: 0, streak: 1, due: ['711834734:6'] },
  };
  expect(statistics()).toMatchObject({
    ...wanted,
    accuracy: [{ percent: 50 }, { percent: 25 }],
    mistakes: [],
  });

  expect((await game.press('end enter 2').settle()).text).toMatch(
    /after 2 games[^]*Your mistakes[^]*most frequent/,
  );
  for (const save of ['won.json', 'lost.json']) fs.rmSync(path.join(data, save));
  expect(statistics()).toMatchObject({ ...wanted, accuracy: [{}, {}], unreviewed: 0 });
  expect((await (await game.openMenu().press('4 3').settle()).press('5').settle()).text).toContain('Solved!');
  expect(statistics().puzzles.due).not.toContain('711834734:6');
});

test('the end of a game shows the change of rating, and a game left at once still counts among the mistakes', async () => {
  const folder = scratch();
  const game = playing(
    forza4Program,
    { folder },
    forza4Match('353545', [ANNA, { name: 'CPU', kind: 'rating', rating: 1000 }]),
  );
  await (await game.press('2').written()).wait(1000).answer(() => 4);
  expect(game.wait(2000).text).toMatch(/Your rating: \d{3} \(-\d{3}\)/);

  const later = await new Simulator(forza4Program, { folder }).openMenu().press('end enter 2').settle();
  expect(later.text).toMatch(
    /1000 █[^]*1 time +cost 0\.\d +most frequent[^]*To study next: Threats and blocks/,
  );
  expect(later.press('w').text).toMatch(/Threats and blocks +Page 1/);
});

test.each([forza4Program, xtetrisProgram])(
  'the longest kind of mistake fits in 80 columns',
  async (program) => {
    const folder = scratch();
    const { reasons } = program.game.coaching;
    const [reason] = Object.keys(reasons).sort((a, b) => reasons[b].it.length - reasons[a].it.length);
    const player = new Simulator(program, { folder, language: 'it' });
    const faults = { [reason]: { count: 120, cost: 0.04 } };
    const review = { at: '2030-01-01T12:00:00.000Z', game: 1, moves: 9, sound: 1, helped: false, faults };
    player.app.context.record.reviews.journal.append([review]);
    await player.openMenu().press('end enter 2').settle();
    expect(player.text).toMatch(/120 volte +costo <0,1 +più frequente/);
  },
);

test('a rematch against match is played at the new rating', async () => {
  const game = new Simulator(forza4Program, { folder: scratch() })
    .openMenu()
    .press('3 down down left left enter');
  for (const column of '1212') await (await game.press(column).written()).wait(1000).answer(() => 5);
  const [, rating] = /Your rating: (\d+)/.exec(game.wait(2000).text);
  expect((await game.press('n').written()).text).toMatch(new RegExp(`CPU[^]*, ${rating}`));
  expect(rating).not.toBe('1000');
});

test('stats rates the saved games, match follows, and a script that plays writes nothing', () => {
  const home = scratch();
  const data = path.join(home, '.local/share/forza4-xtetris/forza4');
  fs.cpSync(fixturePath('record-1/won.json'), path.join(data, 'won.json'));
  const [{ players }] = run('forza4 play --json --p2 match --first 1', { home }).objects();
  expect(fs.readdirSync(data)).toEqual(['won.json']);
  const [{ rating, unreviewed, accuracy }] = run('forza4 stats --json', { home }).objects();
  expect([players[1].kind, unreviewed, accuracy.length]).toEqual([String(rating), 0, 1]);
  expect(rating).toBeGreaterThan(1000);
});

test.each(['forza4 play --p2 39', 'xtetris play --p1 1200'])('%s is bad usage', (commandLine) => {
  expect(run(commandLine).status).toBe(2);
});
