import os from 'node:os';

// A zone far from UTC shows any date that is read as local time.
process.env.TZ = 'Asia/Kathmandu';

export default {
  roots: ['<rootDir>/__tests__', '<rootDir>/src'],
  testMatch: ['**/*.test.js'],
  globalSetup: './__tests__/support/setup.js',
  testEnvironment: './__tests__/support/environment.cjs',
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: {
    '\\.ts$': ['./__tests__/support/transform.cjs', { jsc: { target: 'es2023', parser: { syntax: 'typescript' } } }],
  },
  testTimeout: 120_000,
  // A worker often waits for git, so there is one more than there are cores.
  maxWorkers: os.availableParallelism() + 1,
  // Node never frees a test file's modules, and the larger a process is, the longer it takes to start git.
  workerIdleMemoryLimit: '140MB',
};
