import type { WrittenTexts, WrittenUpstream } from '../../schemas/written-policy.generated.js';
import { toList } from '../../util/values.js';
import { Cursor } from '../cursor.js';
import type { Equation, RunFields, StageExpectation, Upstream } from '../policy.js';
import { readRulesWithoutBaseline } from '../record-rules.js';

const NEED_RUNS = ['expected-stages', 'max-age', 'seams', 'reconcile', 'max-failed', 'limits', 'prompt-hash'] as const;
const NEED_MANIFESTS = ['covers', 'records'] as const;

export function readUpstream(
  name: string,
  written: WrittenUpstream,
  here: Cursor,
  schemaVersions: Upstream['schemaVersions'] = new Map(),
): Upstream {
  const runRecords = here.paths(written['run-records']);
  const manifests = here.paths(written.manifests);
  const refuseAny = (keys: readonly (keyof WrittenUpstream)[], reason: string) => {
    for (const key of keys) if (key in written) here.at(key).refuse(reason);
  };
  if (runRecords.length === 0) refuseAny(NEED_RUNS, 'It applies to a run, and this upstream has no run-records.');
  if (runRecords.length + manifests.length === 0) {
    refuseAny(NEED_MANIFESTS, 'It needs manifests, or run-records that name them.');
    if (!written.ledger) here.refuse('There is nothing to check. Give run-records, manifests or a ledger.');
  }
  if (written.fields?.run) checkRunFields(written.fields.run, here.at('fields', 'run'));

  const path = (text: string | undefined) => text && here.path(text);
  return {
    name,
    placeOf: here.placeOf,
    owner: written.owner,
    runRecords,
    manifests,
    covers: here.paths(written.covers),
    root: path(written.root),
    stages: readExpectation(written['expected-stages'] ?? [], written['may-skip'], here.at('expected-stages')),
    maxAge: here.at('max-age').maxAge(written['max-age']),
    optional: written.optional ?? false,
    allowEmpty: written['allow-empty'] ?? false,
    allowPartial: written['allow-partial'] ?? false,
    strict: written.strict ?? false,
    schemaVersions,
    seams: here.paths(written.seams),
    reconcile: toList(written.reconcile).map((sum, index) => readEquation(sum, here.at('reconcile', index))),
    maxFailed: written['max-failed'],
    limits: new Map(Object.entries(written.limits ?? {})),
    promptHashes: toList(written['prompt-hash']),
    fields: written.fields ?? {},
    records: readRulesWithoutBaseline(written.records ?? {}, here.at('records')),
    ledger: written.ledger && {
      outcomes: here.path(written.ledger.outcomes),
      selection: path(written.ledger.selection),
      summary: path(written.ledger.summary),
    },
  };
}

/** For reading files that no policy names. */
export function defaultUpstream(now: number, written: WrittenUpstream = { manifests: '*' }): Upstream {
  return readUpstream('found', written, new Cursor(now));
}

export function readExpectation(expected: string[], maySkip: WrittenTexts | undefined, list: Cursor): StageExpectation {
  return {
    expected: [...new Set(expected)],
    maySkip: toList(maySkip),
    placeOfStage: (stage) => list.placeOf(expected.indexOf(stage)),
  };
}

/** One version that is not a range stands for a list of one. */
export async function readVersions(written: WrittenUpstream['schema-versions']): Promise<Upstream['schemaVersions']> {
  if (!written) return new Map();
  const { default: validRange } = await import('semver/ranges/valid.js');
  return new Map(
    Object.entries(written).map(([family, accepted]) => [
      family,
      typeof accepted === 'string' && validRange(accepted) ? accepted : toList(accepted),
    ]),
  );
}

function readEquation(written: string, here: Cursor): Equation {
  const sides = written.split(/==?/).map((side) => side.split('+').map((term) => term.trim()));
  const [left, right] = sides;
  if (left && right && sides.length === 2 && sides.flat().every((term) => /^\S+$/.test(term))) return { left, right };
  return here.refuse('Write a sum of counters on each side of one "=", such as input = filtered + successful.');
}

function checkRunFields(fields: RunFields, here: Cursor): void {
  const has = (key: keyof RunFields) => fields[key] !== undefined;
  if (!has('completed-at') && !has('created-at')) here.refuse('A run must be dated: give completed-at or created-at.');
  if (has('stage') && has('stages')) here.refuse('Give stage or stages, not both.');
  if (!has('status') && !has('stages') && !has('stage-status')) {
    here.refuse('Nothing says whether the run succeeded: give status or stages.');
  }
}
