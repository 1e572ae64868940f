import { isDeepStrictEqual } from 'node:util';
import { problem, type Place, type Problem } from '../../findings/problem.js';
import type { AgeLimit } from '../../findings/report.js';
import { formatDuration } from '../../util/time.js';
import { neededNames } from '../needs.js';
import type { Facet, PlaceOf, Policy, Publication, Stages, Upstream, Waiver } from '../policy.js';
import type { MaxAge } from '../time.js';
import { Review } from './review.js';
import { reviewFacet, reviewPublication, reviewStages, reviewUpstream, reviewWatchdog } from './sections.js';

interface Weakening {
  subject: string;
  problem: Problem;
}

/** A policy's age limit for something whose own `max-age` is `own`. */
type AgeLimitOf = (policy: Policy, own?: MaxAge) => AgeLimit;

/**
 * Every way in which `after` demands less than `before`. Without this, one commit could delete a stage and stop expecting it.
 */
export function findWeakenings(before: Policy, after: Policy, ageLimitOf: AgeLimitOf): Weakening[] {
  const found: Weakening[] = [];

  function review(subject: string, placeOf: PlaceOf, label = subject): Review {
    const report = (message: string, place?: Place) =>
      found.push({ subject, problem: problem('input/policy-weakened', message, place) });
    return new Review(label, placeOf, report);
  }

  /** Notes the subjects that are gone, and pairs up the rest. */
  function survivors<Subject extends Facet | Upstream | Publication>(noun: string, old: Subject[], current: Subject[]) {
    return old.flatMap((was) => {
      const is = current.find(({ name }) => name === was.name);
      if (!is) review(was.name, after.placeOf, 'The policy').note(`${noun}s`, `the ${noun} ${was.name} is removed`);
      return is ? [{ was, is, entry: review(was.name, is.placeOf) }] : [];
    });
  }

  /** A subject with no age limit of its own follows the default, whose change is noted once. */
  function reviewOwnAgeLimit(entry: Review, was?: MaxAge, is?: MaxAge): void {
    if (was ?? is) reviewAgeLimit(entry, ageLimitOf(before, was), ageLimitOf(after, is));
  }

  reviewTop(review('policy', after.placeOf, 'The policy'), before, after, ageLimitOf);
  for (const { was, is, entry } of survivors('facet', before.facets, after.facets)) {
    if (!was.schedule && !is.schedule) reviewOwnAgeLimit(entry, was.maxAge, is.maxAge);
    reviewFacet(entry, was, is);
  }
  for (const { was, is, entry } of survivors('upstream', before.upstreams, after.upstreams)) {
    reviewOwnAgeLimit(entry, was.maxAge, is.maxAge);
    reviewUpstream(entry, was, is);
  }
  for (const { was, is, entry } of survivors('publication', before.publications, after.publications)) {
    // A subject that is removed altogether is noted once, as that.
    const stillThere = [...neededNames(after, {}), ...after.publications.map(({ name }) => name)];
    const needed = neededNames(before, was).filter((name) => stillThere.includes(name));
    entry.lost('needs', needed, neededNames(after, is));
    reviewPublication(entry, was, is);
  }
  for (const waiver of after.waivers) {
    if (before.waivers.some((old) => includes(old, waiver))) continue;
    review(waiver.subject, () => waiver.place).note('', `a waiver is added or extended, until ${waiver.until}`);
  }
  return found;
}

/** A learnt limit may be any length, so going over to one is noted. Leaving it takes the files' own limits away. */
function reviewAgeLimit(entry: Review, was: AgeLimit, is: AgeLimit): void {
  if (!was.isAuto && !is.isAuto) entry.widened('max-age', was.ms, is.ms);
  else if (!was.isAuto) entry.note('max-age', `max-age goes from ${formatDuration(was.ms)} to auto`);
  else if (!is.isAuto) entry.note('max-age', `max-age goes from auto to ${formatDuration(is.ms)}`);
}

function reviewTop(top: Review, before: Policy, after: Policy, ageLimitOf: AgeLimitOf): void {
  const warns = ({ staleOnPullRequest }: Policy) => staleOnPullRequest === 'warn';
  reviewAgeLimit(top, ageLimitOf(before), ageLimitOf(after));
  top.switchedOn('stale-on-pull-request', warns(before), warns(after), 'warn');
  for (const was of before.stages) {
    const is = successorOf(was, before.stages, after.stages);
    reviewStages(top.under('stages'), 'expected', was, is);
    top.under('stages').dropped('declared', was.declared, is?.declared);
  }
  top.switchedOff('watchdog', Boolean(before.watchdog), Boolean(after.watchdog));
  if (before.watchdog && after.watchdog) reviewWatchdog(top.under('watchdog'), before.watchdog, after.watchdog);
}

/** The entry with the same table, or else a new one that expects some of the same stages. */
function successorOf(was: Stages, old: Stages[], current: Stages[]): Stages | undefined {
  const hasTableOf = (one: Stages) => (other: Stages) => isDeepStrictEqual(one.declared, other.declared);
  const sharesStage = ({ expected }: Stages) => expected.some((stage) => was.expected.includes(stage));
  const same = current.filter(hasTableOf(was));
  return same.find(sharesStage) ?? same[0] ?? current.find((is) => !old.some(hasTableOf(is)) && sharesStage(is));
}

function includes(old: Waiver, { subject, kind, until }: Waiver): boolean {
  const coversKind = old.kind === undefined || old.kind === kind || kind?.startsWith(`${old.kind}/`) === true;
  return old.subject === subject && coversKind && old.until >= until;
}
