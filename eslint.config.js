const js = require('@eslint/js');
const { defineConfig } = require('eslint/config');
const ts = require('typescript-eslint');
const { PURE, FRONT_ENDS } = require('./lib/dev/layers');

const TESTS = ['**/*.test.ts', 'lib/dev/testing/**'];
/** AssemblyScript, which tsconfig.json leaves out. */
const KERNELS = ['lib/**/kernel/**'];
const CLOCKS = ['Date', 'performance', 'setTimeout', 'setInterval', 'setImmediate'];
const OUTSIDE_WORLD = ['process', 'console', 'crypto', 'fetch', 'globalThis', 'global'];

const within = (folders) => folders.flatMap((folder) => [`lib/${folder}`, `lib/${folder}/**`]);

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
  {
    files: ['**/*.ts'],
    ignores: [...TESTS, ...KERNELS],
    languageOptions: { parserOptions: { project: true } },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
    },
  },
  {
    // dependency-cruiser checks what these import.
    files: within(PURE),
    ignores: [...TESTS, ...within(FRONT_ENDS), 'lib/basics/dates.ts'],
    rules: {
      'no-restricted-globals': ['error', ...CLOCKS, ...OUTSIDE_WORLD],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ImportExpression[source.type!="Literal"]',
          message: 'A computed import cannot be checked.',
        },
      ],
    },
  },
);
