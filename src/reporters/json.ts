import type { ErrorClass } from '../findings/classes.js';
import { groupOf, type Kind, type Party } from '../findings/groups.js';
import type { ProblemHistory, Severity } from '../findings/problem.js';
import type {
  LimitOrigin,
  FacetStatus,
  GuardStatus,
  HeldFile,
  LedgerStatus,
  PublicationStatus,
  Report,
  StageStatus,
} from '../findings/report.js';
import type { Verdict } from '../findings/verdict.js';
import { totals } from '../util/collections.js';
import { formatInstant, HOUR } from '../util/time.js';
import { remedyOf, partyOf } from './phrases.js';

/**
 * The report as users get it, from `--format json`, the Action's `report` and the library. Keys are only ever added.
 */
export interface JsonReport {
  version: 1;
  verdict: Verdict;
  now: string;
  commit: string | null;
  guards: GuardStatus[];
  facets: {
    name: string;
    state: FacetStatus['state'];
    changed_at: string | null;
    commit: string | null;
    age_hours: number | null;
    max_age_hours: number;
    max_age_from: LimitOrigin;
    schedule: string | null;
    heartbeat_at: string | null;
    owner: string | null;
  }[];
  stages: (Omit<StageStatus, 'upstream'> & { upstream: string | null })[];
  ledgers: (Omit<LedgerStatus, 'reasons'> & { reasons: Record<string, number> })[];
  publications: PublicationStatus[];
  waivers: { subject: string; kind: string | null; until: string; reason: string; expired: boolean; waived: number }[];
  /** The `Stopline-Accept` lines of recent commits, newest first. */
  acceptances: { path: string; commit: string; accepted_at: string; matches_file: boolean }[];
  /** The subjects that every applicable guard checked without error. */
  passed: string[];
  /** Only from `quarantine`. `safe` says whether what is left may be committed. */
  quarantine?: { folder: string; safe: boolean; files: HeldFile[] };
  /** Findings of every severity. */
  counts: Record<'classes' | 'groups' | 'kinds', Record<string, number>>;
  findings: {
    class: ErrorClass;
    kind: Kind;
    severity: Severity;
    guard: GuardStatus['id'];
    subject: string;
    message: string;
    remedy: string;
    file: string | null;
    line: number | null;
    whose: Party;
    owner: string | null;
    waiver: { until: string; reason: string } | null;
    details: Record<string, unknown>;
    history: JsonHistory | null;
  }[];
}

export interface JsonHistory {
  last_good_commit: string | null;
  first_bad_commit: string | null;
  /** The commits that changed code in between, newest first. */
  suspects: { commit: string; files: string[] }[];
  /** False if there may be more, so that an empty list proves nothing. */
  suspects_complete: boolean;
}

export function toJson(report: Report): JsonReport {
  const { verdict, now, commit, guards, facets, stages, ledgers, publications, waivers, passed, findings } = report;
  const { quarantine } = report;
  const instant = (time: number | null | undefined) =>
    time === null || time === undefined ? null : formatInstant(time);
  const hours = (ms: number) => Math.round((ms / HOUR) * 100) / 100;
  return {
    version: 1,
    verdict,
    now: formatInstant(now),
    commit,
    guards,
    facets: facets.map((facet) => ({
      name: facet.name,
      state: facet.state,
      changed_at: instant(facet.changedAt),
      commit: facet.commit,
      age_hours: facet.age === null ? null : hours(facet.age),
      max_age_hours: hours(facet.ageLimit.ms),
      max_age_from: facet.ageLimit.from,
      schedule: facet.schedule ?? null,
      heartbeat_at: instant(facet.heartbeatAt),
      owner: facet.owner ?? null,
    })),
    stages: stages.map((stage) => ({ ...stage, upstream: stage.upstream ?? null })),
    ledgers: ledgers.map((ledger) => ({
      ...ledger,
      reasons: totals(ledger.reasons.map(({ reason, count }) => [reason, count])),
    })),
    publications,
    waivers: waivers.map((waiver) => ({ ...waiver, kind: waiver.kind ?? null })),
    acceptances: report.acceptances.map(({ path, commit, time, matchesFile }) => ({
      path,
      commit,
      accepted_at: formatInstant(time),
      matches_file: matchesFile,
    })),
    passed,
    ...(quarantine && { quarantine: { folder: quarantine.folder, safe: quarantine.isSafe, files: quarantine.files } }),
    counts: {
      classes: totals(findings.map((finding) => [finding.class, 1])),
      groups: totals(findings.map(({ kind }) => [groupOf(kind), 1])),
      kinds: totals(findings.map(({ kind }) => [kind, 1])),
    },
    findings: findings.map((finding) => ({
      class: finding.class,
      kind: finding.kind,
      severity: finding.severity,
      guard: finding.guard,
      subject: finding.subject,
      message: finding.message,
      remedy: remedyOf([finding]).join(' '),
      file: finding.file ?? null,
      line: finding.line ?? null,
      whose: partyOf(finding),
      owner: finding.owner ?? null,
      waiver: finding.waiver ? { until: finding.waiver.until, reason: finding.waiver.reason } : null,
      details: finding.details,
      history: finding.history ? historyToJson(finding.history) : null,
    })),
  };
}

export function historyToJson({ lastGood, firstBad, suspects }: ProblemHistory = {}): JsonHistory {
  return {
    last_good_commit: lastGood?.commit ?? null,
    first_bad_commit: firstBad?.commit ?? null,
    suspects: suspects?.commits ?? [],
    suspects_complete: suspects?.isComplete ?? false,
  };
}
