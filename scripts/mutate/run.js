// npm run mutate [-- AREA...]
// Runs Stryker over the code that decides. A surviving mutant is a line that no test needs, and none may turn a stop
// into a pass. Nearly every test reaches every guard, so each area is run against its own tests alone.
import { Stryker } from '@stryker-mutator/core';
import jest from '../../jest.config.js';

const AREAS = {
  verdict: { mutate: ['src/findings/verdict.ts'], tests: ['findings/findings'] },
  band: { mutate: ['src/policy/band.ts'], tests: ['policy/settings'] },
  leniency: { mutate: ['src/commands/soften.ts'], tests: ['engine/leniency'] },
  stages: { mutate: ['src/guards/stages/{index,stage-set}.ts'], tests: ['stages/stages', 'evidence/dbt'] },
  freshness: {
    mutate: ['src/guards/freshness/{index,age}.ts'],
    tests: ['freshness/{bands,clones,schedule,uncommitted}'],
  },
  content: { mutate: ['src/guards/content/index.ts'], tests: ['content/{absent,scope,ignored-fields,past,rules}'] },
  // The other checks only warn.
  checks: {
    mutate: [
      'src/guards/content/baseline/checks/{index,emptied,field-*,garbled,max-shrink,repeated,reply,shape-lost,shrunk,type-changed}.ts',
    ],
    tests: ['checks/*'],
  },
  quarantine: {
    mutate: ['src/commands/quarantine/*.ts'],
    tests: ['quarantine/{blame,unsafe,safety,holding}'],
  },
  'run-record': {
    mutate: ['src/guards/run-record/index.ts'],
    tests: ['evidence/{newest-run,run-claims,run-status,openlineage}'],
  },
  manifest: { mutate: ['src/guards/manifest/index.ts'], tests: ['evidence/manifest-{data,files,scope}'] },
  ledger: { mutate: ['src/guards/ledger/index.ts'], tests: ['ledger/closure'] },
  publication: { mutate: ['src/guards/publication/index.ts'], tests: ['publication/guard'] },
};

const scores = {};
for (const area of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(AREAS)) {
  const { mutate, tests } = AREAS[area];
  const testMatch = tests.map((name) => `**/__tests__/${name}.test.js`);
  const mutants = await new Stryker({
    mutate,
    // Wording is not behaviour.
    mutator: { excludedMutations: ['StringLiteral'] },
    testRunner: 'jest',
    testRunnerNodeArgs: ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'],
    jest: {
      enableFindRelatedTests: false,
      config: { ...jest, testMatch, testEnvironment: './scripts/mutate/bail.cjs' },
    },
    maxTestRunnerReuse: 25,
    timeoutMS: 30_000,
    disableTypeChecks: false,
    reporters: ['clear-text'],
    clearTextReporter: { reportTests: false, logTests: false, reportScoreTable: false },
    logLevel: 'error',
  }).runMutationTest();
  const count = (...statuses) => mutants.filter(({ status }) => statuses.includes(status)).length;
  scores[area] = { killed: count('Killed', 'Timeout'), survived: count('Survived', 'NoCoverage') };
  console.log(area, scores[area]);
}
console.table(scores);
