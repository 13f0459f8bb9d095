import fs from 'node:fs';
import path from 'node:path';
import { forza4Match, playing, xtetrisMatch } from '../dev/samples';
import { Simulator } from '../dev/simulator';
import { scratch } from '../dev/testing/fixtures';
import { forza4Program } from '../forza4/program';
import { SettingsStore } from '../storage';
import { xtetrisProgram } from '../xtetris/program';

const openSettings = (folder) => new Simulator(forza4Program, { folder }).openMenu().press('end enter 5');
const REBIND_UNDO = `up enter ${'down '.repeat(9)}enter`;

test('a change shows at once and is remembered by both games', async () => {
  const folder = scratch();
  const form = openSettings(folder).press('left down down down down enter').type('Zoë').press('enter');
  expect(form.text).toContain('Impostazioni');
  await form.written();
  expect(new Simulator(xtetrisProgram, { folder }).openMenu().press('1').text).toMatch(/Nome +█Zoë/);
});

test('a rebound key replaces the old one', async () => {
  const folder = scratch();
  await openSettings(folder).press(`${REBIND_UNDO} B`).written();
  const game = playing(forza4Program, { folder }, forza4Match('12'));
  expect(game.press('u').text).toContain('U does nothing here');
  await game.press('b').written();
  expect(game.text).toMatch(/Bruno to move[^]*B undo/);
});

test.each([
  ['enter', 'cannot be rebound'],
  ['space', 'pause'],
  ['4', 'columns and menus'],
  ['ctrl-s', 'cannot be rebound'],
])('binding undo to %s is refused', (key, reason) => {
  const simulator = openSettings(scratch()).press(`${REBIND_UNDO} ${key}`);
  expect(simulator.text).toMatch(new RegExp(`(used for: |Ctrl-S |Enter )${reason}`));
  expect(simulator.app.keymap.keys.undo).toBe('u');
});

test('every key can be rebound, even to W A S D, and Caps Lock changes nothing', async () => {
  const folder = scratch();
  const keys = new Simulator(xtetrisProgram, { folder }).openMenu().press('end enter 6 up enter');
  expect(keys.press('enter a down enter d down enter w down enter s').text).toContain(
    'S was taken from "piece S"',
  );
  await keys.press(`${'down '.repeat(8)}enter k`).written();
  const game = playing(xtetrisProgram, { folder }, xtetrisMatch([]));
  await game.press('K W w S A a D enter').written();
  expect(game.text).toContain('S 1 3');
});

test("two terminals keep each other's changes", async () => {
  const folder = scratch();
  const [left, right] = [openSettings(folder), openSettings(folder)];
  await Promise.all([left.press('down right').written(), right.press('down down right').written()]);
  expect(new SettingsStore(path.join(folder, 'settings.json')).current).toMatchObject({
    theme: 'high-contrast',
    animations: false,
  });
});

test('with the vi preset h j k l are arrows, and their capitals keep their meaning', async () => {
  const folder = scratch();
  await openSettings(folder).press('up up right').written();
  const game = await playing(xtetrisProgram, { folder }, xtetrisMatch([]))
    .press('L k k j h h l enter')
    .settle();
  expect(game.text).toContain('1 L 1 3');
  expect((await game.keys('H')).pending?.question).toMatchObject({ task: 'advise' });
});

test('starting a game leaves a broken settings file as it is', async () => {
  const folder = scratch();
  fs.writeFileSync(path.join(folder, 'settings.json'), '{"version": 2, "theme": pink}');
  const game = new Simulator(forza4Program, { folder }).openMenu().press('1 down enter');
  await game.written();
  expect(game.text).toContain('to move');
  expect(fs.readFileSync(path.join(folder, 'settings.json'), 'utf8')).toBe('{"version": 2, "theme": pink}');
});
