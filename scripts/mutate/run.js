// npm run mutate [-- AREA... --only GLOB[:LINE-LINE] --concurrency N]
// Runs Stryker over the code that decides. A surviving mutant is a line that no test needs, and none may turn a stop
// into a pass. Nearly every test reaches every guard, so each area is run against its own tests alone.
import fs from 'node:fs';
import { parseArgs } from 'node:util';
import { Stryker } from '@stryker-mutator/core';
import picomatch from 'picomatch';
import jest from '../../jest.config.js';

/** Tests are listed quickest first. */
const AREAS = {
  verdict: { mutate: ['src/findings/verdict.ts'], tests: ['findings/findings'] },
  'age-limit': { mutate: ['src/policy/age-limit.ts'], tests: ['policy/settings'] },
  leniency: { mutate: ['src/commands/soften.ts'], tests: ['engine/leniency'] },
  stages: { mutate: ['src/guards/stages/{index,stage-set}.ts'], tests: ['stages/stages', 'evidence/dbt'] },
  freshness: {
    mutate: ['src/guards/freshness/{index,age}.ts'],
    tests: ['freshness/{bands,clones,schedule,uncommitted}'],
  },
  lives: { mutate: ['src/guards/freshness/{lives,ended,odd-one-out}.ts'], tests: ['freshness/{lives,auto}'] },
  rhythm: { mutate: ['src/series/rhythm.ts'], tests: ['series/rhythm', 'advice/rhythms'] },
  runs: { mutate: ['src/series/{run-history,numbered}.ts'], tests: ['series/run-history'] },
  spelling: {
    mutate: ['src/profile/metrics/spelling.ts'],
    tests: ['profile/{spellings,contents}', 'freshness/clocks'],
  },
  content: { mutate: ['src/guards/content/index.ts'], tests: ['content/{absent,scope,ignored-fields,past,rules}'] },
  checks: { mutate: ['src/guards/content/baseline/checks/*.ts'], tests: ['checks/*'] },
  files: {
    mutate: ['src/guards/content/{judges,problem-since,never-data,same-as-others,last-page}.ts', 'src/series/pages.ts'],
    tests: ['series/pages', 'baseline/{judges,never-data,same-as-others,pages}'],
  },
  moves: {
    mutate: ['src/guards/content/{rollover,vanished}.ts'],
    tests: ['baseline/{rollover,vanished,deletions}', 'baseline/{pages,files}'],
  },
  deliveries: { mutate: ['src/guards/content/deliveries/*.ts'], tests: ['baseline/deliveries'] },
  swings: { mutate: ['src/guards/content/baseline/swings.ts'], tests: ['checks/{swings,records}'] },
  quarantine: {
    mutate: ['src/commands/quarantine/*.ts'],
    tests: ['blame', 'ties', 'staged', 'report', 'unsafe', 'safety', 'what-is-left', 'holding'].map(
      (name) => `quarantine/${name}`,
    ),
  },
  'run-record': {
    mutate: ['src/guards/run-record/index.ts'],
    tests: ['evidence/{newest-run,run-claims,run-status,openlineage}'],
  },
  manifest: { mutate: ['src/guards/manifest/index.ts'], tests: ['evidence/manifest-{data,files,scope}'] },
  ledger: { mutate: ['src/guards/ledger/index.ts'], tests: ['ledger/closure'] },
  publication: { mutate: ['src/guards/publication/index.ts'], tests: ['publication/guard'] },
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string', multiple: true }, concurrency: { type: 'string' } },
});
const unknown = positionals.find((area) => !Object.hasOwn(AREAS, area));
if (unknown !== undefined || (values.only && positionals.length !== 1)) {
  const cause = unknown === undefined ? '--only needs exactly one area' : `There is no area named "${unknown}"`;
  console.error(`${cause}. The areas are ${Object.keys(AREAS).join(', ')}.`);
  process.exit(2);
}

const sources = fs.readdirSync('src', { recursive: true }).map((name) => `src/${name.replaceAll('\\', '/')}`);
const scores = {};
for (const area of positionals.length > 0 ? positionals : Object.keys(AREAS)) {
  const { mutate, tests } = AREAS[area];
  const mutants = await new Stryker({
    mutate: values.only ?? mutate,
    // Wording is not behaviour.
    mutator: { excludedMutations: ['StringLiteral'] },
    ...(values.concurrency && { concurrency: Number(values.concurrency) }),
    testRunner: 'jest',
    testRunnerNodeArgs: ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'],
    jest: {
      enableFindRelatedTests: false,
      config: {
        ...jest,
        // A mutant in code that runs as a module loads needs that module loaded again.
        transform: { '\\.ts$': ['@swc/jest', jest.transform['\\.ts$'][1]] },
        testMatch: tests.map((name) => `**/__tests__/${name}.test.js`),
        testEnvironment: './scripts/mutate/environment.cjs',
        testEnvironmentOptions: { mutatedFiles: sources.filter((file) => picomatch.isMatch(file, mutate)) },
        testSequencer: './scripts/mutate/sequencer.cjs',
        // Ends a test in which a mutant loops for ever, sooner than Stryker would.
        testTimeout: 10_000,
        workerIdleMemoryLimit: undefined,
      },
    },
    maxTestRunnerReuse: 12,
    timeoutMS: 30_000,
    disableTypeChecks: false,
    reporters: ['progress', 'clear-text', 'json'],
    clearTextReporter: { reportTests: false, logTests: false, reportScoreTable: false },
    jsonReporter: { fileName: `reports/mutation/${area}.json` },
    logLevel: 'error',
  }).runMutationTest();
  const count = (...statuses) => mutants.filter(({ status }) => statuses.includes(status)).length;
  scores[area] = {
    killed: count('Killed', 'Timeout'),
    survived: count('Survived', 'NoCoverage'),
    'failed to run': count('RuntimeError'),
  };
}
console.table(scores);
