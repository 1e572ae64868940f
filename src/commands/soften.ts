import { CLASS_INFO } from '../findings/classes.js';
import { completeDetails } from '../findings/details.js';
import { groupOf } from '../findings/groups.js';
import { kindInfo } from '../findings/kinds/index.js';
import type { Problem } from '../findings/problem.js';
import type { Checker, Finding } from '../findings/report.js';
import type { SubjectResult } from '../guards/guard.js';
import type { Policy, Waiver } from '../policy/policy.js';
import { formatDay } from '../util/time.js';

export const NOT_FETCHED = ['input/lfs-pointer', 'input/missing'];

export interface Leniency {
  policy: Pick<Policy, 'waivers' | 'staleOnPullRequest'>;
  now: number;
  isPullRequest: boolean;
}

/** The one place where the policy may soften what a guard found: by a waiver, as optional, or on a pull request. */
export function soften(
  found: Problem,
  subject: SubjectResult,
  guard: Checker,
  { policy, now, isPullRequest }: Leniency,
): Finding {
  const finding: Finding = {
    ...found,
    guard,
    subject: subject.name,
    owner: subject.owner,
    details: completeDetails(found, subject.name),
  };
  if (found.severity === 'notice') return finding;
  if (subject.mayLackData && NOT_FETCHED.includes(found.kind)) return { ...finding, severity: 'notice' };

  const { excusable } = CLASS_INFO[found.class];
  const covering =
    (kindInfo(found.kind)?.waivable ?? excusable)
      ? policy.waivers.filter((waiver) => covers(waiver, found, subject))
      : [];
  const waiver = covering.find((candidate) => !hasEnded(candidate, now));
  if (waiver) return { ...finding, severity: 'notice', waiver };
  if (covering[0]) finding.message += `. Its waiver ended on ${covering[0].until}`;

  // A pull request did not make the data old, but it may well be what made a facet vanish.
  const isOldData = groupOf(found.kind) === 'freshness' && found.kind !== 'freshness/missing';
  const isTolerated = subject.optional === true || (isOldData && isPullRequest && policy.staleOnPullRequest === 'warn');
  return excusable && isTolerated ? { ...finding, severity: 'warning' } : finding;
}

function covers({ subject, kind }: Waiver, found: Problem, { name, partOf, subjectOf }: SubjectResult): boolean {
  return (
    [name, partOf, found.file && subjectOf?.(found.file)].includes(subject) &&
    (kind === undefined || kind === found.kind || kind === groupOf(found.kind))
  );
}

export function hasEnded({ until }: Waiver, now: number): boolean {
  return formatDay(now) > until;
}
