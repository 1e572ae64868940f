import type { KnownKind } from '../../findings/kinds/index.js';
import { problem, type Place, type Problem } from '../../findings/problem.js';
import type { Document } from '../../formats/documents.js';
import type { RunFields, StageResult } from '../../policy/policy.js';
import { isObject, pointerKeys, valueAt } from '../../util/values.js';
import { plainRun, type Run, type RunError, type RunReading, type RunStage } from '../run.js';

const NATIVE_WORDS = { success: ['success'], skipped: ['skipped'], error: ['error'] };

/** Worst first, in case a word is listed twice. */
const MEANINGS = [
  ['error', 'failed'],
  ['skipped', 'skipped'],
  ['success', 'success'],
] as const;

/** A layout with no end time has only records of runs that ended. */
export function hasEnded(value: unknown, { 'completed-at': pointer }: RunFields): boolean {
  return pointer === undefined || (valueAt(value, pointer) ?? '') !== '';
}

/** One home-grown record. */
export class MappedRecord {
  private readonly problems: Problem[] = [];

  constructor(
    private readonly document: Document,
    private readonly fields: RunFields,
  ) {}

  read(time: number): RunReading {
    const { id, stage, stages, status, 'completed-at': ended, 'created-at': began } = this.fields;
    const pointers: Record<string, string | undefined> = { status, stages, completed_at: ended ?? began };
    const known = {
      time,
      id: id === undefined ? undefined : this.name(this.at(id), id, this.placeOf(id)),
      placeOf: (key: string | number = '') => this.placeOf(pointers[key] ?? '')(),
    };
    const run = plainRun({ ...known, ...(stage === undefined ? this.wholeRun() : this.oneStage(stage, time)) });
    return { runs: [run], problems: this.problems };
  }

  private oneStage(pointer: string, time: number): Pick<Run, 'stages' | 'errors'> {
    const name = this.name(this.at(pointer), pointer, this.placeOf(pointer));
    if (name === undefined) return { stages: [], errors: [] };
    // Where the layout has both statuses, the stage is listed twice, and is as good as the worse.
    const statuses = [this.fields['stage-status'], this.fields.status].filter((at) => at !== undefined);
    const isOver = hasEnded(this.document.value, this.fields);
    const stages = statuses.map((at): RunStage => {
      const place = this.placeOf(at);
      return { name, time, place, result: isOver ? this.result(this.at(at), at, place) : 'pending' };
    });
    return { stages, errors: stages.flatMap(failureOf) };
  }

  private wholeRun(): Pick<Run, 'stages' | 'errors' | 'isComplete'> & Partial<Run> {
    const { status, stages: pointer } = this.fields;
    const stages = pointer === undefined ? [] : this.stages(pointer);
    const run = { stages, errors: stages.flatMap(failureOf), isComplete: hasEnded(this.document.value, this.fields) };
    const stopped = (kind: 'stage/failed' | 'stage/nothing-ran', what: string) => {
      const found = problem(kind, `${this.document.file} records ${what}`, this.placeOf(status ?? '')());
      return { ...run, errors: [...run.errors, { problem: found }] };
    };
    if (status === undefined) return stages.length > 0 ? run : stopped('stage/nothing-ran', 'no stage');

    const result = this.result(this.at(status), status, this.placeOf(status));
    if (result === 'skipped') return stopped('stage/nothing-ran', 'a run that was skipped');
    if (result === 'failed' && run.errors.length === 0) return stopped('stage/failed', 'a run that failed');
    // A claim of success stands, so that a failed stage is seen to contradict it.
    return result === 'success' && stages.some((stage) => stage.result === 'failed') ? { ...run, status: result } : run;
  }

  private stages(pointer: string): RunStage[] {
    const { 'stage-name': nameAt, 'stage-status': statusAt } = this.fields;
    const table = this.at(pointer);
    if (!Array.isArray(table) && !isObject(table)) {
      this.lacks(`list or map of stages at ${pointer}`, this.placeOf(pointer));
      return [];
    }
    const isList = Array.isArray(table);
    // A bare list of names says only that they ran.
    const isBareList = isList && nameAt === undefined && statusAt === undefined;
    const nameOf = (key: string, stage: unknown) => {
      if (isBareList) return stage;
      const written = nameAt === undefined ? undefined : valueAt(stage, nameAt);
      return isList ? written : (written ?? key);
    };
    // In a map without `stage-status`, each value is the status.
    const resultOf = (stage: unknown, place: () => Place) =>
      isBareList
        ? 'success'
        : this.result(valueAt(stage, statusAt ?? ''), statusAt ?? 'fields.run.stage-status', place);

    return Object.entries(table).flatMap(([key, stage]) => {
      const place = () => this.document.placeOf(...pointerKeys(pointer), key);
      const name = this.name(nameOf(key, stage), nameAt ?? 'fields.run.stage-name', place);
      const result = resultOf(stage, place);
      return name === undefined ? [] : [{ name, result, place }];
    });
  }

  private name(value: unknown, pointer: string, place: () => Place): string | undefined {
    if (typeof value === 'string' || typeof value === 'number') return String(value);
    this.lacks(`name at ${pointer}`, place);
    return undefined;
  }

  /** A word that `statuses` does not list stops the line, and its stage counts as not ended. */
  private result(word: unknown, pointer: string, place: () => Place): StageResult {
    const words = this.fields.statuses ?? NATIVE_WORDS;
    const meaning = MEANINGS.find(([status]) => words[status]?.some((known) => spell(known) === spell(word)));
    if (meaning) return meaning[1];
    const message = `${this.document.file} has a status at ${pointer} that fields.run.statuses does not list`;
    if (word === undefined) this.lacks(`status at ${pointer}`, place);
    else this.problems.push(problem('code/not-allowed', message, place()));
    return 'pending';
  }

  private lacks(what: string, place: () => Place): void {
    this.problems.push(problem('field/missing', `${this.document.file} has no ${what}`, place()));
  }

  private at(pointer: string): unknown {
    return valueAt(this.document.value, pointer);
  }

  private placeOf(pointer: string): () => Place {
    return () => this.document.placeOf(...pointerKeys(pointer));
  }
}

function spell(word: unknown): string | undefined {
  return ['string', 'number', 'boolean'].includes(typeof word) ? String(word).trim().toLowerCase() : undefined;
}

function failureOf({ name, result, place }: RunStage): RunError[] {
  const error = (kind: KnownKind, what: string) => [
    { stage: name, problem: problem(kind, `The stage ${name} ${what}`, place()) },
  ];
  if (result === 'failed') return error('stage/failed', 'failed');
  return result === 'pending' ? error('stage/unfinished', 'is not known to have ended') : [];
}
