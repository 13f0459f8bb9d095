import { Simulator } from '../../dev/simulator';
import { run } from '../../dev/testing/commands';
import { scratch } from '../../dev/testing/fixtures';
import { brain } from '../../forza4/brain';
import { forza4Program } from '../../forza4/program';
import { formatMove, openColumns } from '../../forza4/rules';
import { stateOf } from '../../game';

/** Lets the CPU answer until it has nothing more to do, without letting time pass. */
async function answered(game) {
  for (await game.written(); game.pending;) await game.answer();
  return game;
}

async function started(folder = scratch()) {
  const game = new Simulator(forza4Program, { folder }).openMenu();
  game.app.changeSettings(() => ({ animations: false }));
  await answered(game.press('4').click('Timed run'));
  return answered(game.press('enter'));
}

const puzzleOn = (game) => game.app.top.posed.puzzle;
const timeOn = (game) => game.text.match(/\d:\d\d/)[0];

async function solve(game) {
  for (const column of brain.solution(puzzleOn(game), []).filter((_, index) => index % 2 === 0))
    await answered(game.press(formatMove(column)));
  expect(game.text).toContain('Solved!');
  return answered(game.wait(500));
}

async function miss(game) {
  const fails = (column) => brain.judgeTry(puzzleOn(game), [column]).status === 'failed';
  await answered(game.press(formatMove(openColumns(stateOf(game.app.top.board.match)).find(fails))));
  return answered(game.wait(1500));
}

test('the puzzles get harder, the third miss ends the run, and the misses can be replayed', async () => {
  const game = await started();
  const levels = [];
  while (levels.length < 7) {
    levels.push(puzzleOn(game).goal.level);
    await solve(game);
  }
  expect(levels.slice(2)).toEqual([1, 1, 1, 1, 2]);
  const missed = puzzleOn(game);
  for (let misses = 0; misses < 3; misses++) await miss(game);
  expect(game.text).toMatch(/Three missed: 7 solved\. A new best![^]*your best: 7/);
  expect(game.app.context.record.puzzles.progress.tried).toBe(0);
  expect(game.press('2').text).toContain('Run again');
  await answered(game.wait(1000).press('2'));
  expect([puzzleOn(game), game.text]).toEqual([missed, expect.stringContaining('3 to retry')]);
});

test('the clock runs only while the player can move, even behind the help', async () => {
  const game = await started();
  expect(timeOn(game.wait(10_000))).toBe('2:50');
  const [column] = brain.solution(puzzleOn(game), []);
  await game.press(formatMove(column)).written();
  await answered(game.wait(60_000));
  await answered(game.wait(60_000));
  expect(timeOn(game)).toBe('2:50');
  expect(game.press('h').text).toContain('without hints and undo');
  expect(game.press('?').wait(170_000).press('escape').text).toContain('Time is up: 1 solved');
});

test('the next puzzle needs no answer from the CPU', async () => {
  const game = await started();
  const first = puzzleOn(game);
  await answered(game.press(formatMove(brain.solution(first, [])[0])));
  await game.wait(500).written();
  expect(puzzleOn(game)).not.toEqual(first);
});

test('the best score is kept, and a run that is stopped counts', async () => {
  const folder = scratch();
  await solve(await solve(await started(folder))).then((game) => game.press('escape'));
  const game = await solve(await started(folder));
  expect(game.press('escape').text).toContain('Stopped: 1 solved, your best: 2');
  expect([3, 1].map((minutes) => game.app.context.record.runs.best(minutes))).toEqual([2, 0]);
});

describe('in line mode', () => {
  test.each(['forza4', 'xtetris'])('a seed repeats a run of %s, which gives no help', (game) => {
    const [first, again] = [1, 2].map(() =>
      run(`${game} rush --seed 5 --json`, { input: 'hint\nwhy\nundo\nsolution' }).objects(),
    );
    expect(again[0].puzzle).toEqual(first[0].puzzle);
    expect(first.map(({ rush, code }) => rush?.over ?? code)).toEqual([
      false,
      ...Array(4).fill('not-allowed'),
      true,
    ]);
  });

  test('only the last state is over', () => {
    const states = run('forza4 rush --seed 5 --json', { input: '1\n2\n'.repeat(20) })
      .objects()
      .filter(({ rush }) => rush);
    expect(states.map(({ rush }) => rush.over).indexOf(true)).toBe(states.length - 1);
    expect(states.at(-1).rush).toMatchObject({
      failed: 3,
      missed: Array(3).fill(expect.stringMatching(/^f4-/)),
    });
  });

  test.each(['0', '61', 'soon', '1e1'])('--minutes %s is refused', (minutes) => {
    expect(run(`forza4 rush --minutes ${minutes}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('up to 60'),
    });
  });
});
