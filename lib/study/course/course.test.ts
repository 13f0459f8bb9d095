import { Simulator } from '../../dev/simulator';
import { run } from '../../dev/testing/commands';
import { scratch } from '../../dev/testing/fixtures';
import { brain } from '../../forza4/brain';
import { forza4Program } from '../../forza4/program';
import { xtetrisProgram } from '../../xtetris/program';
import { LessonScene } from './lesson-scene';

const { game } = forza4Program;
const [first, second] = game.course(game.setupOf({}, 0));
const answers = first.exercises.map((id) => brain.solution(game.puzzles.parseId(id), [])[0] + 1);

test('a new player is led through the first lesson by mouse, and is then offered the second', async () => {
  const player = new Simulator(forza4Program, { folder: scratch() }).openMenu();
  const click = (words) => player.wait(600).click(words).settle();
  expect(player.text).toContain('Press 0 for the first lesson');
  await click('Course');
  await click(first.title.en);
  expect((await click('Players')).text).toMatch(/Page 2 of|← previous/);
  while (!player.text.includes('Exercise 1 of')) await click('Enter');
  expect((await player.press(`${1 + (answers[0] % 6)}`).settle()).text).toMatch(
    /Not this one[^]*could have won/,
  );
  for (const column of answers) {
    await player.press(`${column}`).settle();
    await click('N next');
  }
  expect(player.text).toMatch(new RegExp(`1 of \\d+ done[^]*► +2 +${second.title.en}[^]*Lesson done`));
  expect(player.press('escape').text).toContain(`lesson: ${second.title.en}`);
  expect(player.app.context.record.puzzles.progress).toMatchObject({ tried: 0, rating: 800 });
});

test('a page plays its moves one by one, and the list keeps the grid that was chosen', async () => {
  const folder = scratch();
  const open = () => new Simulator(forza4Program, { folder }).openMenu().click('Course').wait(1001);
  const player = await open().press('right enter').written();
  const frames = [0, 2000, 10_000].map((milliseconds) => player.wait(milliseconds).text);
  expect(new Set(frames).size).toBe(3);
  expect(player.press('e').text).toBe(frames[0]);
  expect(open().text).toContain('7 wide, 6 high');
});

test.each([
  [forza4Program, 'en', {}],
  [forza4Program, 'it', { board: '7x6' }],
  [xtetrisProgram, 'it', {}],
])('every word of every page of $game.id can be read at 80x24', (program, language, flags) => {
  const player = new Simulator(program, { folder: scratch(), language });
  for (const lesson of program.game.course(program.game.setupOf(flags, 0))) {
    player.app.handle(() => player.app.go(new LessonScene(player.app, lesson, flags)));
    lesson.slides.forEach(({ text }, index) => {
      let seen = '';
      for (; new RegExp(`(Page|Pagina) ${index + 1} `).test(player.text); player.press('enter'))
        seen += player.text;
      expect(text[language].split(/[ -]/).filter((word) => !seen.includes(word))).toEqual([]);
    });
  }
});

test('line mode teaches a lesson as text, and poses its exercises in turn', () => {
  const { stdout } = run(`forza4 learn ${first.id}`, { input: `${answers.join('\n')}\n` });
  for (const { text } of first.slides) expect(stdout).toContain(text.en);
  expect(stdout).toMatch(/Exercise 1 of[^]*Solved![^]*Exercise 2 of[^]*Lesson done!\n$/);
  expect(run('forza4 learn nothing')).toMatchObject({ status: 2, stderr: expect.stringContaining(first.id) });
});
