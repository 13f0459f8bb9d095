import fs from 'node:fs';
import { ANNA, CPU, forza4Match, playing, TOWER, xtetrisMatch } from '../../dev/samples';
import { Simulator } from '../../dev/simulator';
import { jsonFiles, readJson, scratch } from '../../dev/testing/fixtures';
import { forza4Program } from '../../forza4/program';
import { xtetrisProgram } from '../../xtetris/program';
import { statisticsOf } from '../statistics/statistics';
import { Analysis } from './analysis';

/** Anna opens in the centre, which only a solver faults, and at move 7 leaves three in column 5 unblocked. */
const UNBLOCKED = '35354525';

const statistics = (game) => statisticsOf(game.app.context);

async function summary(folder = scratch()) {
  const game = playing(forza4Program, { folder }, forza4Match(UNBLOCKED.slice(0, 6), [ANNA, CPU]));
  await (await game.press('2').written()).wait(1000).answer(() => 4);
  return (await game.settle()).press('v').settle();
}

/** At the move that lost. */
const reviewed = async (folder?) => (await summary(folder)).press('enter');

/** The panel's words, as one line. */
const words = ({ text }) => [...text.matchAll(/│([^│\n]*)│$/gm)].map(([, row]) => row.trim()).join(' ');

async function replayed(digits) {
  const game = new Simulator(forza4Program, { folder: scratch() });
  game.app.handle(() => game.app.routes.replay(game.app, forza4Match(digits, undefined, '7x6')));
  return game.settle();
}

test('the review opens on a summary, from which Enter leads through what decided the game and back', async () => {
  const game = await summary();
  expect(words(game)).toMatch(
    /Yellow won at e4, which Green did not block.*7\. Anna \?\? Missed block.*Well done.*To practise: Threats and blocks/,
  );
  expect(game.press('enter').text).toMatch(
    /Move 7 of 8[^]*The decisive move[^]*7\. Anna \(green\): b1[^]*\?\? blunder[^]*Better: e4[^]*Lesson: Threats and blocks/,
  );
  expect(words(game.press('enter'))).toContain('What can follow Yellow plays e4, and wins.');
  expect(words(game.press('enter'))).toContain("The better move A disc at e4 blocks Yellow's four.");
  expect(game.press('enter').text).toContain('Summary');
});

test('the summary says at once how the game was won', async () => {
  const game = new Simulator(forza4Program, { folder: scratch() });
  game.app.handle(() => game.app.routes.replay(game.app, forza4Match(UNBLOCKED)));
  expect(game.press('v').text).toMatch(/Yellow won at e4[^]*Analysing: 0 of 8/);
});

test('a missed win is played out before its punishment, and Esc comes back to the move', async () => {
  const game = (await replayed('344462443633123221')).press('pagedown right right right').wait(2000);
  const headings = [1, 2, 3, 4].map(
    () => /(The missed win|What can follow), \d/.exec(game.press('enter').text)[0],
  );
  expect(headings).toEqual([
    'The missed win, 1',
    'The missed win, 2',
    'The missed win, 3',
    'What can follow, 1',
  ]);
  expect(game.press('escape').text).toMatch(/13\. Anna \(green\): a1[^]*\?\? blunder/);
});

test('a distant win is explained by its idea only to a strong player', async () => {
  const wordsAt = async (rating) => {
    const { context } = new Simulator(forza4Program, { folder: scratch() }).app;
    jest.spyOn(context.record.results, 'rating', 'get').mockReturnValue({ rating });
    const game = new Simulator(forza4Program, { folder: scratch() });
    context.thinker.ask = (question) => game.brain(question);
    const analysis = new Analysis(context, forza4Match('444445555225227723776', undefined, '7x6'));
    await analysis.review(20);
    return analysis.remarks[20].missed.sentence.en;
  };
  expect(await wordsAt(2400)).toContain("odd rows are Green's");
  expect(await wordsAt(800)).not.toContain('odd');
});

test('a blamed move in a lost position says since when it was lost', async () => {
  expect(words((await replayed('414243')).press('end'))).toMatch(/6\. Bruno.*blunder.*lost from the start/);
});

test('the counts, the graph and the arrows agree on the mistakes', async () => {
  const game = await replayed('344462443633123221');
  const counted = [...game.text.matchAll(/% +(\d)\?\? +(\d)\? +(\d)\?!/g)].flatMap((row) =>
    row.slice(1).map(Number),
  );
  const ticks = game.text.match(/[┴┬]/g).length;
  let visited = 0;
  while (!game.press('down').text.includes('No more mistakes')) visited++;
  expect([counted.reduce((a, b) => a + b), ticks]).toEqual([visited, visited]);
  expect(visited).toBeGreaterThan(1);
});

test('the review works first on the move in view, and shows its progress', async () => {
  const game = new Simulator(forza4Program, { folder: scratch() });
  game.app.handle(() => game.app.routes.replay(game.app, forza4Match(UNBLOCKED)));
  await game.press('right right right right').answer();
  expect([game.pending.question.played, game.text]).toEqual([
    3,
    expect.stringContaining('Analysing: 1 of 8'),
  ]);
});

test('the review gives no accuracy before it is known', async () => {
  const game = new Simulator(forza4Program, { folder: scratch() });
  game.app.handle(() => game.app.routes.replay(game.app, forza4Match(UNBLOCKED)));
  await game.answer();
  expect(game.text).not.toContain('%');
  expect((await game.settle()).text).toMatch(/Anna +\d+%/);
});

test('a click on the graph goes to that move, and Space plays the game through', async () => {
  const game = await reviewed();
  const axis = game.text.split('\n').findIndex((line) => /──┴─/.test(line));
  expect(game.mouse('click', game.text.split('\n')[axis].search(/─+┴/), axis).text).toContain('Move 1 of 8');
  expect(game.press('space').wait(20_000).text).toContain('Move 8 of 8');
});

test('one key each goes to the next own mistake, the better move and the lesson', async () => {
  const game = await reviewed();
  expect(game.press('end shift-tab').text).toContain('7. Anna');
  expect(game.press('home tab').text).toMatch(/\d\. Anna \(green\): \w\d +│\n.*(blunder|mistake)/);
  expect(game.press('end up x').text).toMatch(/The better move/);
  expect(game.press('w').text).toMatch(/Threats and blocks +Page 1/);
});

test('a mistake is retried under its own name and ID, and comes back until it is solved unaided', async () => {
  const folder = scratch();
  const game = await (await reviewed(folder)).press('e').settle();
  expect(game.text).toContain('Anna to move');
  const [, id] = /puzzle (\S+)/.exec(game.press('p').text);
  expect((await game.press('escape 1').settle()).text).toContain('Not this one');
  expect((await game.press('5').settle()).text).toContain('Solved!');
  const on = (day) => new Simulator(forza4Program, { folder, date: new Date(2026, 2, day, 12) });
  expect([22, 24].map((day) => statistics(on(day)).puzzles.due.includes(id))).toEqual([false, true]);
  const again = await on(24).openMenu().press('4 3').settle();
  while (!again.text.includes(' 1 to retry')) await again.press('n').settle();
  await again.press('5').settle();
  expect(statistics(on(30)).puzzles).toMatchObject({ rating: 800, due: expect.not.arrayContaining([id]) });
});

test('a review that two terminals record counts once', async () => {
  const game = await reviewed();
  const file = `${game.app.context.library.folder}/reviews.jsonl`;
  fs.appendFileSync(file, fs.readFileSync(file));
  const { accuracy, levels, mistakes } = statistics(game);
  expect(accuracy).toEqual([{ at: expect.any(String), percent: expect.any(Number), helped: false }]);
  expect(mistakes[0]).toMatchObject({ reason: 'missed-block', count: 1 });
  expect(levels[2]).toEqual({ level: 'hard', won: 0, drawn: 0, lost: 1, helped: 0 });
});

describe('the analysis board', () => {
  test('starts a side line at a move, shows the best play, saves nothing, and comes back at Esc', async () => {
    const folder = scratch();
    const game = await reviewed(folder);
    const before = jsonFiles(folder).map((file) => fs.readFileSync(file));
    expect((await game.press('left 5 1').settle()).text).toMatch(/Side line from move 7[^]*Best play: \d/);
    expect(game.press('escape').text).toMatch(/Analysis board.* Move 6 of 8/);
    expect((await game.press('y y').settle()).text).toContain('CPU (yellow) wins');
    expect(game.press('escape').text).toMatch(/Review.* Move 6 of 8/);
    expect(jsonFiles(folder).map((file) => fs.readFileSync(file))).toEqual(before);
  });

  test('keeps its side lines while the review is open', async () => {
    const game = await reviewed();
    await game.press('left 5 1').settle();
    await game.press('escape 1').settle();
    await game.press('escape escape home b').settle();
    expect(game.text).toMatch(/7\. 5 1 [^]*7\. 1 /);
    expect((await game.press('pagedown u u 5').settle()).press('y').text).toMatch(
      /Side line from move 7[^]*7\. 5 1 /,
    );
  });

  test('reviews a game that is pasted into it', async () => {
    const game = new Simulator(forza4Program, { folder: scratch() }).openMenu().press('end enter 3');
    await game.wait(1001).press('enter').paste('1. c1 e1 2. c2 e2 3. d1 e3 4. b1 e4').press('enter').settle();
    expect((await game.press('v').settle()).text).toMatch(/Review.* Summary[^]*7\. Player 1 \?\?/);
  });

  test('takes a key while it is still thinking', async () => {
    const game = (await reviewed()).press('home b').wait(1000);
    expect(game.press('1 enter right enter').wait(1000).pending.question.inputs[0].moves).toEqual([0, 1]);
  });

  test('shows a position as a line that it takes back, and names a bad move in it', () => {
    const board = (program, keys) =>
      new Simulator(program, { folder: scratch() }).openMenu().press(`end enter ${keys}`);
    const first = board(xtetrisProgram, '4 right down right').wait(1000).press('enter t enter i i enter p');
    const [line] = /xtetris replay.*/.exec(first.text);
    expect([line, first.reportsMouse]).toEqual([
      expect.stringMatching(/--mode versus --pieces 5 --moves "T 0 \d;I 1 \d"$/),
      false,
    ]);
    expect(board(xtetrisProgram, '4 down enter').paste(line).press('enter p').text).toContain(line);
    expect(board(forza4Program, '3 right enter').paste('4 4, 8').press('enter').text).toContain(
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
  const game = playing(xtetrisProgram, { folder: scratch() }, xtetrisMatch([...TOWER, 'O 0 4'], [ANNA], 3));
  expect((await game.press('v').settle()).text).toMatch(/I0 +O2 +T3[^]*Summary/);
  expect(game.press('end').text).toMatch(/blunder, about \d+ points[^]*Better: [IOTSZJL] in col/);
  expect(game.press('?').text).toMatch(/compared with the expert[^]*E +retry/);
});

test("somebody else's game stays out of the record", async () => {
  const game = new Simulator(forza4Program, { folder: scratch() });
  game.app.handle(() => game.app.routes.replay(game.app, forza4Match(UNBLOCKED)));
  expect((await game.settle()).text).not.toContain('Analysing');
  expect(statistics(game).accuracy).toEqual([]);
});

test.each([
  [
    'a line with a mistyped ID',
    (file) => fs.appendFileSync(file, String(fs.readFileSync(file)).replace('"f4-', '"f4-0')),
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
  expect(new Simulator(forza4Program, { folder }).openMenu().press('4 3').text).toMatch(wanted);
});
