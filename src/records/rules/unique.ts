import { keyOf } from '../fields.js';
import { KeyIndex } from '../key-index.js';
import { overFields, type Rule } from './rule.js';

export function idOf(values: unknown[]): string {
  return values.length === 1 ? keyOf(values[0]) : JSON.stringify(values.map(keyOf));
}

export function idRule(fields: string[]): Rule {
  const what = `the same ${fields.join(' and ')} as an earlier record`;
  return overFields(fields, ({ tally }) => {
    const seen = new KeyIndex();
    return {
      take(values, position) {
        if (seen.add(idOf(values), 0) !== undefined) tally.add('integrity/duplicate-id', position, what);
      },
    };
  });
}

/** Ids are unique already, so they map one to one to digests if those are unique too. */
export function digestRule(field: string): Rule {
  return overFields([field], ({ tally }) => {
    const seen = new KeyIndex();
    return {
      take([digest], position) {
        if (seen.add(keyOf(digest), 0) !== undefined)
          tally.add('integrity/digest', position, `the same ${field} as a record with another id`);
      },
    };
  });
}
