module.exports = {
  roots: ['<rootDir>/test'],
  testPathIgnorePatterns: ['/test/cloud/', '/test/package/'],
  testMatch: ['**/*.test.ts'],
  transform: { '\\.ts$': ['ts-jest', { tsconfig: { rootDir: '.' }, diagnostics: false }] },
  moduleNameMapper: { '^cdktf-openstack-pools$': '<rootDir>/lib/index.ts' },
  testTimeout: 60_000,
  // The default leaves one core idle, which on two cores is half of them.
  maxWorkers: '100%',
};
