import { groupBy } from '../findings/grouping.js';
import type { Severity } from '../findings/problem.js';
import type { Checker, Finding, GuardStatus, InputStatus, Report } from '../findings/report.js';
import { verdictOf } from '../findings/verdict.js';
import { formatNumber } from '../findings/wording.js';
import type { GuardResult } from '../guards/guard.js';
import { hasEnded, settle, type Leniency } from './settle.js';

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

export interface ReportFrame extends Leniency {
  commit: string | null;
  inputs?: InputStatus[];
}

export function assembleReport(contributions: Contribution[], frame: ReportFrame): Report {
  const settled = contributions.map(({ guard, appliesTo, result }) => {
    const entries = (result?.subjects ?? []).flatMap((subject) =>
      subject.problems.map((found) => ({
        whole: subject.partOf ?? subject.name,
        finding: settle(found, subject, guard, frame),
      })),
    );
    const status: GuardStatus['status'] = result
      ? STATUSES[verdictOf(entries.map(({ finding }) => finding))]
      : 'skipped';
    return { guard, appliesTo, result, entries, status };
  });
  const entries = settled.flatMap((part) => part.entries);
  const kinds = groupBy(entries, ({ whole, finding }) =>
    [whole, finding.guard, finding.kind, finding.severity].join('\0'),
  );
  const findings = kinds.flatMap((group) => capped(group.map(({ finding }) => finding)));

  const hasStageError = settled.some(({ guard, status }) => guard === 'stages' && status === 'failed');
  const unproven = new Set([
    ...entries.filter(({ finding }) => finding.severity === 'error').map(({ whole }) => whole),
    ...settled.filter(({ result }) => !result).flatMap(({ appliesTo }) => appliesTo),
  ]);
  const subjects = new Set(settled.filter(({ guard }) => guard !== 'stages').flatMap(({ appliesTo }) => appliesTo));
  const results = settled.flatMap(({ result }) => result ?? []);

  return {
    verdict: verdictOf(findings),
    now: frame.now,
    commit: frame.commit,
    guards: settled.map(({ guard, status, result }) => ({ id: guard, status, checked: result?.checked ?? 0 })),
    findings: SEVERITIES.flatMap((severity) => findings.filter((finding) => finding.severity === severity)),
    facets: results.flatMap(({ facets = [] }) => facets),
    stages: results.flatMap(({ stages = [] }) => stages),
    ledgers: results.flatMap(({ ledgers = [] }) => ledgers),
    publications: results.flatMap(({ publications = [] }) => publications),
    inputs: frame.inputs ?? [],
    waivers: frame.policy.waivers.map((waiver) => {
      const { subject, kind, until, reason } = waiver;
      return {
        subject,
        kind,
        until,
        reason,
        expired: hasEnded(waiver, frame.now),
        waived: entries.filter(({ finding }) => finding.waiver === waiver).length,
      };
    }),
    passed: hasStageError ? [] : [...subjects].filter((name) => !unproven.has(name)),
  };
}

/** Drops exact repeats, such as one cause that kept many files from being read, and then what is past the cap. */
function capped(findings: Finding[]): Finding[] {
  const distinct = groupBy(findings, ({ message, file, line }) => [message, file, line].join('\0')).map(
    ([first]) => first,
  );
  const kept = distinct.slice(0, MOST_FINDINGS_OF_A_KIND);
  const last = kept.at(-1);
  if (!last || kept.length === distinct.length) return kept;
  const message = `${last.message}. There are ${formatNumber(distinct.length)} findings like this, and the rest are left out`;
  return kept.with(-1, { ...last, message, details: { ...last.details, total_findings: distinct.length } });
}
