import { ANNA, BRUNO, forza4Match, playing, xtetrisMatch } from '../dev/samples';
import { scratch } from '../dev/testing/fixtures';
import { forza4Program } from '../forza4/program';
import { xtetrisProgram } from '../xtetris/program';

const phone = () => ({ folder: scratch(), size: { width: 40, height: 24 }, depth: 'none' as const });
const forza4 = (moves = '') => playing(forza4Program, phone(), forza4Match(moves));
const xtetris = () => playing(xtetrisProgram, phone(), xtetrisMatch([], [ANNA, BRUNO]));

async function movesOf(player) {
  const { app } = await player.settle();
  return app.top.board.match.moves.slice(0, app.top.board.match.played).map(app.game.formatMove);
}

test('a tap on a column aims, and a second one plays', async () => {
  const player = forza4().tap('─ 2 ─').tap('─ 5 ─');
  expect([await movesOf(player), player.text]).toEqual([[], expect.stringContaining('Tap again')]);
  expect(await movesOf(player.tap('─ 5 ─'))).toEqual(['5']);
});

test.each(['─ 3 ─', 'drop'])(
  'one tap on "%s" does not play the move that the cursor rests on',
  async (words) => {
    const player = forza4();
    expect(await movesOf(player.tap(words))).toEqual([]);
    expect(await movesOf(player.tap(words))).toEqual(['3']);
    expect(await movesOf(player.tap(words))).toEqual(['3']);
  },
);

test('a finger that trembles plays nothing, and a quick second tap does', async () => {
  const player = forza4().mouse('click', 3, 10).wait(100).mouse('click', 3, 10);
  await player.written();
  expect(player.text).toContain('Tap again');
  expect(await movesOf(player.wait(200).mouse('click', 3, 10))).toEqual(['1']);
});

test('a mouse plays with one click', async () => {
  expect(await movesOf(forza4().click('─ 2 ─'))).toEqual(['2']);
});

test('a piece is chosen, turned, moved and dropped by taps, and none on the field drops it', async () => {
  const player = xtetris().tap('L 40').tap('L 40').tap('↓').tap('↑').tap('↑');
  player.tap('2─3').tap('2─3');
  expect(await movesOf(player)).toEqual([]);
  expect(await movesOf(player.tap('→').tap('drop'))).toEqual(['L 2 2']);
});

test('a key that the foot of the screen has no room for is tapped in the help', async () => {
  const player = await forza4('12').tap('undo').settle();
  expect(await movesOf(player)).toEqual(['1']);
  expect(await movesOf(player.tap('? help').tap('redo'))).toEqual(['1', '2']);
});

test('a screen with a line to copy can be left by a tap', async () => {
  const player = await forza4('1212121').settle();
  await player.tap('Review').settle();
  player.resize(100, 24).tap('? help').tap('position');
  expect([player.text, player.reportsMouse]).toEqual([expect.stringContaining('to pass on'), true]);
  expect(player.press('1').reportsMouse).toBe(false);
});
