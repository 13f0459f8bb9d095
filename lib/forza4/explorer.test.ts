import fs from 'node:fs';
import path from 'node:path';
import { range, Refusal, seededRandom, t } from '../basics';
import { ANNA, BRUNO, CPU, forza4Match, playing } from '../dev/samples';
import { Simulator } from '../dev/simulator';
import { run } from '../dev/testing/commands';
import { scratch } from '../dev/testing/fixtures';
import { Visitor } from '../dev/testing/visitor';
import { stateOf } from '../game';
import { boardScene } from '../study';
import { explorer } from './explorer';
import { forza4Program } from './program';
import { formatMove, play, playDigits, positionKey } from './rules';

const finished = (digits, players, more = {}) => ({ ...forza4Match(digits, players), ...more });
/** Green wins both, in column 1 or 6 and then across. */
const GAMES = [
  finished('1213141', [ANNA, CPU]),
  finished('6465636', [CPU, ANNA]),
  finished('1312141', [ANNA, CPU], { assists: ['position'] }),
  finished('1214131', [ANNA, BRUNO]),
  forza4Match('1213141', [ANNA, CPU], '7x6'),
].map((match, index) => ({ ...match, id: `g${index}` }));

function opened(screen, digits) {
  screen.app.handle(() => screen.app.go(boardScene(screen.app, forza4Match(digits))));
  return screen;
}

function withGames(conditions = {}) {
  const screen = new Simulator(forza4Program, { folder: scratch(), ...conditions });
  for (const match of GAMES) screen.app.context.noteEnd(match);
  return screen;
}

test('a game goes on from a position exactly if it has the same key there', () => {
  const random = seededRandom(1);
  const opening = () => range(5).map(() => formatMove(1 + Math.floor(random() * 4)));
  let found = 0;
  for (let tries = 0; tries < 3000; tries++) {
    const [written, state] = [opening(), playDigits('6x7', opening().slice(0, 4).join(''))];
    const moves = explorer.movesFrom(state, state, written);
    const keyAfter = (count) => positionKey(playDigits('6x7', written.slice(0, count).join('')));
    expect(moves.length > 0).toBe(keyAfter(4) === positionKey(state));
    for (const move of moves) expect(positionKey(play(state, move))).toBe(keyAfter(5));
    found += moves.length;
  }
  expect(found).toBeGreaterThan(20);
});

test("counts the player's own games on that grid from their side, in any order and in a mirror", async () => {
  const { text } = await opened(withGames(), '13121').settle();
  expect(text.match(/\d+-\d+-\d+/g)).toEqual(['1-0-1']);
  expect(text).toMatch(/4 loss 1 +<?\d+% +1-0-1/);
  expect(text).toMatch(/People rated \d+: model's/);
});

test('counts a game that only its save knows', async () => {
  const folder = scratch();
  const game = await playing(forza4Program, { folder }, forza4Match('121314', [ANNA, CPU])).keys('1');
  fs.rmSync(path.join(game.app.context.library.folder, 'results.jsonl'));
  const { text } = await opened(new Simulator(forza4Program, { folder }), '12').settle();
  expect(text).toMatch(/1 .*% +1-0-0/);
});

test('a click on a row plays it, and a tap aims first', async () => {
  const screen = await opened(withGames({ size: { width: 40, height: 24 } }), '').settle();
  expect(screen.tap('2 win 21').text).toMatch(/►2 win 21[^]*Tap again/);
  expect((await screen.tap('2 win 21').settle()).text).toMatch(/Best play: 3 /);
  await screen.wait(600).click('1 loss').settle();
  expect(screen.press('p').text).toContain('--moves 21');
});

test('shows the shares while the results are searched for, and says that it is working', async () => {
  const screen = opened(withGames(), '3434252516');
  await screen.answer();
  expect(screen.wait(400).text).toMatch(/1 … +<?\d+%[^]*Looking for the best play/);
  expect(screen.press('right').text).toContain('►4 …');
});

test('shows nothing where a club denies help', async () => {
  const denied = positionKey(stateOf(forza4Match('34')));
  function checkHelp(keys) {
    if (keys.includes(denied)) throw new Refusal(t('No help now', ''));
  }
  const member = new Visitor(forza4Program, undefined, { visitor: { mostSaves: 9, checkHelp } });
  const screen = await opened(member.screen(), '3').settle();
  expect(screen.text).toMatch(/\d%/);
  expect((await screen.press('4').settle()).text).toContain('No help now');
  expect(screen.text).not.toMatch(/\d%/);
  await expect(member.run('explore --moves 43')).rejects.toThrow('No help now');
});

test('the shares alone take the rating from an unfinished game', async () => {
  const game = playing(forza4Program, { folder: scratch() }, forza4Match('34', [ANNA, CPU]));
  await (await game.keys('3 1000ms')).answer(() => 3);
  await opened(game, '3434').answer();
  expect(game.text).toContain('an unfinished game of yours');
});

test('the command gives the same figures', () => {
  const rows = run('forza4 explore --moves 334 --json').objects();
  expect(rows.map(({ result }) => result)).toEqual(['loss', 'draw', 'loss', 'loss', 'draw', 'loss']);
  const [{ likely }] = run('forza4 solve --likely 1000 --json', { input: '334' }).objects();
  expect(rows.map((row) => row.likely)).toEqual(likely);
  expect(run('forza4 explore').stdout).toMatch(/model's estimate[^]*Column 2: win in 21; \d+% of people/);
  expect(run('forza4 explore --moves 1213141')).toMatchObject({ status: 1, stdout: '' });
});
