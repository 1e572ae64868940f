import { keyOf } from '../../formats/fields.js';
import { KeyIndex, Repeats } from '../key-index.js';
import { overFields, type Rule } from './rule.js';

export function idOf(values: unknown[]): string {
  return values.length === 1 ? keyOf(values[0]) : JSON.stringify(values.map(keyOf));
}

export function idRule(fields: string[]): Rule {
  const what = `the same ${fields.join(' and ')} as an earlier record`;
  const lost = `${fields.join(' and ')} has letters that are not UTF-8, and without them it is like an earlier one`;
  return overFields(fields, ({ tally }) => {
    const repeats = new Repeats((position) => tally.add('integrity/duplicate-id', position, what));
    // Ids that lost letters in decoding may have differed in just those.
    const garbled = new Repeats((position) => tally.add('parse/encoding', position, lost));
    return {
      take(values, position) {
        const id = idOf(values);
        (id.includes('\ufffd') ? garbled : repeats).take(id, position);
      },
      end() {
        repeats.flush();
        garbled.flush();
        return [];
      },
    };
  });
}

/** Ids are unique already, so they map one to one to digests if no digest comes with two of them. */
export function digestRule(field: string, idFields: string[]): Rule {
  return overFields([field, ...idFields], ({ tally }) => {
    const [digests, pairs] = [new KeyIndex(), new KeyIndex()];
    return {
      take(values, position) {
        const isNewPair = pairs.add(idOf(values), 0) === undefined;
        if (isNewPair && digests.add(keyOf(values[0]), 0) !== undefined)
          tally.add('integrity/digest', position, `the same ${field} as a record with another id`);
      },
    };
  });
}
