import { range } from '../../basics';
import { pass, SECOND, TestClub } from '../../dev/testing/club-in-process';
import { visitAs } from '../../dev/testing/club-visit';
import { report } from './blocking';
import { deleteLines } from './moderation';

const [UP, RIGHT, LEFT] = ['\x1b[A', '\x1b[C', '\x1b[D'];
const open = () => TestClub.with('anna', 'bruno', 'carla');
const without = (words) => new RegExp(`^(?![^]*${words})`);

test("a deleted line leaves a game's screen, its status line included", async () => {
  const test = await open();
  test.arrive('bruno', 'carla');
  const id = test.begin({ clock: '5+0' }, ['bruno', 'carla']);
  const carla = await visitAs(test, 'carla', 'screen');
  await carla.hears('Players');
  const { link } = test.lobby('bruno').open(id);
  link.say('hello');
  link.say('idiot');
  await carla.hears(/bruno: idiot[^]*bruno says: "idiot"/);
  deleteLines(test.organiser, [2]);
  expect(await carla.hears(without('idiot'))).toContain('bruno: hello');
  await carla.type('c', 'Chat is kept for 30 days');
});

test("a member reports another from the lobby's chat, and unblocks them there", async () => {
  const test = await open();
  test.club.chat.say(2, 'idiot');
  const carla = await visitAs(test, 'carla', 'screen');
  await carla.type('c', /bruno: idiot[^]*organisers can read it/);
  await carla.type('\t', '► bruno');
  await carla.type('\r2', 'This also blocks bruno');
  await carla.type('insults\r', /bruno +blocked[^]*organisers have your report/);
  expect(test.club.chat.linesFor(3)).toEqual([]);
  await carla.type('\r1', 'You no longer block bruno');
  expect(test.club.chat.reports.waiting).toMatchObject([{ member: 3, reported: 2, words: 'insults' }]);
});

test("an organiser goes from a report to the member's lines, turns pages, deletes one and closes the report", async () => {
  const test = await open();
  for (const index of range(22)) {
    test.club.chat.say(2, `words ${index + 1}.`);
    await pass(2 * SECOND);
  }
  report(test.lobby('carla'), 2, 'too much');
  const anna = await visitAs(test, 'anna', 'screen');
  await anna.hears('► Reports waiting: 1');
  await anna.type('\r', '► Report 1');
  await anna.type('\r', 'carla says: "too much"');
  await anna.type('1', '► Line 22,');
  await anna.type(LEFT, '► Line 2,');
  await anna.type(`${UP}\r1y`, /► Line 1, .*lobby, DELETED/);
  await anna.type(RIGHT, '► Line 3,');
  await anna.type('q', 'Report 1, about bruno');
  await anna.type('\r3', 'No report is waiting');
  expect(test.logged.slice(-2)).toEqual([
    'anna deleted from the chat line 1 by bruno',
    'anna closed the report of carla about bruno',
  ]);
});
