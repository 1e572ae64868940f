import { isAbsent, spellsNull } from '../../formats/fields.js';
import { overColumns, type Rule } from './rule.js';

const NOT_AVAILABLE = /^#?n\/a$/i;

export function notNullRule(field: string): Rule {
  return overColumns([field], ({ fields, tally, hasOnlyText }) => {
    const get = fields.getter(field);
    const isText = fields.table !== undefined || hasOnlyText === true;
    const refuse = (position: number) => tally.add('field/missing', position, `${field} is absent, empty or null`);
    // NA is R's null, and among other codes of two letters it is Namibia or North America.
    const doubtful: number[] = [];
    let hasCodes = false;
    return {
      take(record, position) {
        const value = get(record);
        if (isAbsent(value) || Number.isNaN(value)) refuse(position);
        else if (!isText || typeof value !== 'string') return;
        else if (value === 'NA') doubtful.push(position);
        else if (spellsNull(value) || NOT_AVAILABLE.test(value)) refuse(position);
        else hasCodes ||= value.length === 2 && /^[A-Z]+$/.test(value);
      },
      end() {
        if (!hasCodes) doubtful.forEach(refuse);
        return [];
      },
    };
  });
}
