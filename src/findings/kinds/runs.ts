import type { ErrorClass } from '../classes.js';
import type { KindInfo, KindTable } from './kind-info.js';

/** What can be wrong with an upstream's run. */
export const RUN_KINDS = {
  'input/no-run': {
    meaning: 'An upstream has no run record.',
    causes: 'The producer never ran, its artifact was not downloaded, or the glob is mistyped.',
    remedy: 'Run the producer, and make its record available to this job.',
  },
  'input/partial': {
    meaning: 'A run or a ledger is partial.',
    causes: 'Some items failed or are not supported, or its scope is not pinned.',
    remedy:
      'Have the producer finish the rest. If partial results are acceptable, set allow-partial and give reason codes.',
  },
  'input/substituted': {
    meaning: 'A run used a substitute for a required input.',
    causes: 'The input was absent, and the producer fell back on a cached or default one.',
    remedy: 'Restore the input, and run the producer again.',
    severity: 'warning',
  },
  'input/outside-seam': {
    meaning: 'A run read an input outside its seams, or does not say what it read.',
    causes: "The producer reaches into another stage's private files.",
    remedy: 'Have the producer read through the agreed seam, and list its inputs.',
  },
  'stage/never-completed': {
    meaning: 'The newest run has no end.',
    causes: 'It was killed or timed out, or is still running.',
    remedy: 'Run the producer to its end.',
  },
  'stage/nothing-ran': {
    meaning: 'A record is green, and shows that nothing ran.',
    causes: 'dbt docs generate or compile overwrote the results, --empty was given, or a selector matched nothing.',
    remedy: 'Check the record of the run that does the work, before another command replaces it.',
  },
  'stage/nothing-processed': {
    meaning: 'Every item of a run or a stage failed, or was skipped with no reason.',
    causes: 'Each error was caught and counted, and the run carried on.',
    remedy: 'Fix what makes the items fail. If they are skipped on purpose, have the stage give a reason code.',
  },
  'stage/model-shortfall': {
    meaning: 'A model stage gave fewer items than it selected, with no reason.',
    causes: 'Calls timed out or were refused, or answers that did not parse were dropped.',
    remedy: 'Run the stage again on the same selection. If items are left out on purpose, give a reason code.',
    class: 'MODEL_FAILURE',
  },
  'stage/other-prompt': {
    meaning: "A model stage's prompt_hash is absent, or is not the policy's prompt-hash.",
    causes: 'The prompt was edited.',
    remedy: 'Restore the prompt. If the change is meant, put its hash in the policy.',
    class: 'MODEL_FAILURE',
  },
  'stage/warned': {
    meaning: 'A stage ended with a warning, or one that is not expected failed.',
    causes: 'A dbt test with the severity warn, or a step with continue-on-error.',
    remedy: "Read the stage's log. If it matters, make it an expected stage or an error.",
    severity: 'warning',
  },
  'structure/unknown-family': {
    meaning: 'A family under schema-versions is in none of the manifests and run records.',
    causes: 'It is mistyped in the policy, or the producer renamed it or no longer writes it.',
    remedy: 'Correct the name in the policy, or have the producer write that family again.',
  },
  'structure/empty-manifest': {
    meaning: 'A manifest lists no file.',
    causes: 'The command that writes it failed, or found no files.',
    remedy: 'Have the producer write its files, and then the manifest.',
  },
  'structure/error-contract': {
    meaning: 'An error in a run record lacks what its class requires.',
    causes: 'The producer builds its errors by hand.',
    remedy: 'Have the producer fill the details of the class, or record its stages with stopline run.',
  },
  'integrity/status': {
    meaning: 'A run does not say error, and holds errors or a failed stage.',
    causes: 'An exception was caught and the run carried on.',
    remedy: 'Fix the error, and make the producer report it in its status.',
  },
  'integrity/empty': {
    meaning: 'A run produced nothing, without declaring, explaining and proving that.',
    causes: 'An error was collapsed into an empty result.',
    remedy:
      'Find out why there was no output. If there was truly nothing new, have the producer say empty_success with a reason code, and set allow-empty.',
  },
  'integrity/test-failed': {
    meaning: 'A dbt data test, or an assertion in an OpenLineage event, failed.',
    causes: 'The data breaks an assumption of the project.',
    remedy: "Read the test's result, and fix the source or the model.",
  },
  'publish/not-promoted': {
    meaning: 'A required output was not promoted.',
    causes: 'The run failed or stopped before its publish stage.',
    remedy: 'Fix the run, so that it promotes its output.',
  },
  'publish/despite-mismatch': {
    meaning: 'An output was promoted although its run found an integrity mismatch.',
    causes: 'The publish stage does not wait for the checks.',
    remedy: 'Withdraw the output, and make publishing depend on the checks.',
  },
  'mapper/unclassified': {
    meaning: 'A stage failed with an error that carries no class.',
    causes: 'An uncaught exception, a non-zero exit code, or a signal.',
    remedy: "Read the stage's log, and fix the cause. To classify it, give stopline run --on-failure.",
  },
  'input/upstream-error': plainError('INPUT_MISSING'),
  'structure/upstream-error': plainError('SCHEMA_MISMATCH'),
  'integrity/upstream-error': plainError('INTEGRITY_MISMATCH'),
  'system/upstream-error': plainError('STORAGE_UNAVAILABLE'),
  'system/model-error': { ...plainError('MODEL_FAILURE'), class: 'MODEL_FAILURE' },
  'publish/upstream-error': plainError('PUBLISH_FAILURE'),
} satisfies KindTable;

function plainError(errorClass: ErrorClass): KindInfo {
  return {
    meaning: `An upstream recorded an error of the class ${errorClass}, with no kind.`,
    causes: 'Whatever its message says.',
    remedy: 'Fix the producer, and run it again.',
  };
}
