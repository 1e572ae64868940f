import type { ErrorClass } from './classes.js';

/** The first half of a kind. It says whose problem a finding is. */
export const GROUPS = [
  'parse',
  'structure',
  'field',
  'type',
  'code',
  'unsupported',
  'integrity',
  'closure',
  'input',
  'freshness',
  'stage',
  'publish',
  'source',
  'mapper',
  'system',
  'sender',
  'internal',
] as const;

export type Group = (typeof GROUPS)[number];

export type Party = 'data' | 'pipeline' | 'service' | 'stopline';

export const GROUP_INFO: Record<Group, { party: Party; class: ErrorClass; meaning: string }> = {
  parse: { party: 'data', class: 'SCHEMA_MISMATCH', meaning: 'Not the format at all.' },
  structure: { party: 'data', class: 'SCHEMA_MISMATCH', meaning: 'A needed part is absent.' },
  field: { party: 'data', class: 'SCHEMA_MISMATCH', meaning: 'A needed field is absent or empty.' },
  type: { party: 'data', class: 'SCHEMA_MISMATCH', meaning: 'A value has the wrong type.' },
  code: { party: 'data', class: 'SCHEMA_MISMATCH', meaning: 'A value is outside its allowed set.' },
  unsupported: { party: 'data', class: 'SCHEMA_MISMATCH', meaning: 'Valid, but not something that the reader takes.' },
  integrity: { party: 'data', class: 'INTEGRITY_MISMATCH', meaning: 'It disagrees with its manifest or with itself.' },
  closure: { party: 'data', class: 'INTEGRITY_MISMATCH', meaning: 'It does not add up.' },
  input: { party: 'pipeline', class: 'INPUT_MISSING', meaning: 'It is absent.' },
  freshness: { party: 'pipeline', class: 'INPUT_MISSING', meaning: 'It is too old.' },
  stage: { party: 'pipeline', class: 'INPUT_MISSING', meaning: 'It did not run, or did not succeed.' },
  publish: { party: 'pipeline', class: 'PUBLISH_FAILURE', meaning: 'It was not promoted.' },
  source: { party: 'pipeline', class: 'INPUT_MISSING', meaning: 'A parser threw: the code broke, not the data.' },
  mapper: { party: 'pipeline', class: 'INPUT_MISSING', meaning: 'A stage threw something unclassified.' },
  system: { party: 'service', class: 'STORAGE_UNAVAILABLE', meaning: 'A read from outside failed.' },
  sender: { party: 'service', class: 'PUBLISH_FAILURE', meaning: 'A write to outside failed.' },
  internal: { party: 'stopline', class: 'INPUT_MISSING', meaning: 'A bug in Stopline. It stops the line.' },
};

export function isGroup(word: unknown): word is Group {
  return GROUPS.some((name) => name === word);
}

/** `group/specific`: one of Stopline's own kinds, or one that a producer made up. */
export type Kind = `${Group}/${string}`;

export function isKind(word: unknown): word is Kind {
  return typeof word === 'string' && isGroup(/^([a-z]+)\/[\w.-]+$/.exec(word)?.[1]);
}

export function groupOf(kind: Kind): Group {
  return kind.slice(0, kind.indexOf('/')) as Group;
}
