// For each section of a policy, the changes that make it demand less.
import { formatShare } from '../../util/text.js';
import type { Facet, Publication, Schedule, StageExpectation, Upstream, Watchdog } from '../policy.js';
import { reviewRecordRules } from '../record-rules.js';
import type { Review } from './review.js';

export function reviewStages(entry: Review, key: string, was?: StageExpectation, is?: StageExpectation): void {
  for (const stage of was?.expected ?? []) {
    if (!is?.expected.includes(stage)) entry.note(key, `the stage ${stage} is no longer expected`);
  }
  entry.gained('may-skip', was?.maySkip ?? [], is?.maySkip ?? []);
}

export function reviewFacet(entry: Review, was: Facet, is: Facet): void {
  entry.lost('paths', was.paths, is.paths);
  // A facet is as fresh as its newest file, so a busy path can hide a frozen one.
  if (!is.each && was.paths.every((path) => is.paths.includes(path))) entry.gained('paths', was.paths, is.paths);
  entry.gained('exclude', was.exclude, is.exclude);
  entry.lost('ignore-fields', was.ignoreFields, is.ignoreFields);
  entry.lost('ignore-lines', was.ignoreLines.map(String), is.ignoreLines.map(String));
  if (is.each === false) entry.switchedOn('each', was.each === false, true, 'false');
  else entry.switchedOff('each', was.each === true, is.each === true);
  entry.switchedOff('together', was.together, is.together);
  entry.widened('warn-age', was.warnAge, is.warnAge);
  entry.switchedOn('optional', was.optional, is.optional);
  entry.switchedOn('heartbeat', Boolean(was.heartbeat), Boolean(is.heartbeat), 'set');
  if (is.heartbeat) entry.dropped('heartbeat', was.heartbeat, is.heartbeat);
  reviewSchedule(entry, was.schedule, is.schedule);
  entry.switchedOn('records', !was.records, !is.records, 'false, which turns the content guard off');
  if (was.records && is.records) reviewRecordRules(entry.under('records'), was.records, is.records);
}

export function reviewUpstream(entry: Review, was: Upstream, is: Upstream): void {
  entry.lost('run-records', was.runRecords, is.runRecords);
  // Only the newest run is judged, so another job's records can hide this one's.
  if (was.runRecords.length > 0 && was.runRecords.every((path) => is.runRecords.includes(path)))
    entry.gained('run-records', was.runRecords, is.runRecords);
  entry.lost('manifests', was.manifests, is.manifests);
  entry.changed('root', was.root, is.root);
  entry.lost('covers', was.covers, is.covers);
  reviewStages(entry, 'expected-stages', was.stages, is.stages);
  entry.switchedOn('optional', was.optional, is.optional);
  entry.switchedOn('allow-empty', was.allowEmpty, is.allowEmpty);
  entry.switchedOn('allow-partial', was.allowPartial, is.allowPartial);
  entry.switchedOff('strict', was.strict, is.strict);
  if (is.seams.length === 0) entry.lost('seams', was.seams, []);
  else if (was.seams.length > 0) entry.gained('seams', was.seams, is.seams);
  const sums = ({ reconcile }: Upstream) =>
    reconcile.map(({ left, right }) => `${left.join(' + ')} = ${right.join(' + ')}`);
  entry.lost('reconcile', sums(was), sums(is));
  entry.raised('max-failed', was.maxFailed, is.maxFailed);
  reviewLimits(entry, was.limits, is.limits);
  if (is.promptHashes.length === 0) entry.lost('prompt-hash', was.promptHashes, []);
  else if (was.promptHashes.length > 0) entry.gained('prompt-hash', was.promptHashes, is.promptHashes);
  reviewVersions(entry.under('schema-versions'), was.schemaVersions, is.schemaVersions);
  reviewFields(entry.under('fields'), was.fields, is.fields);
  for (const key of ['outcomes', 'selection', 'summary'] as const)
    entry.under('ledger').dropped(key, was.ledger?.[key], is.ledger?.[key]);
  reviewRecordRules(entry.under('records'), was.records, is.records);
}

export function reviewPublication(entry: Review, was: Publication, is: Publication): void {
  // What lies inside the root is not needed, so moving the root can take a facet out of the gate.
  entry.dropped('root', was.root, is.root);
  entry.widened('max-age', was.maxAge, is.maxAge);
  if (was.keep === undefined) entry.switchedOn('keep', false, is.keep !== undefined, 'set, which deletes generations');
  else entry.lowered('keep', was.keep, is.keep ?? Infinity);
  entry.lost('require', was.require, is.require);
  entry.raised('max-failed', was.maxFailed, is.maxFailed);
  entry.dropped('golden', was.golden, is.golden);
  const references = (publication: Publication) =>
    publication.references.map(({ from, to }) => `${from.file}#${from.field} to ${to.file}#${to.field}`);
  entry.lost('references', references(was), references(is));
  for (const [name, share] of was.drift) entry.under('drift').raised(name, share, is.drift.get(name), formatShare);
  const mayEmpty = ({ drift }: Publication) => (drift.get('emitted') ?? drift.get('counts.emitted') ?? 0) >= 1;
  if (!was.drift.has('emitted'))
    entry.under('drift').switchedOn('emitted', mayEmpty(was), mayEmpty(is), 'set so that a generation may be empty');
  reviewLimits(entry, was.limits, is.limits);
  for (const [file, rules] of was.files) reviewRecordRules(entry.under('files', file), rules, is.files.get(file) ?? {});
}

export function reviewWatchdog(entry: Review, was: Watchdog, is: Watchdog): void {
  entry.dropped('workflow', was.workflow, is.workflow);
  entry.changed('branch', was.branch, is.branch);
  entry.raised('max-failures', was.maxFailures, is.maxFailures);
  entry.widened('max-success-age', was.maxSuccessAge, is.maxSuccessAge);
}

function reviewSchedule(facet: Review, was?: Schedule, is?: Schedule): void {
  const timesOf = (schedule?: Schedule) => schedule && [schedule.cron, schedule.timezone];
  facet.switchedOn('schedule', Boolean(was), Boolean(is), 'set, in place of max-age');
  facet.dropped('schedule', timesOf(was), timesOf(is));
  if (!was || !is) return;
  facet.under('schedule').widened('grace', was.grace, is.grace);
  facet.under('schedule').gained('except', was.except, is.except);
}

function reviewLimits(entry: Review, was: Publication['limits'], is: Publication['limits']): void {
  for (const [name, { min, max }] of was) {
    entry.under('limits', name).lowered('min', min, is.get(name)?.min);
    entry.under('limits', name).raised('max', max, is.get(name)?.max);
  }
}

function reviewVersions(entry: Review, was: Upstream['schemaVersions'], is: Upstream['schemaVersions']): void {
  for (const [family, before] of was) {
    const after = is.get(family);
    if (Array.isArray(before) && Array.isArray(after)) entry.gained(family, before.map(String), after.map(String));
    else entry.dropped(family, before, after);
  }
}

function reviewFields(entry: Review, was: Upstream['fields'], is: Upstream['fields']): void {
  const successWords = ({ run }: Upstream['fields']) => run?.statuses?.success?.map(String) ?? [];
  if (was.run) entry.under('run', 'statuses').gained('success', successWords(was), successWords(is));
  for (const key of ['hash', 'count', 'bytes'] as const) {
    entry.under('manifest').dropped(key, was.manifest?.[key], is.manifest?.[key]);
  }
}
