import { overFields, type Rule } from './rule.js';

export function vectorRule({ field, dimensions }: { field: string; dimensions: number }): Rule {
  return overFields([field], ({ fields, tally }) => ({
    take([value], position) {
      const vector = fields.table ? fromCell(value as string) : value;
      if (!Array.isArray(vector)) tally.add('type/mismatch', position, `${field} must be a list of numbers`);
      else if (vector.length !== dimensions)
        tally.add('integrity/vector', position, `${field} has ${vector.length} dimensions, not ${dimensions}`);
      else if (!vector.every(Number.isFinite))
        tally.add('integrity/vector', position, `${field} holds something other than finite numbers`);
    },
  }));
}

function fromCell(cell: string): number[] | undefined {
  const inside = /^\s*\[(.*)\]\s*$/s.exec(cell)?.[1];
  const items = inside?.trim().split(/\s*,\s*|\s+/);
  return items?.map((item) => (item === '' ? NaN : Number(item)));
}
