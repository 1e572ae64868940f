import type { Document } from '../../formats/documents.js';
import type { RunFields } from '../../policy/policy.js';
import { groupBy } from '../../util/collections.js';
import { valueAt } from '../../util/values.js';
import { joinReadings, plainRun, type RunFormat } from '../run.js';
import { hasEnded, MappedRecord } from './mapped-record.js';
import { latest, readNewest } from './newest.js';

/** Home-grown records, read through the policy's `fields.run`. */
export const mappedRun: RunFormat = {
  recognises: (value, { fields: { run } }) =>
    [run?.['completed-at'], run?.['created-at']].some(
      (pointer) => pointer !== undefined && valueAt(value, pointer) !== undefined,
    ),

  read(documents, { fields: { run: fields = {} } }) {
    const { stage } = fields;
    const newestOf = (series: Document[]) =>
      readNewest(
        series,
        (value) => timePointer(value, fields),
        (document, time) => new MappedRecord(document, fields).read(time),
      );
    if (stage === undefined) return newestOf(documents);

    // Each file is one stage's record, and the newest of each stage together make the run.
    const series = groupBy(documents, ({ value }) => JSON.stringify([valueAt(value, stage)]));
    const { runs, problems } = joinReadings(series.map(newestOf));
    const whole = { stages: runs.flatMap((run) => run.stages), errors: runs.flatMap((run) => run.errors) };
    const [last] = latest(runs);
    return {
      runs: last ? [plainRun({ placeOf: last.placeOf, id: last.id, time: last.time, ...whole })] : [],
      problems,
    };
  },
};

function timePointer(value: unknown, fields: RunFields): string {
  const { 'created-at': began, 'completed-at': ended } = fields;
  return (hasEnded(value, fields) ? (ended ?? began) : (began ?? ended)) ?? '';
}
