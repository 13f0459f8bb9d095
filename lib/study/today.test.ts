import { Simulator } from '../dev/simulator';
import { scratch } from '../dev/testing/fixtures';
import { xtetrisProgram } from '../xtetris/program';

test('the menu opens on a lesson, then the daily puzzle, due mistakes, or a daily game under way', async () => {
  const folder = scratch();
  const menuOn = (day) =>
    new Simulator(xtetrisProgram, { folder, date: new Date(2030, 0, day, 12) }).openMenu();
  const suggestion = (day) => menuOn(day).text.match(/► 0 +Today +(.*?) *│/)[1];
  expect(suggestion(1)).toBe('lesson: Rows and points');

  const first = menuOn(1).press('enter');
  expect(first.text).toMatch(/Rows and points +Page 1/);
  await (await first.press('n').settle()).press('h').settle();
  expect([1, 2].map(suggestion)).toEqual(['lesson: Rows and points', 'solve the daily puzzle']);

  const second = await menuOn(2).press('0').settle();
  expect(second.text).toContain('Puzzle of 2030-01-02');
  await second.press('x y').settle();
  expect([2, 3, 5].map(suggestion)).toEqual([
    'lesson: Rows and points',
    'solve the daily puzzle',
    'retry a mistake of yours',
  ]);

  await (await menuOn(5).click('Daily game').settle()).press('enter').settle();
  expect(suggestion(5)).toBe('finish the daily game');
  expect((await menuOn(5).press('enter').settle()).text).toContain('Game of 2030-01-05');
});
