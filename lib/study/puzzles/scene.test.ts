import { Simulator } from '../../dev/simulator';
import { run } from '../../dev/testing/commands';
import { scratch } from '../../dev/testing/fixtures';
import { brain } from '../../forza4/brain';
import { forza4Program } from '../../forza4/program';
import { xtetrisProgram } from '../../xtetris/program';
import { namedPuzzle } from './posed';

describe.each([
  [forza4Program, '4'],
  [xtetrisProgram, '5'],
])('a puzzle of $game.id', (program, key) => {
  const open = (folder, choice, date?) =>
    new Simulator(program, { folder, date }).openMenu().press(`${key} ${choice}`).settle();

  /** Asks for hints until the move itself is under the cursor, and drops it. Returns what the hints said. */
  async function followHints(game) {
    const said = new Set();
    for (let presses = 0; presses < 60 && !game.text.includes('Solved!'); presses++) {
      const status = (await game.press('h').settle()).text.split('\n').at(-3);
      said.add(status);
      if (status.includes('Hint: ')) await game.press('enter').settle();
    }
    return said;
  }

  test('gives hints in stages, is marked as helped, and has the next one ready', async () => {
    const game = await open(scratch(), '1');
    expect([...(await followHints(game))].findIndex((hint) => hint.includes('Hint: '))).toBeGreaterThan(1);
    expect(game.app.context.record.puzzles.progress).toMatchObject({ tried: 1, solved: 1, unaided: 0 });
    expect(game.press('n').text).not.toMatch(/Solved!|Making/);
  });

  test('once solved, starts over at undo, and goes on at an Enter that is not pressed by habit', async () => {
    const game = await open(scratch(), '1');
    const start = game.text.split('\n').slice(1);
    await followHints(game);
    expect((await game.press('u').settle()).text.split('\n').slice(1)).toEqual(start);
    await followHints(game);
    expect(game.press('enter').text).toContain('Solved!');
    expect((await game.wait(1001).press('enter').settle()).text).not.toContain('Solved!');
  });

  test('plays its solution out, starts over at undo, and comes back after three days', async () => {
    const folder = scratch();
    const game = await open(folder, '1', new Date(2030, 0, 1));
    const start = game.text.split('\n').slice(1);
    expect((await game.press('x x enter').settle()).text.split('\n').slice(1)).toEqual(start);
    expect((await game.press('x y').settle()).text).toMatch(/The solution[^]*N next +U try again/);
    expect((await game.press('u').settle()).text.split('\n').slice(1)).toEqual(start);
    expect(game.app.context.record.puzzles.progress).toMatchObject({ tried: 1, solved: 0 });
    expect((await open(folder, '3', new Date(2030, 0, 3))).text).toContain('comes back on 2030-01-04');
    expect((await open(folder, '3', new Date(2030, 0, 4))).text).toMatch(/My mistakes +1 to retry/);
  });

  test('of the day builds a streak across midnight, and opens for a friend from the line that is shown', async () => {
    const folder = scratch();
    await followHints((await open(folder, '2', new Date(2030, 0, 1, 23, 58))).wait(3 * 60_000));
    const game = await open(folder, '2', new Date(2030, 0, 2, 0, 10));
    const board = game.text.split('\n').slice(1);
    const [line] = new RegExp(`${program.game.id} puzzle \\S+`).exec(game.press('p').text);
    expect(game.reportsMouse).toBe(false);
    await followHints(game.press('escape'));
    expect(game.text).toContain('streak: 2 days');

    const friend = await open(scratch(), '5');
    expect((await friend.paste(line.slice(0, -1)).press('enter').settle()).text).toMatch(/cut off|mistyped/);
    expect((await friend.type(line.at(-1)).press('enter').settle()).text.split('\n').slice(1)).toEqual(board);
  });
});

describe('the daily puzzle of forza4', () => {
  const date = new Date(2030, 0, 1, 12);
  const open = (folder) => new Simulator(forza4Program, { folder, date }).openMenu().press('4 2').settle();

  /** Plays the moves that the brain gives, without asking the game for a hint. */
  async function solve(game) {
    const { puzzle } = await Promise.all([
      namedPuzzle(game.app.context, 'daily', game.app.context.game.setupOf({})),
      game.settle(),
    ]).then(([one]) => one);
    const moves = brain.solution(puzzle, []).filter((_, index) => index % 2 === 0);
    for (const move of moves) await game.press(`${move + 1}`).settle();
    expect(game.text).toContain('Solved!');
    return game.app.context.record.puzzles.progress;
  }

  test('raises the rating if it is solved unaided, and not after a hint before it was closed', async () => {
    expect((await solve(await open(scratch()))).rating).toBeGreaterThan(800);
    const folder = scratch();
    await (await open(folder)).press('h').settle();
    expect(await solve(await open(folder))).toMatchObject({ solved: 1, unaided: 0, rating: 800 });
  });

  test('is waiting again in a menu that is left open overnight', async () => {
    const game = await open(scratch());
    await solve(game);
    expect(game.press('escape escape').text).toContain('solved today');
    expect(game.wait(12 * 60 * 60_000).text).toContain("today's is waiting, streak: 1 day");
  });

  test('knows the name that was typed for a game', async () => {
    const folder = scratch();
    await new Simulator(forza4Program, { folder })
      .openMenu()
      .press('3 down')
      .type('Ugo')
      .press('enter')
      .written();
    expect((await open(folder)).text).toContain('Ugo to move');
  });
});

test('the turn that is given to a piece while the last move is judged is kept', async () => {
  const play = async (...steps) => {
    const game = await new Simulator(xtetrisProgram, { folder: scratch() }).openMenu().press('5 5').settle();
    await game.paste('xt-92b9vkzbrg0550m13fzt55').press('enter').settle();
    for (const keys of steps) await game.press(keys).settle();
    return game.text;
  };
  const unhurried = await play('t 7 enter', 'z z 9');
  expect(unhurried).not.toBe(await play('t 7 enter', 'z 9'));
  expect(await play('t 7 enter z', 'z 9')).toBe(unhurried);
});

test('a level that a theme lacks is explained, and its nearest is given', () => {
  const { stderr, objects } = run('forza4 puzzle --theme missed-win --level 5 --seed 2 --json');
  const [, highest] = forza4Program.game.puzzles.levelsOf('missed-win');
  expect(stderr).toContain(`seldom as hard as level 5, so you get its hardest, level ${highest}`);
  expect(objects()[0].puzzle.level).toBe(highest);
});
