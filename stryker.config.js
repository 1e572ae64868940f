// A surviving mutant is a line that no test needs. None may turn a stop into a pass.
export default {
  testRunner: 'jest',
  testRunnerNodeArgs: ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'],
  mutate: [
    'src/findings/verdict.ts',
    'src/policy/band.ts',
    'src/engine/settle.ts',
    'src/guards/*.ts',
    'src/age/judge.ts',
    'src/evidence/stage-set.ts',
  ],
  // Wording is not behaviour.
  mutator: { excludedMutations: ['StringLiteral'] },
  disableTypeChecks: false,
  ignorePatterns: ['build'],
  reporters: ['clear-text', 'progress', 'json'],
  clearTextReporter: { reportTests: false, logTests: false },
  incremental: true,
  dryRunTimeoutMinutes: 20,
  timeoutMS: 60_000,
};
