import { problem, type Problem } from '../../findings/problem.js';
import { formatShare } from '../../findings/wording.js';
import type { Facet, PlaceOf, Policy, Publication, RecordRules, StageExpectation, Upstream } from '../policy.js';
import { Review } from './review.js';

export interface Weakening {
  subject: string;
  problem: Problem;
}

/** A policy's band for something whose own `max-age` is `own`. */
type BandOf = (policy: Policy, own?: number) => number;

/** Every way in which `after` demands less than `before`. Without this, one commit could delete a stage and its witness. */
export function findWeakenings(before: Policy, after: Policy, bandOf: BandOf): Weakening[] {
  const found: Weakening[] = [];
  const review = (subject: string, placeOf: PlaceOf, label = subject) =>
    new Review(label, placeOf, (message, place) =>
      found.push({ subject, problem: problem('input/policy-weakened', message, place) }),
    );

  function pairs<Entry extends Facet | Upstream | Publication>(
    key: string,
    noun: string,
    old: Entry[],
    current: Entry[],
  ) {
    return old.flatMap((was) => {
      const is = current.find(({ name }) => name === was.name);
      if (!is) review(was.name, after.placeOf, 'The policy').note(key, `the ${noun} ${was.name} is removed`);
      return is ? [{ was, is, entry: review(was.name, is.placeOf) }] : [];
    });
  }

  const top = review('policy', after.placeOf, 'The policy');
  top.widened('max-age', bandOf(before), bandOf(after));
  top.switchedOn(
    'stale-on-pull-request',
    before.staleOnPullRequest === 'warn',
    after.staleOnPullRequest === 'warn',
    'warn',
  );
  const stages = top.under('stages');
  reviewStages(stages, 'expected', before.stages, after.stages);
  stages.dropped('declared', before.stages?.declared, after.stages?.declared);
  top.dropped('watchdog', before.watchdog && true, after.watchdog && true);
  if (before.watchdog && after.watchdog) {
    const watchdog = top.under('watchdog');
    watchdog.dropped('workflow', before.watchdog.workflow, after.watchdog.workflow);
    watchdog.raised('max-failures', before.watchdog.maxFailures, after.watchdog.maxFailures);
    watchdog.widened('max-success-age', before.watchdog.maxSuccessAge, after.watchdog.maxSuccessAge);
  }

  const ownBand = (entry: Review, was: { maxAge?: number }, is: { maxAge?: number }) => {
    if (was.maxAge ?? is.maxAge) entry.widened('max-age', bandOf(before, was.maxAge), bandOf(after, is.maxAge));
  };
  for (const { was, is, entry } of pairs('facets', 'facet', before.facets, after.facets)) {
    if (!was.schedule && !is.schedule) ownBand(entry, was, is);
    reviewFacet(entry, was, is);
  }
  for (const { was, is, entry } of pairs('upstreams', 'upstream', before.upstreams, after.upstreams)) {
    ownBand(entry, was, is);
    reviewUpstream(entry, was, is);
  }
  for (const { was, is, entry } of pairs('publications', 'publication', before.publications, after.publications)) {
    reviewPublication(entry, was, is);
  }
  for (const { subject, kind, until, place } of after.waivers) {
    const known = before.waivers.some(
      (old) => old.subject === subject && [kind, undefined].includes(old.kind) && old.until >= until,
    );
    if (!known) review(subject, () => place).note('', `a waiver is added or extended, until ${until}`);
  }
  return found;
}

function reviewStages(entry: Review, key: string, was?: StageExpectation, is?: StageExpectation): void {
  for (const stage of was?.expected ?? []) {
    if (!is?.expected.includes(stage)) entry.note(key, `the stage ${stage} is no longer expected`);
  }
  entry.gained('may-skip', was?.maySkip ?? [], is?.maySkip ?? []);
}

function reviewFacet(entry: Review, was: Facet, is: Facet): void {
  entry.lost('paths', was.paths, is.paths);
  entry.gained('exclude', was.exclude, is.exclude);
  entry.lost('ignore-fields', was.ignoreFields, is.ignoreFields);
  entry.dropped('each', was.each || undefined, is.each || undefined);
  entry.widened('warn-age', was.warnAge, is.warnAge);
  entry.switchedOn('optional', was.optional, is.optional);
  entry.switchedOn('heartbeat', Boolean(was.heartbeat), Boolean(is.heartbeat), 'set');
  entry.switchedOn('schedule', Boolean(was.schedule), Boolean(is.schedule), 'set, in place of a band');
  entry.dropped(
    'schedule',
    was.schedule && [was.schedule.cron, was.schedule.timezone],
    is.schedule && [is.schedule.cron, is.schedule.timezone],
  );
  if (was.schedule && is.schedule) {
    entry.under('schedule').widened('grace', was.schedule.grace, is.schedule.grace);
    entry.under('schedule').gained('except', was.schedule.except, is.schedule.except);
  }
  entry.switchedOn('records', !was.records, !is.records, 'false, which turns the content guard off');
  if (was.records && is.records) reviewRules(entry.under('records'), was.records, is.records);
}

function reviewUpstream(entry: Review, was: Upstream, is: Upstream): void {
  entry.lost('run-records', was.runRecords, is.runRecords);
  entry.lost('manifests', was.manifests, is.manifests);
  entry.lost('covers', was.covers, is.covers);
  reviewStages(entry, 'expected-stages', was.stages, is.stages);
  entry.switchedOn('optional', was.optional, is.optional);
  entry.switchedOn('allow-empty', was.allowEmpty, is.allowEmpty);
  entry.switchedOn('allow-partial', was.allowPartial, is.allowPartial);
  entry.dropped('strict', was.strict || undefined, is.strict || undefined);
  if (is.seams.length === 0) entry.lost('seams', was.seams, []);
  else if (was.seams.length > 0) entry.gained('seams', was.seams, is.seams);
  const sums = ({ reconcile }: Upstream) =>
    reconcile.map(({ left, right }) => `${left.join(' + ')} = ${right.join(' + ')}`);
  entry.lost('reconcile', sums(was), sums(is));
  for (const [family, versions] of was.schemaVersions) {
    const current = is.schemaVersions.get(family);
    const section = entry.under('schema-versions');
    if (Array.isArray(versions) && Array.isArray(current))
      section.gained(family, versions.map(String), current.map(String));
    else section.dropped(family, versions, current);
  }
  const statuses = ({ fields }: Upstream) => fields.run?.statuses?.success?.map(String) ?? [];
  if (was.fields.run) entry.under('fields', 'run', 'statuses').gained('success', statuses(was), statuses(is));
  for (const key of ['hash', 'count', 'bytes'] as const) {
    entry.under('fields', 'manifest').dropped(key, was.fields.manifest?.[key], is.fields.manifest?.[key]);
  }
  for (const key of ['outcomes', 'selection', 'summary'] as const)
    entry.under('ledger').dropped(key, was.ledger?.[key], is.ledger?.[key]);
  reviewRules(entry.under('records'), was.records, is.records);
}

function reviewPublication(entry: Review, was: Publication, is: Publication): void {
  entry.lost('require', was.require, is.require);
  entry.raised('max-failed', was.maxFailed, is.maxFailed);
  entry.dropped('golden', was.golden, is.golden);
  const references = (publication: Publication) =>
    publication.references.map(({ from, to }) => `${from.file}#${from.field} to ${to.file}#${to.field}`);
  entry.lost('references', references(was), references(is));
  for (const [name, share] of was.drift) entry.under('drift').raised(name, share, is.drift.get(name), formatShare);
  for (const [name, { min, max }] of was.limits) {
    entry.under('limits', name).lowered('min', min, is.limits.get(name)?.min);
    entry.under('limits', name).raised('max', max, is.limits.get(name)?.max);
  }
  for (const [file, rules] of was.files) reviewRules(entry.under('files', file), rules, is.files.get(file) ?? {});
}

function reviewRules(entry: Review, was: RecordRules, is: RecordRules): void {
  for (const key of ['at', 'schema', 'id', 'timestamp', 'order', 'digest', 'vector', 'span'] as const)
    entry.dropped(key, was[key], is[key]);
  entry.widened('max-age', was.maxAge, is.maxAge);
  entry.lowered('min-count', was.minCount, is.minCount);
  entry.raised('max-shrink', was.maxShrink, is.maxShrink, formatShare);
  if (was.keepShape && is.keepShape === undefined) entry.note('keep-shape', 'keep-shape is removed');
  entry.switchedOn('keep-shape', was.keepShape === false, is.keepShape === false, 'false');
}
