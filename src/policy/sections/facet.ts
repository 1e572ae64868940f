import type { WrittenFacet } from '../../schemas/written-policy.generated.js';
import { toList } from '../../util/values.js';
import { DATE_PLACEHOLDER, type Cursor } from '../cursor.js';
import type { Facet } from '../policy.js';
import { readRecordRules } from '../record-rules.js';

export async function readFacet(name: string, entry: WrittenFacet, here: Cursor): Promise<Facet> {
  const written = typeof entry === 'string' || Array.isArray(entry) ? { paths: entry } : entry;
  const maxAge = here.at('max-age').maxAge(written['max-age']);
  const warnAge = here.at('warn-age').duration(written['warn-age']);
  if (written.schedule && maxAge) here.at('schedule').refuse('Give a schedule or a max-age, not both.');
  if (warnAge && typeof maxAge === 'number' && warnAge >= maxAge)
    here.at('warn-age').refuse('It must be shorter than max-age.');

  const paths = here.paths(written.paths);
  const exclude = here.paths(written.exclude);
  if ([...paths, ...exclude].some((path) => path.startsWith('!'))) {
    here.at('paths').refuse('A path cannot start with "!". List what to leave out under exclude, without it.');
  }
  const rules = written.records ?? true;
  return {
    name,
    placeOf: here.placeOf,
    paths,
    dated: toList(written.paths).some((path) => path.match(DATE_PLACEHOLDER)),
    exclude,
    each: written.each,
    together: written.together ?? false,
    maxAge,
    warnAge,
    schedule: written.schedule && (await import('./schedule.js')).readSchedule(written.schedule, here.at('schedule')),
    heartbeat: written.heartbeat,
    ignoreFields: toList(written['ignore-fields']),
    ignoreLines: toList(written['ignore-lines']).map((text, index) =>
      readPattern(text, here.at('ignore-lines', index)),
    ),
    owner: written.owner,
    optional: written.optional ?? false,
    uncommitted: written.uncommitted,
    records: rules && readRecordRules(rules === true ? {} : rules, here.at('records')),
  };
}

function readPattern(text: string, here: Cursor): RegExp {
  try {
    return new RegExp(text);
  } catch (error) {
    return here.refuse(`${(error as Error).message}.`);
  }
}
