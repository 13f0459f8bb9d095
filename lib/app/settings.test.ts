import fs from 'node:fs';
import path from 'node:path';
import { forza4Match, playing, xtetrisMatch } from '../dev/samples';
import { Simulator } from '../dev/simulator';
import { fixturePath, scratch } from '../dev/testing/fixtures';
import { forza4Product } from './forza4/product';
import { SettingsStore } from './settings';
import { xtetrisProduct } from './xtetris/product';

const openSettings = (folder) => new Simulator(forza4Product, { folder }).openMenu().press('7');
const REBIND_UNDO = 'up enter down down down down down enter';

test('version 1 of the settings opens whole', () => {
  expect(new SettingsStore(fixturePath('v1/settings.json')).current).toMatchObject({
    language: 'it',
    theme: 'color-blind',
    animations: false,
    ghost: false,
    names: ['Zoë', ''],
    preset: 'vi',
    keys: { undo: 'b', left: 'a', redo: 'y' },
  });
});

test('a change shows at once and is remembered by both games', () => {
  const folder = scratch();
  expect(openSettings(folder).press('left down down down down').type('Zoë').text).toContain('Impostazioni');
  expect(new Simulator(xtetrisProduct, { folder }).openMenu().press('1').text).toMatch(/Nome +█Zoë/);
});

test('a rebound key replaces the old one', () => {
  const folder = scratch();
  openSettings(folder).press(`${REBIND_UNDO} B`);
  const game = playing(forza4Product, { folder }, forza4Match('12'));
  expect(game.press('u').text).toContain('U does nothing here');
  expect(game.press('b').text).toMatch(/Bruno to move[^]*B undo/);
});

test.each([
  ['y', 'redo'],
  ['enter', 'drop'],
  ['4', 'columns and menus'],
  ['t', 'a piece'],
  ['+', 'pause and speed'],
  ['ctrl-s', 'cannot be rebound'],
])('binding undo to %s is refused', (key, reason) => {
  const simulator = openSettings(scratch()).press(`${REBIND_UNDO} ${key}`);
  expect(simulator.text).toMatch(new RegExp(`(used for: |Ctrl-S )${reason}`));
  expect(simulator.shell.context.settings.current.keys.undo).toBe('u');
});

test('with the vi preset h j k l are arrows, and their capitals keep their meaning', async () => {
  const folder = scratch();
  openSettings(folder).press('up up right');
  const game = await playing(xtetrisProduct, { folder }, xtetrisMatch([]))
    .press('L k k j h h l enter')
    .settle();
  expect(game.text).toContain('Anna played L 1 3');
  expect(game.press('H').pending?.question).toMatchObject({ level: undefined });
});

test.each([
  ['{"version": 1, "theme": "pink"}', 'field "theme" must be'],
  ['{"version": 1, "keys": {"undo": "y"}}', 'Y is already used'],
  ['{"version": 2}', 'upgrade'],
  ['not json', 'the JSON is broken'],
])('the damaged file %s gives a notice and the defaults, and is kept', (content, cause) => {
  const file = path.join(scratch(), 'settings.json');
  fs.writeFileSync(file, content);
  const store = new SettingsStore(file);
  expect(store.notice?.en).toContain(cause);
  expect(store.current).toMatchObject({ theme: 'classic', keys: { undo: 'u' } });
  store.change({ ghost: false });
  expect(fs.readFileSync(`${file}.bak`, 'utf8')).toBe(content);
  expect(new SettingsStore(file).current.ghost).toBe(false);
});
