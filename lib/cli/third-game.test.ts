import { PassThrough, Readable } from 'node:stream';
import { Context, gameFor, LineInput, Output } from '../app';
import { Simulator } from '../dev/simulator';
import { jsonFiles, readJson, scratch } from '../dev/testing/fixtures';
import { brain, nimProgram } from '../dev/testing/nim';
import { playLines } from '../line-mode/line-mode';
import { readLines } from '../line-mode/line-reader';
import { startGame } from '../play/start';
import { answer } from '../runner';
import { commandsOf } from './commands';
import { parseCommandLine } from './parser';

function onScreen(folder) {
  const simulator = new Simulator(nimProgram, { folder });
  simulator.brain = (question) => answer(brain, question);
  return simulator.openMenu();
}

async function byLines(folder, words, typed) {
  const thinker = { ask: async (question) => answer(brain, question) };
  const { surroundings, profile } = onScreen(folder).app.context;
  const context = new Context(nimProgram.game, undefined, { ...surroundings, thinker }, profile.files);
  const commands = commandsOf(nimProgram);
  const { args } = parseCommandLine(commands, words);
  const stdout = new PassThrough();
  const input = new LineInput(
    () => readLines(Readable.from([Buffer.from(typed)], { objectMode: false })),
    false,
    true,
  );
  const invocation = {
    context,
    args,
    input,
    output: new Output(context, { stdout, stderr: new PassThrough() }, true),
  };
  await playLines(invocation, startGame(context, gameFor(invocation)));
  return String(stdout.read())
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

test('a game that the rest of the code has never heard of is played by lines, saved, continued on screen and reviewed', async () => {
  const folder = scratch();
  const states = await byLines(folder, ['--sticks', '11', '--p2', 'perfect', '--first', '1'], '1\n7\nhint\n');
  expect(states).toMatchObject([
    { sticks: 11 },
    { sticks: 10 },
    { sticks: 8 },
    { error: 'Take 1 to 3 sticks' },
    { hint: '1' },
  ]);
  expect(jsonFiles(folder).map(readJson)).toMatchObject([
    { game: 'nim', setup: { sticks: 11 }, moves: ['1', '2'] },
  ]);

  const screen = onScreen(folder);
  expect(screen.text).toMatch(/Continue +Player 1 vs CPU \(perfect\), 2 moves/);
  expect(screen.press('2').text).toContain('[||||||||]');
  await (await screen.press('3').settle()).press('2').settle();
  expect(screen.text).toMatch(/Rematch[^]*CPU took the last/);
  expect((await screen.press('v').settle()).press('enter').text).toMatch(
    /1\. Player 1: 1[^]*Leave a multiple of four[^]*Better: 3/,
  );
});
