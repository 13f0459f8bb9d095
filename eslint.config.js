const js = require('@eslint/js');
const { defineConfig } = require('eslint/config');
const ts = require('typescript-eslint');

const TESTS = ['**/*.test.ts', 'lib/dev/testing/**'];
const GAMES = ['forza4', 'xtetris'];

/** Imports run one way: each folder of lib/ may use only itself and the folders listed for it. */
const MAY_IMPORT = {
  text: [],
  core: ['text'],
  screen: ['text'],
  terminal: ['text', 'screen'],
  saves: ['text', 'core'],
  ui: ['text', 'core', 'screen'],
  forza4: ['text', 'core', 'screen', 'ui'],
  xtetris: ['text', 'core', 'screen', 'ui'],
  app: ['text', 'core', 'screen', 'ui', 'terminal', 'saves', ...GAMES],
};
const PURE = ['text', 'core', 'screen', 'ui', ...GAMES];
/** The solver reads its WebAssembly and its books from disk, and starts threads. */
const SOLVER = 'lib/forza4/solver/**';
/** Reads the X-Tetris network's WebAssembly and weights. */
const NETWORK_FILES = 'lib/xtetris/cpu/network/wasm.ts';

function importRule(folder, { pure }) {
  const others = [...Object.keys(MAY_IMPORT), 'dev'].filter(
    (other) => other !== folder && !MAY_IMPORT[folder].includes(other),
  );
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
      globals: { process: 'readonly', console: 'readonly', __dirname: 'readonly' },
    },
  },
  Object.keys(MAY_IMPORT).map((folder) => ({
    files: [`lib/${folder}/**`],
    ignores: TESTS,
    rules: importRule(folder, { pure: PURE.includes(folder) }),
  })),
  { files: [SOLVER], ignores: TESTS, rules: importRule('forza4', { pure: false }) },
  { files: [NETWORK_FILES], rules: importRule('xtetris', { pure: false }) },
  {
    files: PURE.map((folder) => `lib/${folder}/**`),
    ignores: [...TESTS, SOLVER],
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
