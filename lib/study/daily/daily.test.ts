import { Simulator } from '../../dev/simulator';
import { scratch } from '../../dev/testing/fixtures';
import { dailyProgress } from '../../profile';
import { xtetrisProgram } from '../../xtetris/program';

let made;

/** Opens the daily game of a day in January 2031. Every day gets the same one, so that it is made only once. */
async function open(folder, day, hour = 12) {
  const player = new Simulator(xtetrisProgram, { folder, date: new Date(2031, 0, day, hour, 58) });
  await player
    .openMenu()
    .click('Daily game')
    .answer((question) => (made ??= player.brain(question)));
  return player.settle();
}

/** Drops piece on piece until the field overflows. */
async function lose(player) {
  while (!player.text.includes('Are you sure')) await player.press('enter').settle();
  return player.press('y').settle();
}

test('a game that is left waits, and remembers its help', async () => {
  const folder = scratch();
  const player = await open(folder, 1);
  await player.press('enter').settle();
  const piecesLeft = ({ text }) => /Pieces left.*\n.* (\d+) +│$/m.exec(text)[1];
  const left = piecesLeft(player);
  (await player.press('h').settle()).press('escape');
  const again = await open(folder, 1);
  expect(piecesLeft(again)).toBe(left);
  expect((await lose(again)).text).toMatch(/X-Tetris 2031-01-01: .*help/);
});

test('finishing it gives a line to copy, and extends the streak even after midnight', async () => {
  const folder = scratch();
  const first = await lose((await open(folder, 1, 23)).wait(5 * 60_000));
  expect([first.text, first.reportsMouse]).toEqual([expect.not.stringMatching(/X-Tetris 2031.*help/), false]);
  const second = await lose(await open(folder, 2));
  expect(second.text).toMatch(/X-Tetris 2031-01-02: \d+\/\d+.*streak 2/);
  expect(second.press('escape').text).toMatch(/Daily game +today \d+ of \d+, streak: 2 days/);
  expect((await open(folder, 2)).text).toContain('X-Tetris 2031-01-02: ');
});

test('a finished game can be reviewed', async () => {
  const player = await (await lose(await open(scratch(), 1))).press('v').settle();
  expect(player.text).toMatch(/Summary[^]*\?\?/);
  expect(player.press('escape').text).toContain('X-Tetris 2031-01-01: ');
});

test('trying again starts from the first piece, and cannot pass for a first try', async () => {
  const player = await open(scratch(), 1);
  const start = player.text.split('\n').slice(1);
  await lose(player);
  expect((await player.press('u').settle()).text.split('\n').slice(1)).toEqual(start);
  expect((await lose(player)).text).toMatch(/X-Tetris 2031-01-01: .*help/);
});

test('each move is kept at once, so that Ctrl-C or a kill loses none', async () => {
  const folder = scratch();
  const player = await (await open(folder, 1)).press('enter').settle();
  const stock = ({ text }) => /Pieces left.*\n.* (\d+) +│$/m.exec(text)[1];
  expect(stock(await open(folder, 1))).toBe(stock(player));
  expect(stock(await open(scratch(), 1))).not.toBe(stock(player));
});

test('a game that is played a day early counts for its day, and one played late does not', () => {
  const played = (day, on) => ({
    day,
    at: `${on}T12:00:00`,
    onItsDay: day === on,
    result: { score: 1, par: 2 },
  });
  const games = [
    played('2031-01-01', '2031-01-02'),
    played('2031-01-02', '2031-01-02'),
    played('2031-01-03', '2031-01-02'),
  ];
  expect(['2031-01-02', '2031-01-03'].map((day) => dailyProgress(games, day).streak)).toEqual([1, 2]);
});
