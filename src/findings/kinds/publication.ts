import type { KindTable } from './kind-info.js';

/** What can be wrong with a ledger or a generation. */
export const PUBLICATION_KINDS = {
  'closure/dropped': {
    meaning: 'A selected item has no outcome.',
    causes: 'An exception, a filter or a time-out skips items without a word.',
    remedy: 'Have the producer record an outcome on every path, errors too.',
  },
  'closure/doubled': {
    meaning: 'An item has two outcomes.',
    causes: 'A retry recorded it again.',
    remedy: "Have the producer keep only each item's final outcome.",
  },
  'closure/unselected': {
    meaning: 'An outcome is for an item that was not selected.',
    causes: 'The selection and the outcomes are from different runs, or ids are not stable.',
    remedy: 'Have the producer write both in one run, with the same ids.',
  },
  'closure/groundless': {
    meaning: 'An outcome contradicts itself: normalised with no output, or a duplicate of nothing that was kept.',
    causes:
      'An empty result was counted as a success, the original was dropped or failed, or duplicates name each other.',
    remedy: 'Have the producer record what really became of the item.',
  },
  'closure/counts': {
    meaning: 'Declared totals are not what the items give.',
    causes: 'Totals are kept apart from the items, and the two drifted.',
    remedy: 'Have the producer count its totals from the outcomes and files.',
  },
  'closure/not-complete': {
    meaning: 'A ledger declares COMPLETE, and is not.',
    causes: 'The producer says COMPLETE whenever it reaches its end.',
    remedy: 'Resolve what is left, or have the producer declare PARTIAL.',
  },
  'closure/too-many-failed': {
    meaning: 'More items failed than max-failed allows.',
    causes: 'Whatever the reasons in the ledger say.',
    remedy: 'Fix the failures, and build the generation again.',
  },
  'field/identity': {
    meaning: 'A generation does not record what it was made from.',
    causes: 'The producer does not write these identity fields.',
    remedy: 'Have the producer record them in generation.json.',
  },
  'integrity/limit': {
    meaning: 'A count or a metric is outside its limits, or absent.',
    causes: 'Quality dropped, or the producer no longer measures it.',
    remedy: 'Find the change that moved it, and build the generation again.',
  },
  'integrity/golden': {
    meaning: 'A value differs from its golden one.',
    causes: 'Normalisation or chunking changed.',
    remedy: 'Undo the change. If it is meant, update the golden file in the same pull request.',
  },
  'integrity/drift': {
    meaning: 'A count or a metric moved too far from the current generation.',
    causes: 'Items were lost, or normalisation or chunking changed.',
    remedy: 'Find the cause. If the change is meant, publish it as a correction or add a waiver.',
    waivable: true,
  },
  'integrity/not-reproducible': {
    meaning: 'The same source and configuration gave another output.',
    causes: 'Code changed without a change of config_fingerprint, or the output depends on time or order.',
    remedy: "Put the code's version in config_fingerprint, or make the stage deterministic.",
    waivable: true,
  },
  'integrity/unstable-id': {
    meaning: 'Unchanged content has a new id.',
    causes: 'Ids come from a position, a time or a random number.',
    remedy: 'Derive ids from the source or the content.',
    waivable: true,
  },
  'integrity/stale-cache': {
    meaning: 'The configuration, schema or embedding changed, and the cache namespace did not.',
    causes: 'The namespace is a constant.',
    remedy: 'Derive cache_namespace from all three.',
    waivable: true,
  },
  'input/no-generation': {
    meaning: 'A publication has no current generation.',
    causes: 'Nothing was published yet, or root is mistyped.',
    remedy: 'Publish a generation.',
  },
  'freshness/same-source': {
    meaning: "A publication's source digest has not changed for longer than its max-age.",
    causes: 'The source froze, and the build goes on making new generations from it.',
    remedy: 'Find out why the source brings nothing new.',
    severity: 'warning',
  },
  'publish/missing-file': {
    meaning: 'A file that a generation should have is not there.',
    causes: 'The build or a copy was interrupted.',
    remedy: 'Stage one whole generation, and publish it.',
  },
  'publish/mixed': {
    meaning: "A generation holds a file that it does not list, or another generation's.",
    causes: 'The staging folder was not emptied between runs.',
    remedy: 'Build each generation in an empty folder.',
  },
  'publish/edited': {
    meaning: 'A published generation was changed, or would be.',
    causes: 'Files were patched in place, or an id was used again.',
    remedy: 'Restore it, and publish the change as a new generation that supersedes it.',
  },
  'publish/out-of-order': {
    meaning: 'A generation is older than the current one, or supersedes one that does not exist.',
    causes: 'A late retry of an earlier run, or a mistyped id.',
    remedy: 'Build a new generation from the present state.',
  },
  'publish/reverted': {
    meaning: 'An old current.json is back, and nothing records why.',
    causes: 'A git revert, a merge that took the wrong side, or a job that pushed from an old checkout.',
    remedy: 'Restore the newer current.json. If going back is meant, run "stopline rollback" with --to and --reason.',
  },
  'system/unwritable': {
    meaning: 'The target could not be written.',
    causes: 'A full disk, a read-only file system, or permissions.',
    remedy: 'Make room or grant access, and run again. Nothing was half written.',
  },
  'system/locked': {
    meaning: 'Another process holds the lock.',
    causes: 'Two publishes run at once.',
    remedy: 'Wait for the other, or put both in one concurrency group.',
  },
} satisfies KindTable;
