import fs from 'node:fs';
import { ANNA, CPU, forza4Match, playing, TOWER, xtetrisMatch } from '../../dev/samples';
import { Simulator } from '../../dev/simulator';
import { jsonFiles, readJson, scratch } from '../../dev/testing/fixtures';
import { forza4Product } from '../../forza4/product';
import { statisticsOf } from '../record/statistics';
import { xtetrisProduct } from '../../xtetris/product';

/** Anna opens in the centre, which only a solver faults, and at move 7 leaves three in column 5 unblocked. */
const UNBLOCKED = '35354525';

async function reviewed(folder = scratch()) {
  const game = playing(forza4Product, { folder }, forza4Match(UNBLOCKED.slice(0, 6), [ANNA, CPU]));
  await game
    .press('2')
    .wait(1000)
    .answer(() => 4);
  return (await game.settle()).press('v').settle();
}

test('the review opens on the move that really lost, and says why', async () => {
  expect((await reviewed()).text).toMatch(/Move 7 of 8[^]*7\. Anna: 2[^]*blunder[^]*column 5[^]*Better: 5/);
});

test('the review works first on the move in view, and shows its progress', async () => {
  const game = new Simulator(forza4Product, { folder: scratch() });
  game.app.handle(() => game.app.routes.replay(game.app, forza4Match(UNBLOCKED)));
  await game.press('right right right right').answer();
  expect([game.pending.question.played, game.text]).toEqual([
    3,
    expect.stringContaining('Analysing: 1 of 8'),
  ]);
});

test('a click on the graph goes to that move, and Space plays the game through', async () => {
  const game = await reviewed();
  const axis = game.text.split('\n').findIndex((line) => /[~?]──/.test(line));
  expect(game.mouse('click', game.text.split('\n')[axis].search(/[~?]──/), axis).text).toContain(
    'Move 1 of 8',
  );
  expect(game.press('space').wait(20_000).text).toContain('Move 8 of 8');
});

test('a mistake is tried again until a move keeps the result, and comes back until it is solved unaided', async () => {
  const folder = scratch();
  const game = (await reviewed(folder)).press('e');
  expect((await game.press('1').settle()).text).toContain('Not this one');
  expect((await game.press('5').settle()).text).toContain('Solved!');
  const due = () => new Simulator(forza4Product, { folder }).openMenu().press('4');
  const [, count] = /(\d) to retry/.exec(due().text);
  const again = due().press('3');
  for (let skipped = 1; skipped < count; skipped++) again.press('n');
  await again.press('5').settle();
  expect(Number(/(\d) to retry/.exec(due().text)?.[1] ?? 0)).toBe(count - 1);
});

test('a finished game enters the record once, with its accuracy', async () => {
  const folder = scratch();
  await reviewed(folder);
  const { accuracy, levels } = statisticsOf((await reviewed(folder)).app.context);
  expect(accuracy).toEqual([{ at: expect.any(String), percent: expect.any(Number), helped: false }]);
  expect(accuracy[0].percent).toBeLessThan(100);
  expect(levels[2]).toEqual({ level: 'hard', won: 0, drawn: 0, lost: 2, helped: 0 });
});

describe('the analysis board', () => {
  test('starts a side line at a move, shows the best play, saves nothing, and comes back at Esc', async () => {
    const folder = scratch();
    const game = await reviewed(folder);
    const before = jsonFiles(folder).map((file) => fs.readFileSync(file));
    expect((await game.press('left 5 1').settle()).text).toMatch(/Side line from move 7[^]*Best play: \d/);
    expect(game.press('escape').text).toMatch(/Analysis board +Move 6 of 8/);
    expect((await game.press('y y').settle()).text).toContain('CPU (yellow) wins');
    expect(game.press('escape').text).toMatch(/Review +Move 6 of 8/);
    expect(jsonFiles(folder).map((file) => fs.readFileSync(file))).toEqual(before);
  });

  test('takes a key while it is still thinking', async () => {
    const game = (await reviewed()).press('home b').wait(1000);
    expect(game.press('1 enter right enter').wait(1000).pending.question.inputs[0].moves).toEqual([0, 1]);
  });

  test('shows a position as a line that it takes back, and names a bad move in it', () => {
    const board = (product, keys) =>
      new Simulator(product, { folder: scratch() }).openMenu().press(`end enter ${keys}`);
    const first = board(xtetrisProduct, '4 right down left').wait(1000).press('enter t enter i i enter p');
    const [line] = /xtetris replay.*/.exec(first.text);
    expect([line, first.reportsMouse]).toEqual([
      expect.stringMatching(/--mode versus --pieces 5 --moves "T 0 \d;I 1 \d"$/),
      false,
    ]);
    expect(board(xtetrisProduct, '4 down enter').paste(line).press('enter p').text).toContain(line);
    expect(board(forza4Product, '3 right enter').paste('4 4, 8').press('enter').text).toContain(
      'move 3 (8) is illegal',
    );
  });

  test('plays on from a position with the side and the opponent that were chosen', async () => {
    const folder = scratch();
    const game = await reviewed(folder);
    await game.press('left g right down left enter').answer(() => 4);
    expect(
      jsonFiles(folder)
        .map(readJson)
        .find(({ summary }) => !summary.over),
    ).toMatchObject({
      players: [{ kind: 'medium' }, { name: 'Anna', kind: 'human' }],
      moves: [...'3535455'],
    });
  });
});

test('the xtetris review is the same screen, and calls its loss an estimate', async () => {
  const game = playing(xtetrisProduct, { folder: scratch() }, xtetrisMatch([...TOWER, 'O 0 4'], [ANNA], 3));
  expect((await game.press('v').settle()).text).toMatch(/blunder, about \d+ points[^]*Better: [IOTSZJL] \d/);
  expect(game.press('?').text).toMatch(/estimate[^]*retry my mistakes/);
});

test("somebody else's game stays out of the record", async () => {
  const game = new Simulator(forza4Product, { folder: scratch() });
  game.app.handle(() => game.app.routes.replay(game.app, forza4Match(UNBLOCKED)));
  expect((await game.settle()).text).not.toContain('Analysing');
  expect(statisticsOf(game.app.context).accuracy).toEqual([]);
});

test.each([
  [
    'a line with an illegal move',
    (file) =>
      fs.appendFileSync(
        file,
        `\n${String(fs.readFileSync(file))
          .trim()
          .replace(/"moves":\["3"/, '"moves":["9"')
          .replace(/"game":\d+/, '"game":1')}`,
      ),
    /My mistakes +\d to retry/,
  ],
  [
    'a file that cannot be read',
    (file) => (fs.rmSync(file), fs.mkdirSync(file)),
    /reviews.jsonl: it is a\s+folder/,
  ],
])('%s in the record does not block the puzzles', async (_, spoil, wanted) => {
  const folder = scratch();
  await reviewed(folder);
  spoil(`${folder}/data/forza4/reviews.jsonl`);
  expect(new Simulator(forza4Product, { folder }).openMenu().press('4 3').text).toMatch(wanted);
});
