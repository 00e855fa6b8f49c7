const shared = {
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022', experimental: { keepImportAttributes: true } } }] },
  extensionsToTreatAsEsm: ['.ts'],
  // The source names its imports as they are after compiling.
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': ['$1.js', '$1.ts'] },
  modulePathIgnorePatterns: ['<rootDir>/.tools', '<rootDir>/.build', '<rootDir>/dist'],
  cacheDirectory: '<rootDir>/.build/jest-cache',
  roots: ['<rootDir>/__tests__', '<rootDir>/src'],
};

export default {
  testTimeout: 180_000,
  // More than there are processors, because many end-to-end tests wait for the cluster.
  maxWorkers: 6,
  maxConcurrency: 3,
  testSequencer: '<rootDir>/__tests__/support/sequencer.js',
  collectCoverageFrom: ['src/**/*.ts'],
  coverageProvider: 'v8',
  coverageDirectory: '.build/coverage',
  coverageReporters: ['text-summary', 'html'],
  projects: [
    { ...shared, displayName: 'unit', testMatch: ['<rootDir>/__tests__/unit/**/*.test.js'] },
    {
      ...shared,
      displayName: 'e2e',
      testMatch: ['<rootDir>/__tests__/e2e/**/*.test.js'],
      testEnvironment: '<rootDir>/__tests__/support/in-process.js',
      globalSetup: '<rootDir>/__tests__/support/global-setup.js',
      globalTeardown: '<rootDir>/__tests__/support/global-teardown.js',
    },
  ],
};
