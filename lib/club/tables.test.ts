import { TestClub } from '../dev/testing/club-in-process';
import { visitAs } from '../dev/testing/club-visit';
import { bestRunsOf } from './tables';

test("the table of timed runs has each member's best of the usual length, and the first to a score stays ahead", async () => {
  const test = await TestClub.with('anna', 'bruno', 'carla', 'dario');
  const note = (name, solved, terms = {}, game = 'forza4') =>
    test.club
      .contextFor(test.lobby(name).id, game)
      .record.runs.note({ minutes: 3, solved, failed: 3, ...terms });
  note('anna', 4);
  note('carla', 7);
  note('anna', 7);
  note('carla', 7);
  note('bruno', 12);
  note('bruno', 2);
  note('dario', 30, { seeded: true });
  note('dario', 30, { minutes: 10 });
  note('dario', 30, {}, 'xtetris');
  const anna = await visitAs(test, 'anna');
  await anna.hears('Type help');
  expect(await anna.ask('standings forza4 --rush', /anna +7/)).toMatch(
    /Timed run[^]*1 +bruno +12\n *2 +carla +7\n *3 +anna +7\n/,
  );
  expect(JSON.stringify(bestRunsOf(test.club, 'xtetris'))).toBe('[{"name":"dario","best":30}]');
  const bruno = await visitAs(test, 'bruno', 'screen');
  await bruno.choose('Standings', 'F Timed run');
  expect(await bruno.type('f', /bruno +12/)).not.toContain('dario');
});
