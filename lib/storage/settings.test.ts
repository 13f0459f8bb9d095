import fs from 'node:fs';
import path from 'node:path';
import { forza4Match, playing, xtetrisMatch } from '../dev/samples';
import { Simulator } from '../dev/simulator';
import { fixturePath, scratch } from '../dev/testing/fixtures';
import { forza4Product } from '../forza4/product';
import { KEY_COMMANDS } from '../terminal/widgets/keymap';
import { SettingsStore } from './settings';
import { xtetrisProduct } from '../xtetris/product';

const openSettings = (folder) => new Simulator(forza4Product, { folder }).openMenu().press('end enter 5');
const REBIND_UNDO = `up enter ${'down '.repeat(9)}enter`;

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
  expect(openSettings(folder).press('left down down down down').type('Zoë').wait(1000).text).toContain(
    'Impostazioni',
  );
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
  ['enter', 'cannot be rebound'],
  ['space', 'pause'],
  ['4', 'columns and menus'],
  ['ctrl-s', 'cannot be rebound'],
])('binding undo to %s is refused', (key, reason) => {
  const simulator = openSettings(scratch()).press(`${REBIND_UNDO} ${key}`);
  expect(simulator.text).toMatch(new RegExp(`(used for: |Ctrl-S |Enter )${reason}`));
  expect(simulator.app.keymap.keys.undo).toBe('u');
});

test('every key can be rebound, even to W A S D, and Caps Lock changes nothing', () => {
  const folder = scratch();
  const keys = new Simulator(xtetrisProduct, { folder }).openMenu().press('end enter 6 up enter');
  expect(keys.press('enter a down enter d down enter w down enter s').text).toContain(
    'S was taken from "piece S"',
  );
  keys.press(`${'down '.repeat(8)}enter k`);
  expect(playing(xtetrisProduct, { folder }, xtetrisMatch([])).press('K W w S A a D enter').text).toContain(
    'S 1 3',
  );
});

test("two terminals keep each other's changes", () => {
  const folder = scratch();
  const [left, right] = [openSettings(folder), openSettings(folder)];
  left.press('down right');
  right.press('down down right');
  expect(new SettingsStore(path.join(folder, 'settings.json')).current).toMatchObject({
    theme: 'high-contrast',
    animations: false,
  });
});

test('a name is stored when the typing stops, not at each letter', () => {
  const folder = scratch();
  const form = openSettings(folder).press('down down down down').type('Ugo');
  expect(fs.readdirSync(folder)).toEqual([]);
  form.press('ctrl-c');
  expect(new SettingsStore(path.join(folder, 'settings.json')).current.names).toEqual(['Ugo', '']);
});

test('the schema takes a key for every command', () => {
  const file = path.join(scratch(), 'settings.json');
  const keys = Object.fromEntries(
    KEY_COMMANDS.map((command, index) => [command, String.fromCharCode(0x430 + index)]),
  );
  fs.writeFileSync(file, JSON.stringify({ version: 2, keys }));
  expect(new SettingsStore(file).current.keys).toEqual(keys);
});

test('with the vi preset h j k l are arrows, and their capitals keep their meaning', async () => {
  const folder = scratch();
  openSettings(folder).press('up up right');
  const game = await playing(xtetrisProduct, { folder }, xtetrisMatch([]))
    .press('L k k j h h l enter')
    .settle();
  expect(game.text).toContain('1 L 1 3');
  expect(game.press('H').pending?.question).toMatchObject({ task: 'advise' });
});

test.each([
  ['{"version": 1, "theme": "pink"}', 'field "theme" must be'],
  ['{"version": 1, "keys": {"undo": "y", "redo": "Y"}}', 'Y is already used'],
  ['{"version": 3}', 'upgrade'],
  ['not json', 'the JSON is broken'],
])('the damaged file %s gives a notice and the defaults, and is kept', (content, cause) => {
  const file = path.join(scratch(), 'settings.json');
  fs.writeFileSync(file, content);
  const store = new SettingsStore(file);
  expect(store.notice?.en).toContain(cause);
  expect(store.current).toMatchObject({ theme: 'classic', keys: {} });
  store.change(() => ({ ghost: false }));
  expect(fs.readFileSync(`${file}.bak`, 'utf8')).toBe(content);
  expect(new SettingsStore(file).current.ghost).toBe(false);
});

test.each([
  [
    {
      colors: { accent: '#000000', 'xtetris.I': '#000000', 'forza4.other': '#000000' },
      keys: { 'xtetris.I': 'a' },
    },
    undefined,
  ],
  [{ colors: { acent: '#000000' } }, 'acent'],
  [{ colors: { 'xtetris.Q': '#000000' } }, 'xtetris.Q'],
  [{ keys: { 'xtetris.i': 'a' } }, 'xtetris.i'],
])('among %j the name that does not exist is %s', (settings, name) => {
  const folder = scratch();
  fs.writeFileSync(path.join(folder, 'settings.json'), JSON.stringify({ version: 2, ...settings }));
  expect(new Simulator(xtetrisProduct, { folder }).app.settingsNotice?.en.split(': ')[1]).toBe(name);
});

test('starting a game leaves a damaged settings file as it is', () => {
  const folder = scratch();
  fs.writeFileSync(path.join(folder, 'settings.json'), '{"version": 2, "theme": "pink"}');
  expect(new Simulator(forza4Product, { folder }).openMenu().press('1 down enter').text).toContain('to move');
  expect(fs.readFileSync(path.join(folder, 'settings.json'), 'utf8')).toContain('pink');
});
