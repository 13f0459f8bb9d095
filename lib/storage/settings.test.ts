import fs from 'node:fs';
import path from 'node:path';
import { fixturePath, readJson, scratch } from '../dev/testing/fixtures';
import { KEY_COMMANDS } from '../terminal';
import { SettingsStore } from './settings';
import { DEFAULTS } from './settings-file';

const GAME = { id: 'game', colorNames: ['game.I'], controls: { commands: { 'game.I': {} } } };

function stored(content) {
  const file = path.join(scratch(), 'settings.json');
  fs.writeFileSync(file, content);
  return { file, store: new SettingsStore(file, GAME), source: () => fs.readFileSync(file, 'utf8') };
}

test.each(['v1', 'v2'])('the settings of %s open whole', (release) => {
  const file = fixturePath(`${release}/settings.json`);
  const { current, notice } = new SettingsStore(file);
  expect(notice).toBeUndefined();
  expect({ ...current, version: expect.any(Number) }).toEqual({ ...DEFAULTS, ...readJson(file) });
});

test('the schema takes a key for every command', () => {
  const keys = Object.fromEntries(
    KEY_COMMANDS.map((command, index) => [command, String.fromCharCode(0x4e00 + index)]),
  );
  expect(stored(JSON.stringify({ version: 2, keys })).store.current.keys).toEqual(keys);
});

test('letter case, comments, trailing commas and short colours are no errors', () => {
  const { store } = stored(`\ufeff// mine\r
    { "Theme": " High-Contrast", "GHOST": False, /* off */ "names": ["TRUE", "Zoë",],
      "colors": { "Accent": "#F80", "GAME.i": "#00C0c0", "other.I": "#000" },
      "Keys": { "playon": "B", "drop": "Space", "game.i": "A" }, }`);
  expect(store.notice).toBeUndefined();
  expect(store.current).toEqual({
    ...DEFAULTS,
    theme: 'high-contrast',
    ghost: false,
    names: ['TRUE', 'Zoë'],
    colors: { accent: '#ff8800', 'game.I': '#00c0c0', 'other.I': '#000000' },
    keys: { playOn: 'b', drop: 'space', 'game.I': 'a' },
  });
});

test.each([
  ['"theme": "pink"', 'field "theme" must be', {}],
  ['"theme": pink', 'line 1: field "theme" is not valid', {}],
  ['"mouse": "no"', '"mouse" must be of type boolean', {}],
  ['"volume": 3', '"volume" is unknown', {}],
  ['"__proto__": {"mouse": false}', '"__proto__" is unknown', {}],
  ['"version": "two"', '"version" must be', {}],
  ['"colors": []', '"colors" must be of type object', {}],
  [
    '"colors": {"good": "green", "bad": "#f00"}',
    '"colors.good" is not valid',
    { colors: { bad: '#ff0000' } },
  ],
  ['"colors": {"acent": "#000", "bad": "#f00"}', '"colors.acent" is unknown', { colors: { bad: '#ff0000' } }],
  ['"keys": {"game.Q": "a", "undo": "b"}', '"keys.game.Q" is unknown', { keys: { undo: 'b' } }],
  ['"keys": {"undo": "y", "redo": "Y"}', 'keys.redo: Y is already used', { keys: { undo: 'y' } }],
  ['"keys": {"hint": "4", "undo": "b"}', 'keys.hint: 4 is already used', { keys: { undo: 'b' } }],
  ['"keys": {"hint": null, "undo": "b"}', '"keys.hint" must be', { keys: { undo: 'b' } }],
  ['"names": [7, "Ugo"]', '"names[0]" must be', { names: ['', 'Ugo'] }],
  ['"names": ["A", "B", "C"]', '"names" must be a list of 2', { names: ['A', 'B'] }],
  ['"forms": {"a": "x", "b": {"p1": "easy"}}', '"forms.a" must be', { forms: { b: { p1: 'easy' } } }],
])('%s costs only that value, and the notice names it', (bad, cause, kept) => {
  const { store } = stored(`{"language": "it", ${bad}, "bell": false}`);
  expect(store.notice?.en).toContain(cause);
  expect(store.current).toEqual({ ...DEFAULTS, language: 'it', bell: false, ...kept });
});

test('an empty file is the defaults', () => {
  expect(stored('\n').store).toMatchObject({ current: DEFAULTS, notice: undefined });
});

test('a change leaves the comments and the other values as they were written', async () => {
  const { store, source } = stored(
    '{\n  // mine\n  "version": 1,\n  "Ghost": TRUE, // shadow\n  "theme": "pink",\n}\n',
  );
  await store.change(() => ({ ghost: false, bell: false }));
  expect(source()).toBe(
    '{\n  // mine\n  "version": 3,\n  "Ghost": false, // shadow\n  "theme": "pink",\n  "bell": false,\n}\n',
  );
  expect(store.current).toEqual({ ...DEFAULTS, ghost: false, bell: false });
});

test.each([
  ['{"version": 4, "bell": false}', 'upgrade', {}],
  ['not json', 'the JSON is broken', {}],
  ['{"bell": false,\n"mou', 'line 2', { bell: false }],
])(
  'the broken file %j gives a notice, and is kept when a change replaces it',
  async (content, cause, kept) => {
    const { file, store, source } = stored(content);
    expect(store.notice?.en).toContain(cause);
    await store.remember(() => ({ mouse: false }));
    expect(source()).toBe(content);
    await store.change(() => ({ ghost: false }));
    expect(fs.readFileSync(`${file}.bak`, 'utf8')).toBe(content);
    expect([new SettingsStore(file).current, store.notice]).toEqual([
      { ...DEFAULTS, ...kept, ghost: false },
      undefined,
    ]);
  },
);
