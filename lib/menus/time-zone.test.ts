import { formatTime } from '../basics';
import { forza4Match } from '../dev/samples';
import { Visitor } from '../dev/testing/visitor';
import { forza4Program } from '../forza4/program';
import { xtetrisProgram } from '../xtetris/program';
import { GameList } from './game-list';

/** Half past eleven in Rome, on the night in which summer time begins. In Tokyo it is the next morning. */
const EVENING = new Date('2031-03-29T22:30Z');
const HOUR_MS = 3_600_000;
const TRY = { key: 'a', level: 1, solved: true, helped: false };

let zone: string;
beforeEach(() => (zone = 'Europe/Rome'));
const visitor = (program, now?) =>
  new Visitor(program, undefined, { timeZone: () => zone, ...(now && { now }) });

test("the daily puzzle is that of the person's own day", async () => {
  const member = visitor(forza4Program, () => +EVENING);
  const idOf = async (name: string) => (await member.run(`puzzle ${name}`)).last.puzzle.id;
  expect(await idOf('daily')).toBe(await idOf('2031-03-29'));
  zone = 'Asia/Tokyo';
  expect(await idOf('daily')).toBe(await idOf('2031-03-30'));
});

test("the menu and the streak change at the person's midnight, also after a day of 23 hours", () => {
  const screen = visitor(forza4Program).screen(EVENING);
  screen.app.context.record.puzzles.note({ ...TRY, daily: '2031-03-29' });
  expect(screen.openMenu().wait(HOUR_MS / 2 - 1).text).toContain('solved today');
  expect(screen.wait(1).text).toMatch(/today's is waiting, .*1/);
  expect(screen.wait(23 * HOUR_MS - 1).text).toMatch(/today's is waiting, .*1/);
  expect(screen.wait(1).text).not.toContain("today's is waiting,");
});

test('a retry and the streak of daily games follow a change of zone', () => {
  const screen = visitor(xtetrisProgram).screen(EVENING);
  const { record } = screen.app.context;
  const key = xtetrisProgram.game.course(xtetrisProgram.game.setupOf({}))[0].exercises[0];
  record.puzzles.note({ ...TRY, key, solved: false });
  record.daily.note({
    day: '2031-03-29',
    key,
    onItsDay: false,
    helped: false,
    moves: [],
    result: { score: 1, par: 1 },
  });
  const facts = () => [record.puzzles.retries.later[0].from, record.daily.progress.streak];
  zone = 'America/New_York';
  expect(facts()).toEqual(['2031-04-01', 1]);
  zone = 'Asia/Tokyo';
  expect(facts()).toEqual(['2031-04-02', 0]);
});

test("the list of games shows the person's time", async () => {
  zone = 'Asia/Kathmandu';
  const screen = visitor(forza4Program).screen();
  const { library } = screen.app.context;
  await library.slot().save(forza4Match('4'), { byHand: false });
  screen.app.handle(() => screen.app.push(new GameList(screen.app)));
  expect(screen.text).toContain(formatTime(library.list().games[0].savedAt, zone));
});
