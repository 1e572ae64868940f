import type { KindTable } from './kind-info.js';

export const STAGE_KINDS = {
  'stage/missing': {
    meaning: 'An expected stage is not there, so the run would be shorter instead of red.',
    causes: 'It was deleted or renamed in a refactor or a merge, or it is not in needs, or the step has no id.',
    remedy: 'Restore the stage. If it was retired on purpose, remove it from the expected stages in the same change.',
  },
  'stage/failed': {
    meaning: 'A stage failed, even if continue-on-error kept the run green.',
    causes: "Whatever that stage's log says.",
    remedy: "Read the stage's log, fix the cause, and run the pipeline again.",
  },
  'stage/skipped': {
    meaning: 'An expected stage was skipped.',
    causes: 'Its condition is never true any more, or a stage before it failed.',
    remedy: 'Fix its condition or the stage before it. If skipping is normal, list it under may-skip.',
  },
  'stage/unfinished': {
    meaning: 'A stage was cancelled, or has not ended.',
    causes: 'A time-out, a newer run in the same concurrency group, or a check that runs before the stage.',
    remedy: 'Run the stage to its end, and check after it.',
  },
  'structure/stage-table': {
    meaning: 'The table of declared stages is not where the policy says, or is not a table of names.',
    causes: 'The file was restructured, or stages.declared.at points at the wrong place.',
    remedy: 'Point stages.declared.at at a list of names, a list of named objects, or a map.',
  },
} satisfies KindTable;
