import type { Problem, Severity } from '../findings/problem.js';
import type { Checker, FacetStatus, Finding, GuardStatus, InputStatus, Report } from '../findings/report.js';
import { verdictOf } from '../findings/verdict.js';
import type { GuardResult } from '../guards/guard.js';
import { SETTINGS_UPSTREAM } from '../policy/assemble.js';
import { groupBy, uniqueBy } from '../util/collections.js';
import { formatNumber } from '../util/text.js';
import { hasEnded, soften, type Leniency } from './soften.js';

/** For one subject and kind. The last that is kept says how many there were. */
export const MOST_FINDINGS_OF_A_KIND = 1000;

const SEVERITIES: Severity[] = ['error', 'warning', 'notice'];
const STATUSES = { pass: 'passed', warn: 'warned', stop: 'failed' } as const;

/** One guard's part in a report. */
export interface Contribution {
  guard: Checker;
  /** The subjects that it applies to, whether or not it ran. */
  appliesTo: string[];
  /** Unset if it was skipped. */
  result?: GuardResult;
}

interface ReportFrame extends Leniency {
  commit: string | null;
  inputs?: InputStatus[];
}

interface Softened extends Contribution {
  /** `whole` is the subject, or its facet where the subject is one file. `part` names a file of the subject. */
  entries: { whole: string; part?: string; finding: Finding }[];
  status: GuardStatus['status'];
}

export function assembleReport(contributions: Contribution[], frame: ReportFrame): Report {
  const softened = withoutRepeats(contributions).map((contribution) => softenAll(contribution, frame));
  const entries = softened.flatMap((part) => part.entries);
  const alike = groupBy(entries, ({ whole, finding: { guard, kind, severity } }) =>
    [whole, guard, kind, severity].join(),
  );
  const findings = alike.flatMap((group) => capped(group.map(({ finding }) => finding)));
  const results = softened.flatMap(({ result }) => result ?? []);
  return {
    verdict: verdictOf(findings),
    now: frame.now,
    commit: frame.commit,
    guards: softened.map(({ guard, status, result }) => ({
      id: guard,
      status,
      checked: result?.checked ?? 0,
      ...(result?.unread ? { unread: result.unread } : {}),
    })),
    findings: SEVERITIES.flatMap((severity) => findings.filter((finding) => finding.severity === severity)),
    facets: facetsOf(results, entries),
    stages: results.flatMap(({ stages = [] }) => stages),
    ledgers: results.flatMap(({ ledgers = [] }) => ledgers),
    publications: results.flatMap(({ publications = [] }) => publications),
    inputs: frame.inputs ?? [],
    acceptances: results.flatMap(({ acceptances = [] }) => acceptances),
    waivers: frame.policy.waivers.map((waiver) => {
      const { subject, kind, until, reason } = waiver;
      const waived = entries.filter(({ finding }) => finding.waiver === waiver).length;
      return { subject, kind, until, reason, expired: hasEnded(waiver, frame.now), waived };
    }),
    passed: passedSubjects(softened),
  };
}

/** The one place where a cause that two guards would report is left to one of them. */
function withoutRepeats(contributions: Contribution[]): Contribution[] {
  const ran = new Set(contributions.flatMap(({ guard, result }) => (result ? [guard] : [])));
  const isCovered = ({ coveredBy }: { coveredBy?: Checker }) => coveredBy !== undefined && ran.has(coveredBy);
  return contributions.map(({ guard, appliesTo, result }) => {
    if (!result) return { guard, appliesTo };
    if (isCovered(result)) return { guard, appliesTo: [] };
    return { guard, appliesTo, result: { ...result, subjects: result.subjects.filter((one) => !isCovered(one)) } };
  });
}

function softenAll(contribution: Contribution, leniency: Leniency): Softened {
  const { guard, result } = contribution;
  if (!result) return { ...contribution, entries: [], status: 'skipped' };
  const entries = result.subjects.flatMap((subject) => {
    const whole = subject.partOf ?? subject.name;
    const partOf = whole === subject.name ? undefined : whole;
    return subject.problems.map((found) => ({
      whole,
      part: found.file && subject.subjectOf?.(found.file),
      finding: { ...soften(found, subject, guard, leniency), partOf },
    }));
  });
  return { ...contribution, entries, status: STATUSES[verdictOf(entries.map(({ finding }) => finding))] };
}

function facetsOf(results: GuardResult[], entries: Softened['entries']): FacetStatus[] {
  const errors = entries.filter(({ finding }) => finding.severity === 'error');
  const stopped = new Set(errors.flatMap(({ whole, part, finding }) => [whole, part, finding.subject]));
  return results.flatMap(({ facets = [], subjects }) => {
    const wholes = new Map(subjects.map(({ name, partOf }) => [name, partOf === name ? undefined : partOf]));
    return facets.map((facet) => ({ ...facet, partOf: wholes.get(facet.name), hasError: stopped.has(facet.name) }));
  });
}

/** A subject passes only if every guard that applies to it ran, and found no error. After a stage error, none does. */
function passedSubjects(softened: Softened[]): string[] {
  if (softened.some(hasStageError)) return [];
  const others = softened.filter(({ guard }) => guard !== 'stages');
  const passed = new Set(others.flatMap(({ appliesTo }) => appliesTo));
  for (const { appliesTo, entries, status } of others) {
    if (status === 'skipped') for (const name of appliesTo) passed.delete(name);
    for (const { whole, finding } of entries) if (finding.severity === 'error') passed.delete(whole);
  }
  return [...passed];
}

/** The upstream that the settings make is held to the pipeline's own expectation. Any other answers only for itself. */
function hasStageError({ guard, status, result }: Softened): boolean {
  const isLost = result?.stages?.some(({ ok, upstream }) => !ok && upstream === SETTINGS_UPSTREAM) ?? false;
  return status === 'failed' && (guard === 'stages' || isLost);
}

/** A part in a report for problems that have one subject, and no guard of their own. */
export function contributionOf(guard: Checker, subject: string, problems: Problem[]): Contribution {
  return { guard, appliesTo: [], result: { checked: 0, subjects: [{ name: subject, problems }] } };
}

/** Drops exact repeats, such as one cause that kept many files from being read, and then what is past the cap. */
function capped(findings: Finding[]): Finding[] {
  const distinct = uniqueBy(findings, ({ message, file, line }) => [message, file, line].join('\0'));
  const kept = distinct.slice(0, MOST_FINDINGS_OF_A_KIND);
  const last = kept.at(-1);
  if (!last || kept.length === distinct.length) return kept;
  const message = `${last.message}. There are ${formatNumber(distinct.length)} findings like this, and the rest are left out`;
  const details = { ...last.details, total_findings: distinct.length };
  return kept.with(-1, { ...last, message, details, leftOut: distinct.slice(kept.length) });
}
