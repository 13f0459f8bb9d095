import fs from 'node:fs';
import { Refusal, seededRandom, t } from '../../basics';
import { ANNA, CPU, forza4Match, playing } from '../../dev/samples';
import { Simulator } from '../../dev/simulator';
import { run } from '../../dev/testing/commands';
import { scratch } from '../../dev/testing/fixtures';
import { Visitor } from '../../dev/testing/visitor';
import { advise, solver } from '../cpu/brain';
import { forza4Program } from '../program';
import { playDigits, positionKey } from '../rules';
import { questionAt } from './right-moves';
import { drillScreen, DrillScene } from './scene';

const NARROW = { width: 40, height: 24 };
const screenOn = (folder, day = 1, size = undefined) =>
  new Simulator(forza4Program, { folder, size, date: new Date(2026, 0, day, 12) });

function drilling(screen, args = {}) {
  screen.app.handle(() => screen.openMenu().app.push(new DrillScene(screen.app, args)));
  return screen.settle();
}

/** The words of a narrow screen, without its line ends. */
const words = ({ text }) => text.replace(/\s+/g, ' ');

test.each([
  ['a win is kept, however slowly', '7x6', '4433', [2, 3, 4, 5]],
  ['a draw is held', '6x7', '334', [2, 5]],
  ['a distant loss may come one move sooner', '7x6', '4', [2, 3, 4, 5, 6]],
  ['but not two', '7x6', '444', [4]],
  ['a near loss is put off as long as can be', '7x6', '4151545', [5]],
])('%s', (_, board, digits, right) => {
  const state = playDigits(board, digits);
  expect(questionAt(state, advise(state, seededRandom(1))).right.map((column) => column + 1)).toEqual(right);
});

test.each(['6x7', '7x6'])(
  'on %s every verdict agrees with the solver, and rounds follow each other',
  async (board) => {
    const random = seededRandom(2);
    const typed = Array.from({ length: 60 }, () => String(1 + Math.floor(random() * 6)));
    const { objects } = await new Visitor(forza4Program).run(
      `drill --board ${board} --seed 3`,
      ...typed.flatMap((move, index) => (index % 2 ? [move, 'undo'] : [move])),
      ...Array(4).fill(['next', '4', '3']).flat(),
    );
    const states = objects.filter(({ drill }) => drill);
    const judged = states.filter(({ drill, moves }) => moves.length % 2 === drill.side % 2);
    for (const { moves, drill } of judged) {
      const before = solver().score(playDigits(board, moves.slice(0, -1).join('')));
      const after = -solver().score(playDigits(board, moves.join('')));
      expect(drill.result).toBe(['loss', 'draw', 'win'][Math.sign(before) + 1]);
      if (before >= 0) expect(drill.status === 'failed').toBe(Math.sign(after) < Math.sign(before));
      expect(drill.right !== null || drill.status !== 'failed').toBe(true);
    }
    expect(judged.length).toBeGreaterThan(20);
    expect(new Set(states.map(({ drill }) => drill.side))).toEqual(new Set([1, 2]));
  },
);

test('a newcomer is stopped, tries again, hears how it went, and meets the position the next day', async () => {
  const folder = scratch();
  const screen = await drilling(screenOn(folder, 1, NARROW));
  expect(words(await screen.press('3').settle())).toMatch(
    /it only draws\. Green could have won.*Play column 2 or 5/,
  );
  await screen.press('2').settle();
  while (!screen.text.includes('Round over'))
    await (await screen.press('h').settle()).wait(1100).press('enter').settle();
  expect(words(screen)).toMatch(/0 of 4 right at the first try.*4 positions come back tomorrow/);
  expect(words(await screen.wait(1100).press('enter enter').settle())).toMatch(
    /Round 2.*You are Yellow.*what people play/,
  );
  expect(drillScreen.due(screen.app.context)).toBe(0);

  const later = await drilling(screenOn(folder, 2, NARROW));
  expect(words(later)).toMatch(/4 due.*You missed this position before/);
  await later.press('5').settle();
  expect(drillScreen.due(later.app.context)).toBe(3);
});

test('starts where the player went wrong, in a lost game before a won one, and asks each position once', async () => {
  const screen = screenOn(scratch(), 1, NARROW);
  screen.app.context.noteEnd(forza4Match('3141516', [CPU, ANNA]));
  screen.app.context.noteEnd({ ...forza4Match('1213141', [ANNA, CPU]), id: 'won' });
  expect(words(await drilling(screen))).toMatch(
    /You are Yellow.*2026-01-01 you went wrong here, with column 1/,
  );
  await screen.press('h').settle();
  expect((await drilling(screen)).text).toContain('CPU played column 4');
  expect(words(await drilling(screen, { side: 'green' }))).toMatch(/You are Green.*went wrong here/);
  expect(words(await drilling(screen, { board: '7x6' }))).toContain('what people play');
});

test('says that a lost position is lost, and stops a move that loses sooner', async () => {
  const screen = screenOn(scratch(), 2, NARROW);
  screen.app.context.record.drill.note(forza4Match('4', undefined, '7x6'), false);
  screen.wait(24 * 60 * 60 * 1000);
  expect(words(await drilling(screen))).toContain('Against best play you lose in 20');
  expect(words(await screen.press('1').settle())).toMatch(/loses sooner.*win in 17 moves.*it takes 20/);
  expect(words(await screen.press('b').settle())).toMatch(/Analysis board.*4 loss 20/);
});

test('a verdict does not wait for the reason, and the screen says that it is coming', async () => {
  const screen = await drilling(screenOn(scratch(), 1, NARROW));
  await screen.keys('1 1000ms 400ms');
  expect(words(screen)).toMatch(/it only draws\. Play column 2 or 5\. The coach is working out why/);
});

test('the help does not lose a round that is being chosen', async () => {
  const screen = await drilling(screenOn(scratch()));
  expect((await screen.press('n ? escape').settle()).text).toContain('Round 2');
});

test('in a club it passes over a denied position, and gives no verdict or hint during a live game', async () => {
  let isLive = false;
  function checkHelp(keys) {
    if (isLive || keys.includes(positionKey(playDigits('6x7', '334'))))
      throw new Refusal(t('No help now', ''));
  }
  const member = new Visitor(forza4Program, undefined, { visitor: { mostSaves: 9, checkHelp } });
  member.screen(new Date(2026, 0, 1)).app.context.record.drill.note(forza4Match('334'), false);
  const screen = await member.screen().openMenu().press('4 7').settle();
  expect(screen.text).toContain('Your opponent plays');
  isLive = true;
  for (const key of ['h', '1', 'n']) {
    expect((await screen.press(key).settle()).text).toContain('No help now');
    expect(screen.text).not.toMatch(/Not this one|Play column/);
  }
});

test('an unfinished game loses its rating if the drill comes to its position', async () => {
  const game = playing(forza4Program, { folder: scratch() }, forza4Match('34', [ANNA, CPU]));
  await (await game.keys('3 1000ms')).answer(() => 3);
  game.app.context.record.drill.note(forza4Match('3434'), false);
  expect((await drilling(game.wait(24 * 60 * 60 * 1000))).text).toContain('an unfinished game of yours');
});

test('a script repeats with its seed, and writes nothing', () => {
  const [home, input] = [scratch(), 'why\n1\nundo\n4\nsave game.json\nnext\n4\n'];
  const [first, second] = [0, 1].map(() =>
    run('forza4 drill --side yellow --seed 5 --json', { home, input }),
  );
  expect(first).toMatchObject({ status: 0, stdout: second.stdout });
  expect(first.objects()).toContainEqual(expect.objectContaining({ code: 'not-allowed' }));
  expect(first.objects().at(-1).drill).toMatchObject({ round: 2, side: 2 });
  expect(fs.readdirSync(home)).toEqual([]);
  expect(run('forza4 drill --side red').status).toBe(2);
});
