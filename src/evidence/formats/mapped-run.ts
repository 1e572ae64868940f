import type { Document } from '../../checkout/documents.js';
import { groupBy } from '../../findings/grouping.js';
import { problem, type Place, type Problem } from '../../findings/problem.js';
import type { RunFields, StageResult } from '../../policy/policy.js';
import { isObject, pointerKeys, valueAt, type JsonObject } from '../../policy/values.js';
import { newest, plainRun, type Run, type RunError, type RunFormat, type RunStage } from '../run.js';
import { instantOf, undated } from './dates.js';

const NATIVE_WORDS = { success: ['success'], skipped: ['skipped'], error: ['error'] };

/** A home-grown record, read through the policy's `fields.run`. */
export const mappedRun: RunFormat = {
  recognises(value, { fields: { run } }) {
    return [run?.['completed-at'], run?.['created-at']].some(
      (pointer) => pointer !== undefined && valueAt(value, pointer) !== undefined,
    );
  },

  read(documents, { fields: { run: fields = {} } }) {
    const problems: Problem[] = [];
    const candidates = documents.flatMap((document) => {
      const read = new MappedRecord(document, fields).read();
      if (!read.run) problems.push(...read.broken);
      return read.run ? [{ time: read.run.time, run: read.run, broken: read.broken }] : [];
    });
    const series = groupBy(candidates, ({ run }) => (fields.stage === undefined ? '' : (run.stages[0]?.name ?? '')));
    const judged = series.flatMap(
      (records) => newest(records, ({ run, broken }) => run.status === 'error' || broken.length > 0) ?? [],
    );
    problems.push(...judged.flatMap(({ broken }) => broken));

    const last = newest(judged, () => true)?.run;
    if (!last || fields.stage === undefined) return { runs: last ? [last] : [], problems };
    const [stages, errors] = [judged.flatMap(({ run }) => run.stages), judged.flatMap(({ run }) => run.errors)];
    return { runs: [plainRun({ placeOf: last.placeOf, id: last.id, time: last.time, stages, errors })], problems };
  },
};

class MappedRecord {
  private readonly broken: Problem[] = [];

  constructor(
    private readonly document: Document,
    private readonly fields: RunFields,
  ) {}

  read(): { run?: Run; broken: Problem[] } {
    const { document, fields, broken } = this;
    const ended = fields['completed-at'];
    const isComplete = ended === undefined || (this.at(ended) ?? '') !== '';
    const pointer = (isComplete ? ended : undefined) ?? fields['created-at'] ?? ended ?? '';
    const time = instantOf(this.at(pointer));
    if (time === undefined) return { broken: [undated(document, pointer)] };

    const id = fields.id === undefined ? undefined : this.name(this.at(fields.id), fields.id, this.placeOf(fields.id));
    const known = { placeOf: document.placeOf, id, time };
    if (fields.stage !== undefined) {
      const status = fields['stage-status'] ?? fields.status ?? '';
      const place = this.placeOf(status);
      const name = this.name(this.at(fields.stage), fields.stage, this.placeOf(fields.stage));
      if (name === undefined) return { broken };
      const stages = [
        { name, result: isComplete ? this.result(this.at(status), status, place) : 'pending', place, time },
      ];
      return { run: plainRun({ ...known, stages, errors: stages.flatMap(failureOf) }), broken };
    }

    const stages = fields.stages === undefined ? [] : this.stages(fields.stages);
    const errors = stages.flatMap(failureOf);
    if (fields.status !== undefined) {
      const place = this.placeOf(fields.status);
      const result = this.result(this.at(fields.status), fields.status, place);
      if (result === 'skipped')
        errors.push({
          problem: problem('stage/nothing-ran', `${document.file} records a run that was skipped`, place),
        });
      if (result === 'failed' && errors.length === 0)
        errors.push({ problem: problem('stage/failed', `${document.file} records a run that failed`, place) });
    } else if (stages.length === 0) {
      errors.push({ problem: problem('stage/nothing-ran', `${document.file} records no stage`, document.placeOf()) });
    }
    return { run: plainRun({ ...known, isComplete, stages, errors }), broken };
  }

  private stages(pointer: string): RunStage[] {
    const { 'stage-name': namePointer, 'stage-status': statusPointer } = this.fields;
    const table = this.at(pointer);
    if (!Array.isArray(table) && !isObject(table)) {
      this.broken.push(
        problem(
          'field/missing',
          `${this.document.file} has no list or map of stages at ${pointer}`,
          this.placeOf(pointer),
        ),
      );
      return [];
    }
    return Object.entries<unknown>(table as JsonObject).flatMap(([key, stage]) => {
      const place = this.document.placeOf(...pointerKeys(pointer), key);
      const written =
        namePointer === undefined
          ? Array.isArray(table)
            ? stage
            : key
          : (valueAt(stage, namePointer) ?? (isObject(table) ? key : undefined));
      const name = this.name(written, namePointer ?? 'fields.run.stage-name', place);
      // A bare list of names says only that they ran. In a map, each value is the status.
      const isBareName = statusPointer === undefined && Array.isArray(table) && written === stage;
      const result = isBareName
        ? 'success'
        : this.result(valueAt(stage, statusPointer ?? ''), statusPointer ?? 'fields.run.stage-status', place);
      return name === undefined ? [] : [{ name, result, place }];
    });
  }

  private name(value: unknown, pointer: string, place: Place): string | undefined {
    if (typeof value === 'string' || typeof value === 'number') return String(value);
    this.broken.push(problem('field/missing', `${this.document.file} has no name at ${pointer}`, place));
    return undefined;
  }

  /** A word that `statuses` does not list stops the line, and its stage counts as not ended. */
  private result(word: unknown, pointer: string, place: Place): StageResult {
    const words = { ...NATIVE_WORDS, ...this.fields.statuses };
    const spell = (value: unknown) => (typeof value === 'object' ? undefined : String(value).trim().toLowerCase());
    const means = (status: keyof typeof words) => words[status].some((known) => spell(known) === spell(word));
    if (means('error')) return 'failed';
    if (means('skipped')) return 'skipped';
    if (means('success')) return 'success';
    const what = word === undefined ? 'no status' : 'a status that fields.run.statuses does not list';
    this.broken.push(
      problem(
        word === undefined ? 'field/missing' : 'code/not-allowed',
        `${this.document.file} has ${what} at ${pointer}`,
        place,
      ),
    );
    return 'pending';
  }

  private at(pointer: string): unknown {
    return valueAt(this.document.value, pointer);
  }

  private placeOf(pointer: string): Place {
    return this.document.placeOf(...pointerKeys(pointer));
  }
}

function failureOf({ name, result, place }: RunStage): RunError[] {
  if (result === 'pending')
    return [
      { stage: name, problem: problem('stage/unfinished', `The stage ${name} is not known to have ended`, place) },
    ];
  return result === 'failed'
    ? [{ stage: name, problem: problem('stage/failed', `The stage ${name} failed`, place) }]
    : [];
}
