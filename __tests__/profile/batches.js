import { jsonFields, tableFields } from '../../src/formats/fields.js';

export const NOTHING = { fields: [], lines: [] };
export const range = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const file = (outline, records, fields = jsonFields(() => undefined)) => ({
  list: { path: '', fields, role: 'both' },
  records,
  reading: { outline, count: records.length, problems: [] },
});
export const list = (records) => file('list', records);
export const lines = (...records) => file('lines', records);
export const document = (record) => file('object', [record]);
export const table = (columns, ...rows) => file('table', rows, tableFields({ columns, line: 1 }));

/** Cuts the records into batches at `cuts`, and starts a new state at each cut that says so. */
export function measure(metric, { list, records, reading }, cuts = []) {
  const states = [metric.start()];
  let from = 0;
  for (const { at, isNewState } of [...cuts.toSorted((a, b) => a.at - b.at), { at: records.length }]) {
    metric.add(states.at(-1), { list, records: records.slice(from, at), positions: [] });
    if (isNewState) states.push(metric.start());
    from = at;
  }
  return metric.end(
    states.reduce((earlier, later) => metric.merge(earlier, later)),
    reading,
  );
}
