import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ANNA, CPU, forza4Match, playing } from '../../dev/samples';
import { Simulator } from '../../dev/simulator';
import { jsonFiles, readJson, scratch } from '../../dev/testing/fixtures';
import { formatLegacy } from '../../forza4/legacy/format';
import { forza4Product } from '../forza4/product';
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
    expect(jsonFiles(folder).map(readJson)).toMatchObject([
      { setup: { board: '7x6', first: 2 }, players: [{ kind: 'human' }, { kind: 'hard' }], moves: ['7'] },
    ]);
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
    expect(menu(folder).text).toMatch(/save.txt: Anna vs Bruno, 3 moves[^]*under Unfinished games/);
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
  const list = menu(folder).press('5 d enter');
  expect(jsonFiles(folder)).toHaveLength(1);
  expect(list.press('d 2 escape').text).toContain(
    'No game to continue. Looked in ./save.txt and in ~/data/forza4',
  );
  expect(jsonFiles(folder)).toHaveLength(0);
});

test('taking over a game against the CPU keeps the seats', () => {
  const folder = scratch();
  play(folder, '2', '1212123', [CPU, ANNA]);
  expect(menu(folder).press('6 down enter enter').pending?.question).toMatchObject({
    level: 'hard',
    played: 0,
  });
});

test('a finished game plays by itself, and taking over leaves it as it was', () => {
  const folder = scratch();
  play(folder, '1', '121212');
  const replay = menu(folder).press('6 down enter space').wait(10_000);
  expect(replay.text).toContain('Move 7 of 7');
  replay.press('left left enter 1');
  expect(
    jsonFiles(folder)
      .map((file) => readJson(file).moves.join(''))
      .sort(),
  ).toEqual(['121211', '1212121']);
});
