import { Simulator } from '../../dev/simulator';
import { scratch } from '../../dev/testing/fixtures';
import { forza4Product } from '../../forza4/product';
import { currentProgress } from './challenges';
import { xtetrisProduct } from '../../xtetris/product';

describe.each([
  [forza4Product, '4'],
  [xtetrisProduct, '5'],
])('a puzzle of $game.id', (product, key) => {
  const open = (folder, choice, date?) =>
    new Simulator(product, { folder, date }).openMenu().press(`${key} ${choice}`).settle();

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
    expect(currentProgress(game.app.context)).toMatchObject({ tried: 1, solved: 1, unaided: 0 });
    expect(game.press('n').text).not.toMatch(/Solved!|Making/);
  });

  test('plays its solution out, which counts as a failure that comes back', async () => {
    const game = await open(scratch(), '1');
    expect((await game.press('x').settle()).text).toMatch(/The solution[^]*N next +U try again/);
    expect(currentProgress(game.app.context)).toMatchObject({ tried: 1, solved: 0 });
    expect(game.press('escape').text).toContain('1 to retry');
  });

  test('of the day builds a streak, and opens for a friend from the line that is shown', async () => {
    const folder = scratch();
    await followHints(await open(folder, '2', new Date(2030, 0, 1, 23, 50)));
    const game = await open(folder, '2', new Date(2030, 0, 2, 0, 10));
    const board = game.text.split('\n').slice(1);
    const [line] = new RegExp(`${product.game.id} puzzle \\S+`).exec(game.press('p').text);
    expect(game.reportsMouse).toBe(false);
    await followHints(game.press('escape'));
    expect(game.text).toContain('streak: 2 days');

    const friend = await open(scratch(), '5');
    expect((await friend.paste(line.slice(0, -1)).press('enter').settle()).text).toMatch(/cut off|mistyped/);
    expect((await friend.type(line.at(-1)).press('enter').settle()).text.split('\n').slice(1)).toEqual(board);
  });
});
