/** @type {import('jest').Config} */
module.exports = {
  preset: 'ts-jest',
  roots: ['<rootDir>/lib'],
  testMatch: ['**/*.test.ts'],
  testTimeout: 120_000,
};
