module.exports = {
  ...require('../../jest.config'),
  rootDir: '../..',
  roots: ['<rootDir>/test/cloud'],
  testPathIgnorePatterns: [],
  maxWorkers: 1,
  testTimeout: 600_000,
  verbose: true,
};
