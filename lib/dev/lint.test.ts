import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { scratch } from './testing/fixtures';

const ROOT = path.join(__dirname, '../..');
const CONFIGURATION = ['package.json', 'eslint.config.js', '.dependency-cruiser.js', 'lib/dev/layers.js'];

/** Files of lib/, each with what it holds and the one rule that it breaks, if any. */
const IMPORTS = [
  ['basics/sound.ts', 'export const one = 1;'],
  ['saves/slot.ts', "import 'node:fs'; import '../basics/sound';"],
  ['forza4/solver/reads.ts', "import 'node:fs';"],
  ['forza4/commands/solve.ts', "import '../../saves/slot';"],
  ['game/bare.ts', "import fs from 'fs'; fs.rmSync('');", 'pure'],
  ['game/late.ts', "void import('node:fs');", 'pure'],
  ['game/library.ts', "import 'write-file-atomic';", 'pure'],
  ['xtetris/rules.ts', "import '../saves/slot';", 'pure'],
  ['forza4/view.ts', "import './commands/solve';", 'front-ends'],
  ['forza4/solver/saves.ts', "import '../../saves/slot';", 'pure-engines'],
  ['storage/upwards.ts', "void import('../saves/slot');", 'layers'],
  ['xtetris/other-game.ts', "import '../forza4/solver/reads';", 'layers'],
  ['brand-new/file.ts', 'export const one = 1;', 'unknown-folder'],
  ['app/circle.ts', "import type { B } from './other-half'; export type A = B[];", 'no-circles'],
  ['app/other-half.ts', "import type { A } from './circle'; export type B = { a: A };"],
  ['app/kit.ts', "import 'terminal-kit';", 'terminal-kit'],
];
const CODE = [
  ['app/clock.ts', 'export const now = Date.now();'],
  ['game/clock.ts', 'export const now = globalThis.Date.now();', 'no-restricted-globals'],
  ['forza4/solver/luck.ts', 'export const luck = Math.random();', 'no-restricted-properties'],
  ['game/computed.ts', "export const late = import('f' + 's');", 'no-restricted-syntax'],
  ['app/floating.ts', 'Promise.resolve();', '@typescript-eslint/no-floating-promises'],
  ['app/callback.ts', '[1].forEach(async () => 1);', '@typescript-eslint/no-misused-promises'],
];

/** Runs a linter with the project's configuration over a lib/ that holds only `files`. */
function lint(files, linter, ...args) {
  const cwd = scratch();
  for (const name of CONFIGURATION) fs.cpSync(path.join(ROOT, name), path.join(cwd, name));
  fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(cwd, 'node_modules'), 'junction');
  fs.writeFileSync(path.join(cwd, 'tsconfig.json'), '{ "compilerOptions": { "lib": ["es2023"] } }');
  for (const [name, source] of files) {
    fs.mkdirSync(path.dirname(path.join(cwd, 'lib', name)), { recursive: true });
    fs.writeFileSync(path.join(cwd, 'lib', name), source);
  }
  const program = path.join(ROOT, 'node_modules/.bin', linter);
  return JSON.parse(spawnSync(program, ['lib', ...args], { cwd, encoding: 'utf8' }).stdout);
}

const expected = (files) => files.flatMap(([name, , rule]) => (rule ? `lib/${name} ${rule}` : [])).sort();

test('dependency-cruiser catches each import that breaks the architecture, and no other', () => {
  const { violations } = lint(IMPORTS, 'depcruise', '--output-type', 'json').summary;
  expect(violations.map(({ from, rule }) => `${from} ${rule.name}`).sort()).toEqual(expected(IMPORTS));
});

test('eslint catches clocks and chance in pure code, and promises that nobody awaits', () => {
  const found = lint(CODE, 'eslint', '--format', 'json').flatMap(({ filePath, messages }) =>
    messages.map(({ ruleId }) => `${filePath.slice(filePath.lastIndexOf('lib/'))} ${ruleId}`),
  );
  expect(found.sort()).toEqual(expected(CODE));
});
