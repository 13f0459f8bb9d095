/** These packages are ES modules, which Node can require and jest cannot, so ts-jest translates them. */
const ES_MODULES = ['@exodus.bytes', 'ansi-regex', 'get-east-asian-width', 'string-width', 'strip-ansi'].join(
  '|',
);

/** @type {import('jest').Config} */
module.exports = {
  transform: {
    '\\.ts$': 'ts-jest',
    [`node_modules.(${ES_MODULES}).+\\.js$`]: ['ts-jest', { tsconfig: { allowJs: true } }],
  },
  transformIgnorePatterns: [`node_modules.(?!${ES_MODULES})(?!.*node_modules)`],
  // In jest's sandbox each use of a global is a slow look-up, and the engines use these in their inner loops.
  sandboxInjectedGlobals: ['Math', 'Array', 'Object', 'Number', 'String', 'Infinity'],
  roots: ['<rootDir>/lib'],
  testMatch: ['**/*.test.ts'],
  // It needs Chromium: `npm run test:browser` runs it.
  testPathIgnorePatterns: ['browser\\.test'],
  testTimeout: 120_000,
};
