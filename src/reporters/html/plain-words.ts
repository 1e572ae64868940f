// A finding's message is for whoever fixes it. These words are for whoever only uses the data.
import { groupOf, type Group, type Kind, type Party } from '../../findings/groups.js';
import type { Checker } from '../../findings/report.js';
import { counted } from '../../util/text.js';

const BY_GROUP: Record<Group, string> = {
  parse: 'A file cannot be read',
  structure: 'A file is not laid out as it should be',
  field: 'Information is missing',
  type: 'Some values are of the wrong sort',
  code: 'Some values are not allowed',
  unsupported: 'A file is in a form that cannot be checked',
  integrity: 'The data is not what it should be',
  closure: 'The items do not add up',
  input: 'Something that is needed is missing',
  freshness: 'The data is not known to be up to date',
  stage: 'A step is missing or did not succeed',
  publish: 'The data was not published properly',
  source: 'The program that reads the data broke',
  mapper: 'A step broke',
  system: 'Something could not be read or saved',
  sender: 'The data could not be delivered',
  internal: 'The check itself broke',
};

const BY_KIND: Partial<Record<Kind, string>> = {
  'freshness/stale': 'The data is out of date',
  'freshness/aging': 'The data is getting old',
  'closure/dropped': 'Some items vanished without a record',
  'closure/doubled': 'Some items were counted twice',
  'closure/not-complete': 'It is said to be complete, and is not',
  'integrity/emptied': 'The records are gone',
  'integrity/shrunk': 'Many records are gone',
  'integrity/grown': 'There are far more records than usual',
  'integrity/rewritten': 'Old records were changed',
  'parse/html': 'A web page was saved in place of data',
  'system/model-error': 'A step that uses a model failed',
  'input/vanished': 'Files are gone',
  'input/partial': 'The data may be incomplete',
  'input/unchecked': 'Something could not be checked',
  'structure/policy': 'The checks are not set up correctly',
};

export function gistOf(kind: Kind): string {
  return BY_KIND[kind] ?? BY_GROUP[groupOf(kind)];
}

export const ACTORS: Record<Party, string> = {
  data: 'Whoever supplies or produces the data',
  pipeline: 'Whoever runs the pipeline',
  service: 'Whoever looks after the storage or the outside service',
  stopline: "Stopline's maintainers",
};

/** What each check looks at. */
export const CHECKED: Record<Checker, string> = {
  stages: "the pipeline's steps",
  freshness: "the data's age",
  content: 'what its files hold',
  'run-record': 'the latest run',
  manifest: 'that the files are whole',
  ledger: 'what became of each item',
  publication: 'what is published',
  policy: 'the settings of these checks',
  watchdog: 'the recent runs',
  quarantine: 'the files that were set aside',
};

const UNITS: Record<string, string> = { d: 'day', h: 'hour', m: 'minute', s: 'second' };

/** `5d 10h` as `5 days 10 hours`. */
export function speltOut(duration: string): string {
  return duration.replace(/\b(\d+)([dhms])\b/g, (_, amount: string, unit: string) =>
    counted(Number(amount), UNITS[unit] ?? unit),
  );
}
