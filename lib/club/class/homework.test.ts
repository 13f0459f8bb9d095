import { DAY, sleepMachine, TestClub } from '../../dev/testing/club-in-process';
import { visitAs } from '../../dev/testing/club-visit';
import { lessonsOnAllGrids } from '../../study';
import { MemberFiles } from '../store/member-files';
import { openHomework } from './homework';

/** Column 2 solves it. */
const PUZZLE = 'f4-409hd6ta8xcp';

async function open() {
  const test = await TestClub.with('anna', 'pia', 'leo');
  jest.setSystemTime(Date.parse('2031-03-05T12:00Z'));
  const [anna, pia] = [await visitAs(test, 'anna', 'json'), await visitAs(test, 'pia', 'json')];
  return { test, anna, pia };
}

/** The value of `key` in the answer to a line. */
async function get(member, line, key) {
  const lines = (await member.ask(line, new RegExp(`^\\{"${key}":.*\n`, 'm'))).split('\n');
  return JSON.parse(lines.find((one) => one.startsWith(`{"${key}":`)))[key];
}

const recordOf = ({ club }, name, game = 'forza4') =>
  club.contextFor(club.store.members.named(name).id, game).record;
const solve = (record, keys) =>
  keys.forEach((key) => record.puzzles.note({ key, level: 1, solved: true, helped: false }));

test('only an organiser has the lines of a teacher', async () => {
  const { anna, pia } = await open();
  await anna.ask(`assign forza4 ${PUZZLE}`, 'assigned');
  for (const line of [
    'enrol ugo',
    'slips',
    'group',
    'ungroup leo',
    'assign forza4 trap',
    'unassign 1',
    'progress csv',
  ])
    expect(await get(pia, line, 'error')).toBe('Only an organiser can do that');
});

test.each([
  ['assign forza4 nothing', 'nor a lesson: four-in-a-row'],
  [`assign xtetris ${PUZZLE}`, /puzzle/i],
  ['assign forza4 trap --due 4/15', 'There is no day'],
  ['assign forza4 trap --group 9Z', 'There is no group "9Z"'],
  ['assign forza4 trap --theme trap', 'either'],
  ['unassign 7', 'There is no homework "7"'],
  ['group 3B pia nobody', 'There is no member "nobody"'],
  ['group 3B anna', 'not a pupil'],
])('%s is refused', async (line, cause) => {
  const { anna } = await open();
  expect(await get(anna, line, 'error')).toMatch(cause);
});

test('a wrong move does no harm, but a solution that was seen counts for three days', async () => {
  const { test, anna, pia } = await open();
  await anna.ask(`assign forza4 ${PUZZLE} --due 6 March`, 'assigned');
  const leo = await visitAs(test, 'leo');
  await leo.hears(/^Homework #1 Forza 4: Puzzle, level 1, by Thu 6 Mar 2031. To start, type homework 1/);
  await leo.ask('homework 1\n1', 'Not this one');
  await leo.ask('solution', 'Solution: 2');
  await leo.ask('undo\n2', 'You have seen a solution');
  await leo.ask('homework 1\n2', 'You have seen a solution');
  await pia.ask('homework 1\n1', '"failed"');
  await pia.ask('undo\n2', /"solved"[^]*"members"/);
  expect(await get(pia, 'homework', 'homework')).toMatchObject([
    { game: 'forza4', task: PUZZLE, done: true, late: false },
  ]);

  sleepMachine(3 * DAY + 1000);
  solve(recordOf(test, 'leo'), [PUZZLE]);
  expect(await leo.ask('homework', 'To start')).toContain('2031: late');
  await anna.ask(`assign forza4 ${PUZZLE} --due 2031-03-20`, '{"assigned":1}');
  expect(await leo.ask('homework', 'To start')).toContain('20 Mar 2031: done');
});

test('a lesson is done on any grid, also before it was set, and the lobby reads no record', async () => {
  const { test, anna } = await open();
  const { club } = test;
  const grids = lessonsOnAllGrids(club.program('forza4').game).filter(({ id }) => id === 'trap');
  const [first, ...rest] = grids.at(-1).exercises;
  expect(grids[0].exercises).not.toContain(first);
  solve(recordOf(test, 'pia'), [first]);
  solve(recordOf(test, 'leo'), grids[0].exercises);
  await anna.ask('assign forza4 trap', 'assigned');
  const reading = jest.spyOn(MemberFiles.prototype, 'linesAfter');
  const waiting = (name) => openHomework(club, club.store.members.named(name));
  expect(['anna', 'leo', 'pia'].map(waiting)).toMatchObject([[], [], [{ solved: 1, open: rest }]]);
  expect(waiting('pia')[0]).toBe(waiting('pia')[0]);
  expect(reading).not.toHaveBeenCalled();
  solve(recordOf(test, 'pia'), rest);
  expect(waiting('pia')).toEqual([]);
});

test('homework follows a group, outlives the club, and can be taken back', async () => {
  const { test, anna, pia } = await open();
  await anna.ask('group 3B leo', 'groups');
  await anna.ask('assign xtetris --theme covers-holes --count 2 --group 3b', 'assigned');
  expect(await get(pia, 'homework 1', 'error')).toContain('no homework');
  expect(await get(anna, 'group 3b pia\n', 'groups')).toEqual([{ name: '3B', pupils: ['leo', 'pia'] }]);
  await anna.ask('ungroup leo', '["pia"]');
  await Promise.all([anna.hangUp(), pia.hangUp()]);
  await test.kill();
  const waiting = () =>
    ['pia', 'leo'].map((name) =>
      openHomework(test.club, test.lobby(name).member).map(({ open }) => open.length),
    );
  expect(waiting()).toEqual([[2], []]);
  await (await visitAs(test, 'pia')).ask('homework 1\nnext', 'Exercise 2 of 2');
  await (await visitAs(test, 'anna')).ask('unassign 1', 'Done');
  expect(waiting()).toEqual([[], []]);
});

test('progress has who did what, the ratings, and the frequent mistakes with their lessons', async () => {
  const { test, anna } = await open();
  await anna.ask(
    `group 3B leo\nassign forza4 ${PUZZLE} --due 1/3/31\nassign xtetris 1 --group 3B`,
    '"assigned":2',
  );
  await test.play(test.begin({}, ['pia', 'leo']), '1212121');
  solve(recordOf(test, 'pia'), [PUZZLE]);
  const review = (name, faults) =>
    recordOf(test, name).reviews.journal.append([
      { at: '2031-03-01T10:00:00.000Z', game: 1, id: 'a', moves: 9, sound: 3, helped: false, faults },
    ]);
  review('pia', { trap: { count: 1, cost: 1 }, 'missed-block': { count: 2, cost: 0.1 } });
  review('leo', { 'missed-block': { count: 3, cost: 0.1 } });

  const answer = await anna.ask('progress', /"mistakes".*\n/);
  const { progress, mistakes } = JSON.parse(answer.match(/^\{"progress".*/m)[0]);
  expect(progress).toMatchObject([
    { name: 'pia', online: true, homeworkDone: 1, tasks: [{ id: 1, done: true, late: true }] },
    { name: 'leo', group: '3B', lastSeen: null, homeworkDone: 0, tasks: [{ id: 1 }, { id: 2 }] },
  ]);
  expect(progress[0].ratings.forza4.club).toBeGreaterThan(progress[1].ratings.forza4.club);
  expect(mistakes).toEqual([
    { game: 'forza4', reason: 'missed-block', count: 5, pupils: 2, lesson: 'threats' },
    { game: 'forza4', reason: 'trap', count: 1, pupils: 1, lesson: 'stop-an-attack' },
  ]);
  expect(await get(anna, 'progress csv', 'csv')).toMatch(
    /^\ufeffname,group.*\r\npia,,[\d :-]+,1,late,,\d+,,\d+,,,\r\nleo,3B,never,0,no,no,/,
  );
  expect(await get(anna, 'progress csv --group 3B', 'csv')).not.toContain('pia');
});
