const js = require('@eslint/js');
const { defineConfig } = require('eslint/config');
const ts = require('typescript-eslint');

const TESTS = ['**/*.test.ts', 'lib/dev/testing/**'];
const GAMES = Object.keys(require('./package.json').bin);

/** Imports run one way: a folder of lib/ may use itself and those in earlier rows, but none in its own row. */
const LAYERS = [
  ['text'],
  ['core', 'screen'],
  ['saves', 'ui', 'terminal'],
  ['game'],
  ['play'],
  ['learn', 'net'],
  ['tui'],
  ['cli'],
  GAMES,
  ['dev'],
];
/** These touch no I/O, clock or global random source. */
const PURE = ['text', 'core', 'screen', 'ui', 'game', ...GAMES];
/** The engines read their WebAssembly and their data from disk, and a game's commands are its own front ends. */
const IMPURE_PARTS = ['solver/**', 'cpu/network/**', 'commands/**', 'product.ts'];
const impureIn = (folder) => IMPURE_PARTS.map((part) => `lib/${folder}/${part}`);

function importRule(folder, { pure }) {
  const ceiling = pure && GAMES.includes(folder) ? 'learn' : folder;
  const others = LAYERS.slice(LAYERS.findIndex((row) => row.includes(ceiling)))
    .flat()
    .filter((other) => other !== folder);
  const patterns = [{ regex: `^(\\.\\./)+(${others.join('|')})/`, message: 'Imports run one way.' }];
  if (folder !== 'terminal') patterns.push({ regex: '^terminal-kit', message: 'Use lib/terminal.' });
  if (pure) patterns.push({ regex: '^node:', message: 'Rules and views do no I/O.' });
  return { 'no-restricted-imports': ['error', { patterns }] };
}

module.exports = defineConfig(
  { ignores: ['dist'] },
  js.configs.recommended,
  { files: ['**/*.ts'], extends: [ts.configs.strict], rules: { eqeqeq: 'error' } },
  {
    files: ['**/*.ts'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['**/*.js'],
    languageOptions: {
      sourceType: 'commonjs',
      globals: { process: 'readonly', console: 'readonly', __dirname: 'readonly', __filename: 'readonly' },
    },
  },
  LAYERS.slice(0, -1)
    .flat()
    .map((folder) => ({
      files: [`lib/${folder}/**`],
      ignores: TESTS,
      rules: importRule(folder, { pure: PURE.includes(folder) }),
    })),
  GAMES.map((game) => ({ files: impureIn(game), ignores: TESTS, rules: importRule(game, { pure: false }) })),
  {
    files: PURE.map((folder) => `lib/${folder}/**`),
    ignores: [...TESTS, ...GAMES.flatMap(impureIn), 'lib/text/dates.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        'process',
        'console',
        'Date',
        'performance',
        'setTimeout',
        'setInterval',
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
