import { createHash } from 'node:crypto';
import { groupOf } from '../../findings/groups.js';
import type { Finding, Report } from '../../findings/report.js';
import { byCause } from '../../reporters/causes.js';
import { fit } from '../../reporters/markdown-blocks.js';
import { facetTable, findingBlocks } from '../../reporters/markdown.js';
import { minuteOf } from '../../reporters/phrases.js';
import { markdown } from '../../reporters/safe-text.js';
import { byText, listed } from '../../util/text.js';

/** GitHub refuses more than 65,536 characters. */
const LONGEST_BODY = 60_000;

const AXES = [
  { name: 'Runs', trouble: 'the workflow is not succeeding', has: ({ guard }: Finding) => guard === 'watchdog' },
  { name: 'Age', trouble: 'data is not fresh', has: isAboutAge },
  { name: 'Content', trouble: 'data is broken', has: (one: Finding) => one.guard === 'content' && !isAboutAge(one) },
];

function isAboutAge({ guard, kind }: Finding): boolean {
  return guard === 'content' ? groupOf(kind) === 'freshness' : guard !== 'watchdog';
}

/** What the standing issue should say now. */
export interface Alarm {
  title: string;
  body: string;
  /** Changes only when the set of things that are wrong does. */
  fingerprint: string;
  /** For the comment that announces such a change. */
  news: string;
}

/** Starts the body. `key` tells one repository's watchdogs apart. */
export function markerOf(key: string): string {
  return `<!-- stopline-watchdog ${digest(key)} `;
}

/** Undefined if nothing is wrong. */
export function composeAlarm(report: Report, key: string, link: string): Alarm | undefined {
  const breaches = report.findings.filter(({ severity, kind }) => severity === 'error' && kind !== 'system/github-api');
  if (breaches.length === 0) return undefined;
  const axes = AXES.map((axis) => ({ ...axis, findings: breaches.filter(axis.has) }))
    .filter(({ findings }) => findings.length > 0)
    .map((axis) => ({ ...axis, causes: byCause({ ...report, findings: axis.findings }) }));
  const fingerprint = fingerprintOf(breaches);
  const sections = axes.flatMap(({ name, findings, causes }) => {
    const subjects = new Set(findings.map(({ subject }) => subject));
    const facets = report.facets.filter(
      (facet) => facet.hasError && (subjects.has(facet.name) || subjects.has(facet.partOf ?? '')),
    );
    return [`## ${name}`, ...facetTable({ facets, findings }, mention), ...findingBlocks(causes)];
  });
  const blocks = [
    `${markerOf(key)}${fingerprint} -->`,
    ...sections,
    `<sub>As of ${minuteOf(report.now)}, from [this run](${link}). The watchdog keeps this issue up to date, and closes it on recovery.</sub>`,
  ];
  const owners = [...new Set(breaches.flatMap(({ owner }) => owner ?? []))].map(mention);
  const news = [
    'What is wrong has changed. It is now:',
    axes.map(({ name, findings }) => `- ${name}: ${subjectsOf(findings)}`).join('\n'),
    ...(owners.length > 0 ? [`Owners: ${listed(owners, 20)}`] : []),
  ];
  return {
    title: `Stopline: ${listed(axes.map(({ trouble }) => trouble))}`,
    body: fit(blocks.join('\n\n'), LONGEST_BODY),
    fingerprint,
    news: news.join('\n\n'),
  };
}

/** The body of the issue once it is closed. What is waived or optional has not recovered, so it is named. */
export function composeAllClear(report: Report, link: string): string {
  const when = `${minuteOf(report.now)}, in [this run](${link})`;
  const remaining = byCause(report).filter(({ severity, waiver }) => severity === 'warning' || waiver);
  if (remaining.length === 0) return `Recovered. Nothing was wrong at ${when}.`;
  const blocks = [`Nothing raised the alarm at ${when}. These are waived, or only warn:`, ...findingBlocks(remaining)];
  return fit(blocks.join('\n\n'), LONGEST_BODY);
}

function fingerprintOf(breaches: Finding[]): string {
  // A workflow that keeps failing soon has no recent success either, which is no news.
  const wrong = breaches.map(
    ({ subject, kind }) => `${subject}\0${kind === 'stage/no-recent-success' ? 'stage/failing-runs' : kind}`,
  );
  return digest([...new Set(wrong)].sort(byText).join('\n'));
}

function subjectsOf(findings: Finding[]): string {
  return listed([...new Set(findings.map(({ subject }) => markdown(subject)))], 10);
}

/** An owner in the policy is the one thing that may mention somebody. */
function mention(owner: string): string {
  return /^@[\w-]+(\/[\w.-]+)?(,? +@[\w-]+(\/[\w.-]+)?)*$/.test(owner) ? owner : markdown(owner);
}

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}
