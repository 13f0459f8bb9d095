import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ANNA, CPU, forza4Match, playing } from '../dev/samples';
import { Simulator } from '../dev/simulator';
import { jsonFiles, readJson, scratch } from '../dev/testing/fixtures';
import { formatLegacy } from '../forza4/legacy/format';
import { forza4Product } from '../forza4/product';
import { formatDocument } from '../saves/document';
import { xtetrisProduct } from '../xtetris/product';

const menu = (folder = scratch(), product = forza4Product) => new Simulator(product, { folder }).openMenu();
const play = (folder, keys, ...match) =>
  playing(forza4Product, { folder }, forza4Match(...match)).press(keys);
/** File times are coarser than the clock. */
const later = () => sleep(30);

describe('a new game', () => {
  test("takes the original's keystrokes: 1, Enter, a name, Enter, a name, Enter", () => {
    const { text } = menu().press('1 enter').type('Ugo 2').press('enter').type('q?').press('enter');
    expect(text).toMatch(/[●○] Ugo 2[^]*[●○] q\?/);
  });

  test('takes an Enter that comes over a second after the digit', () => {
    expect(menu().press('1').wait(1001).press('enter').text).toContain('► Name of player 2');
  });

  test('needs two different names', () => {
    expect(menu().press('1').type('Ugo').press('enter').type('ugo ').press('enter').text).toContain(
      'must differ',
    );
  });

  test('has the level, starter and grid that were chosen', async () => {
    const folder = scratch();
    const game = menu(folder).press('3 right down down left down right enter');
    await game.answer(() => 6);
    expect(jsonFiles(path.join(folder, 'data')).map(readJson)).toMatchObject([
      { setup: { board: '7x6', first: 2 }, players: [{ kind: 'human' }, { kind: 'hard' }], moves: ['7'] },
    ]);
  });

  test('remembers the last choices', () => {
    const folder = scratch();
    menu(folder, xtetrisProduct)
      .press('3 right down')
      .type('Ugo')
      .press('down down left down right down right enter');
    expect(menu(folder, xtetrisProduct).press('3').text).toMatch(
      /hard[^]*Ugo[^]*5 +quick[^]*a fair game[^]*first to 2/,
    );
  });

  test('takes a pasted name as text', () => {
    expect(menu().press('1').paste('Ugo\r\nq3\x1b').press('enter enter').text).toMatch(/[●○] Ugo q3/);
  });

  test('needs a sensible stock', () => {
    const form = menu(scratch(), xtetrisProduct).press('2 down down down').type('0').press('enter');
    expect(form.text).toContain('a number from 1 to 999');
    expect(form.press('backspace').type('7').press('enter').text).toContain('sharing 14 of each piece');
  });
});

describe('continue', () => {
  const writeLegacy = (folder, name = 'save.txt') =>
    fs.writeFileSync(path.join(folder, name), formatLegacy(forza4Match('666')));

  test('opens the newest unfinished game, with its levels and its undo history', async () => {
    const folder = scratch();
    play(folder, '1', '');
    await later();
    play(folder, 'u', '2345', [ANNA, CPU]);
    await later();
    play(folder, '1', '121212');
    const game = menu(folder);
    expect(game.text).toContain('Anna vs CPU (hard), 2 moves');
    expect(game.press('2 y').text).toContain('CPU played 5');
    expect(jsonFiles(folder)).toHaveLength(3);
  });

  test('prefers save.txt to an autosave, and never writes to it', async () => {
    const folder = scratch();
    writeLegacy(folder);
    await later();
    menu(folder).press('2 1');
    expect(menu(folder).text).toMatch(/save.txt: Anna vs Bruno, 3 moves[^]*under More, All games/);
  });

  test('prefers a later save by hand, until a file is renamed to save.txt', async () => {
    const folder = scratch();
    writeLegacy(folder);
    writeLegacy(folder, 'savePar.txt');
    await later();
    menu(folder).press('2 1 ctrl-s 2');
    expect(menu(folder).text).toMatch(/Continue +Anna vs Bruno, 5 moves/);
    await later();
    fs.renameSync(path.join(folder, 'savePar.txt'), path.join(folder, 'save.txt'));
    expect(menu(folder).text).toContain('save.txt: ');
  });

  test('opens the game as it is now, not as it was when the menu opened', () => {
    const folder = scratch();
    play(folder, '1', '');
    const idle = menu(folder);
    menu(folder).press('2 2 3');
    expect(idle.press('2').text).toContain('Anna played 3');
  });

  test('is not taken over by a date in the future', async () => {
    const folder = scratch();
    writeLegacy(folder);
    fs.utimesSync(path.join(folder, 'save.txt'), 4e9, 4e9);
    await later();
    play(folder, '1 ctrl-s', '');
    const future = formatDocument(forza4Match('12345'), { savedAt: '2099-01-01T00:00:00Z' });
    fs.writeFileSync(path.join(folder, 'data/forza4/future.json'), future);
    expect(menu(folder).text).toMatch(/Continue +Anna vs Bruno, 1 move/);
  });

  test('tells of a damaged save, however old', () => {
    const folder = scratch();
    play(folder, '1', '');
    fs.writeFileSync(path.join(folder, 'data/forza4/old.json'), '{');
    fs.utimesSync(path.join(folder, 'data/forza4/old.json'), 0, 0);
    expect(menu(folder).text).toContain('old.json: ');
  });

  test('reports a damaged save.txt and offers the newest game instead', () => {
    const folder = scratch();
    play(folder, '1', '');
    fs.writeFileSync(path.join(folder, 'save.txt'), 'Player 1: \n7\n');
    expect(menu(folder).text).toMatch(/Anna vs Bruno, 1 move[^]*save.txt: line 2: expected 1 \| 2/);
  });
});

test('the list deletes a game only after asking', () => {
  const folder = scratch();
  play(folder, '1', '');
  const list = menu(folder).press('end enter 1 d enter');
  expect(jsonFiles(folder)).toHaveLength(1);
  expect(list.press('d 2 escape escape').text).toContain(
    'No game to continue. Looked in ./save.txt and in ~/data/forza4',
  );
  expect(jsonFiles(folder)).toHaveLength(0);
});

test('the list does not delete a game that another terminal has played on in', () => {
  const folder = scratch();
  play(folder, '1', '');
  const list = menu(folder).press('end enter 1 d');
  menu(folder).press('2 2');
  expect(list.press('2').text).toContain('it has just changed');
  expect(jsonFiles(folder)).toHaveLength(1);
});

test('the list shows results, can be filtered, and says what a deletion takes along', () => {
  const folder = scratch();
  play(folder, '1', '121212', [ANNA, CPU]);
  play(folder, 'q 7 2', '12', [ANNA, CPU]);
  play(folder, '1', '');
  const list = menu(folder).press('end enter 1');
  const results = () => list.text.match(/(Won|Lost|Unfinished) ·[\w ·]+\w/g)?.sort();
  expect(results()).toEqual(['Lost · hard · 2 moves', 'Unfinished · 1 move', 'Won · hard · 7 moves']);
  list.press('left');
  expect(results()).toEqual(['Lost · hard · 2 moves']);
  list.press('right f').type('WON hard').press('enter');
  expect(results()).toEqual(['Won · hard · 7 moves']);
  expect(list.press('d').text).toMatch(/leaves[^]*statistics/);
});

test('three unaided wins suggest the next level', () => {
  const folder = scratch();
  const win = (keys) => play(folder, keys, '121212', [ANNA, CPU]).wait(1000);
  for (const keys of ['1', '1', 'h 1']) expect(win(keys).text).not.toContain('ready for');
  expect(win('1').text).toContain('You are ready for perfect');
  expect(menu(folder).text).toMatch(/Player vs CPU +You are ready for perfect/);
});
