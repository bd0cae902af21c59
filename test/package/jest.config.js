module.exports = {
  ...require('../../jest.config'),
  rootDir: '../..',
  roots: ['<rootDir>/test/package'],
  testPathIgnorePatterns: [],
  globalSetup: '<rootDir>/test/package/support/setup.ts',
  globalTeardown: '<rootDir>/test/package/support/teardown.ts',
  maxWorkers: 1,
  testTimeout: 600_000,
  verbose: true,
};
