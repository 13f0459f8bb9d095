import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ANNA, CPU, forza4Match, playing } from '../dev/samples';
import { Simulator } from '../dev/simulator';
import { jsonFiles, readJson, scratch } from '../dev/testing/fixtures';
import { formatLegacy } from '../forza4/legacy/format';
import { forza4Program } from '../forza4/program';
import { formatDocument } from '../saves';
import { xtetrisProgram } from '../xtetris/program';

const menu = (folder = scratch(), program = forza4Program) => new Simulator(program, { folder }).openMenu();
const play = (folder, keys, ...match) =>
  playing(forza4Program, { folder }, forza4Match(...match))
    .press(keys)
    .written();
/** File times are coarser than the clock. */
const later = () => sleep(30);

describe('a new game', () => {
  test('starts at Enter from any row, but not at the Enter that follows a digit by habit', () => {
    const { text } = menu().press('1 enter').type('Ugo 2').press('tab').type('q?').press('enter');
    expect(text).toMatch(/[●○] Ugo 2[^]*[●○] q\?/);
  });

  test('takes an Enter that comes over a second after the digit', () => {
    expect(menu().press('1').wait(1001).press('enter').text).toContain('to move');
  });

  test('needs two different names', () => {
    expect(menu().press('1').type('Ugo').press('down').type('ugo ').press('enter').text).toContain(
      'must differ',
    );
  });

  test('has the level, starter and grid that were chosen', async () => {
    const folder = scratch();
    const game = menu(folder).press('3 left left down down left down right enter');
    await game.answer(() => 6);
    expect(jsonFiles(path.join(folder, 'data')).map(readJson)).toMatchObject([
      { setup: { board: '7x6', first: 2 }, players: [{ kind: 'human' }, { kind: 'hard' }], moves: ['7'] },
    ]);
  });

  test('remembers the last choices', async () => {
    const folder = scratch();
    await menu(folder, xtetrisProgram)
      .press('3 left left down')
      .type('Ugo')
      .press('down down right down right down right down right enter')
      .written();
    expect(menu(folder, xtetrisProgram).press('3').text).toMatch(
      /hard[^]*Ugo[^]*5 +short[^]*there is a clock[^]*1 min \+ 1 s[^]*first to 2/,
    );
  });

  test.each([
    ['', 'match: your rating, 1000', '1000'],
    ['right ', 'easy, about', 'easy'],
    ['backspace 1 2 3 4 ', 'rating 1234', '1234'],
  ])('against the CPU, after "%s", shows "%s" and plays it', async (keys, shown, kind) => {
    const folder = scratch();
    const form = menu(folder).press(`3 ${keys}down down left left`);
    expect(form.text).toContain(shown);
    await form.press('enter 1').written();
    expect(jsonFiles(path.join(folder, 'data')).map(readJson)[0].players[1].kind).toBe(kind);
  });

  test('refuses a rating that is off the scale', () => {
    expect(menu().press('3 3 9 down enter').text).toContain('give a number from 400 to');
  });

  test('takes a pasted name as text', async () => {
    expect(menu().press('1').paste('Ugo\r\nq3\x1b').press('enter enter').text).toMatch(/[●○] Ugo q3/);
  });

  test('needs a sensible stock', () => {
    const form = menu(scratch(), xtetrisProgram).press('2 down down down').type('0').press('enter');
    expect(form.text).toContain('a number from 1 to 999');
    expect(form.press('backspace').type('7').press('enter').text).toContain('sharing 14 of each piece');
  });
});

describe('continue', () => {
  const writeLegacy = (folder, name = 'save.txt') =>
    fs.writeFileSync(path.join(folder, name), formatLegacy(forza4Match('666')));

  test('opens the newest unfinished game, with its levels and its undo history', async () => {
    const folder = scratch();
    await play(folder, '1', '');
    await later();
    await playing(forza4Program, { folder }, forza4Match('2345', [ANNA, CPU]))
      .press('u')
      .settle();
    await later();
    await play(folder, '1', '121212');
    const game = menu(folder);
    expect(game.text).toContain('Anna vs CPU (hard), 2 moves');
    expect((await game.press('2 y').written()).text).toContain('CPU played column 5');
    expect(jsonFiles(folder)).toHaveLength(3);
  });

  test('prefers save.txt to an autosave, and never writes to it', async () => {
    const folder = scratch();
    writeLegacy(folder);
    await later();
    await menu(folder).press('2 1').written();
    expect(menu(folder).text).toMatch(/save.txt: Anna vs Bruno, 3 moves[^]*under More, All games/);
  });

  test('prefers a later save by hand, until a file is renamed to save.txt', async () => {
    const folder = scratch();
    writeLegacy(folder);
    writeLegacy(folder, 'savePar.txt');
    await later();
    await menu(folder).press('2 1 ctrl-s 2').written();
    expect(menu(folder).text).toMatch(/Continue +Anna vs Bruno, 5 moves/);
    await later();
    fs.renameSync(path.join(folder, 'savePar.txt'), path.join(folder, 'save.txt'));
    expect(menu(folder).text).toContain('save.txt: ');
  });

  test('opens the game as it is now, not as it was when the menu opened', async () => {
    const folder = scratch();
    await play(folder, '1', '');
    const idle = menu(folder);
    await menu(folder).press('2 2 3').written();
    expect(idle.press('2').text).toContain('Anna played column 3');
  });

  test('is not taken over by a date in the future', async () => {
    const folder = scratch();
    writeLegacy(folder);
    fs.utimesSync(path.join(folder, 'save.txt'), 4e9, 4e9);
    await later();
    await play(folder, '1 ctrl-s', '');
    const future = formatDocument(forza4Match('12345'), { savedAt: '2099-01-01T00:00:00Z' });
    fs.writeFileSync(path.join(folder, 'data/forza4/future.json'), future);
    expect(menu(folder).text).toMatch(/Continue +Anna vs Bruno, 1 move/);
  });

  test('tells of a damaged save, however old', async () => {
    const folder = scratch();
    await play(folder, '1', '');
    fs.writeFileSync(path.join(folder, 'data/forza4/old.json'), '{');
    fs.utimesSync(path.join(folder, 'data/forza4/old.json'), 0, 0);
    expect(menu(folder).text).toContain('old.json: ');
  });

  test('reports a damaged save.txt and offers the newest game instead', async () => {
    const folder = scratch();
    await play(folder, '1', '');
    fs.writeFileSync(path.join(folder, 'save.txt'), 'Player 1: \n7\n');
    expect(menu(folder).text).toMatch(/Anna vs Bruno, 1 move[^]*save.txt: line 2: expected 1 \| 2/);
  });
});

test('the list deletes a game only after asking', async () => {
  const folder = scratch();
  await play(folder, '1', '');
  const list = menu(folder).press('end enter 1 d enter');
  expect(jsonFiles(folder)).toHaveLength(1);
  expect((await list.press('d y').written()).press('escape escape 2').text).toContain(
    'No game to continue. Looked in ./save.txt and in ~/data/forza4',
  );
  expect(jsonFiles(folder)).toHaveLength(0);
});

test('the list does not delete a game that another terminal has played on in', async () => {
  const folder = scratch();
  await play(folder, '1', '');
  const list = menu(folder).press('end enter 1 d');
  await menu(folder).press('2 2').written();
  expect((await list.press('y').written()).text).toContain('it has just changed');
  expect(jsonFiles(folder)).toHaveLength(1);
});

test('the list shows results, can be filtered, and keeps the result of a game that it deletes', async () => {
  const folder = scratch();
  await play(folder, '1', '121212', [ANNA, CPU]);
  await play(folder, 'q 7 y', '12', [ANNA, CPU]);
  await play(folder, '1', '');
  const list = menu(folder).press('end enter 1');
  const results = () => list.text.match(/(Won|Lost|Unfinished) ·[\w ·]+\w/g)?.sort();
  expect(results()).toEqual(['Lost · hard · 2 moves', 'Unfinished · 1 move', 'Won · hard · 7 moves']);
  list.press('left');
  expect(results()).toEqual(['Lost · hard · 2 moves']);
  list.press('right f').type('WON hard').press('enter');
  expect(results()).toEqual(['Won · hard · 7 moves']);
  expect(list.press('d').text).toMatch(/stays[^]*statistics/);
  await list.press('y').written();
  expect(list.app.context.record.results.finished).toHaveLength(2);
});

test('the filter finds a name without its accents', async () => {
  const folder = scratch();
  await play(folder, '1', '', [{ ...ANNA, name: 'Niccolò' }, ANNA]);
  expect(menu(folder).press('end enter 1 f').type('niccolo').press('enter').text).toContain(
    'Niccolò vs Anna',
  );
});

test('three unaided wins suggest the next level', async () => {
  const folder = scratch();
  const win = async (id, assists = []) => {
    const game = playing(forza4Program, { folder }, { ...forza4Match('121212', [ANNA, CPU]), id, assists });
    return (await game.press('1').written()).wait(1000).text.replace(/\s+/g, ' ');
  };
  for (const text of [await win('a'), await win('b'), await win('c', ['hint'])])
    expect(text).not.toContain('ready for');
  expect(await win('d')).toContain('You are ready for perfect');
});
