/** string-width and what it needs are ES modules, which Node can require and jest cannot. */
const ES_MODULES = 'string-width|get-east-asian-width|strip-ansi|ansi-regex';

/** @type {import('jest').Config} */
module.exports = {
  transform: {
    '\\.ts$': 'ts-jest',
    [`node_modules.(${ES_MODULES}).[^/\\\\]+\\.js$`]: ['ts-jest', { tsconfig: { allowJs: true } }],
  },
  transformIgnorePatterns: [],
  roots: ['<rootDir>/lib'],
  testMatch: ['**/*.test.ts'],
  testTimeout: 120_000,
};
