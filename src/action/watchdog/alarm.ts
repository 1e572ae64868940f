import { createHash } from 'node:crypto';
import type { Finding, Report } from '../../findings/report.js';
import { byText, listed } from '../../findings/wording.js';
import { facetTable, findingBlocks, fit } from '../../reporters/markdown.js';
import { minuteOf } from '../../reporters/phrases.js';
import { markdown } from '../../reporters/safe-text.js';

const LONGEST_BODY = 60_000;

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
  const runs = breaches.filter(({ guard }) => guard === 'watchdog');
  const ages = breaches.filter(({ guard }) => guard !== 'watchdog');
  const names = new Set(ages.map(({ subject }) => subject));
  const facets = report.facets.filter(({ name }) => names.has(name));

  // A workflow that keeps failing soon has no recent success either, which is no news.
  const wrong = new Set(
    breaches.map(
      ({ subject, kind }) => `${subject}\0${kind === 'stage/no-recent-success' ? 'stage/failing-runs' : kind}`,
    ),
  );
  const fingerprint = digest([...wrong].sort(byText).join('\n'));
  const axes = [runs.length > 0 && 'the workflow is not succeeding', ages.length > 0 && 'data is not fresh'].filter(
    (axis) => axis !== false,
  );
  const owners = [...new Set(breaches.flatMap(({ owner }) => owner ?? []))].map(mention);
  const subjectsOf = (findings: Finding[]) =>
    markdown(listed([...new Set(findings.map(({ subject }) => subject))], 10));
  const blocks = [
    `${markerOf(key)}${fingerprint} -->`,
    ...(runs.length > 0 ? ['## Runs', ...findingBlocks(runs)] : []),
    ...(ages.length > 0 ? ['## Age', ...facetTable(facets, mention), ...findingBlocks(ages)] : []),
    `<sub>As of ${minuteOf(report.now)}, from [this run](${link}). The watchdog keeps this issue up to date, and closes it on recovery.</sub>`,
  ];
  return {
    title: `Stopline: ${listed(axes)}`,
    body: fit(blocks.join('\n\n'), LONGEST_BODY),
    fingerprint,
    news: [
      'What is wrong has changed. It is now:',
      [runs.length > 0 && `- Runs: ${subjectsOf(runs)}`, ages.length > 0 && `- Age: ${subjectsOf(ages)}`]
        .filter(Boolean)
        .join('\n'),
      ...(owners.length > 0 ? [`Owners: ${listed(owners, 20)}`] : []),
    ].join('\n\n'),
  };
}

/** An owner in the policy is the one thing that may mention somebody. */
function mention(owner: string): string {
  return /^@[\w-]+(\/[\w.-]+)?(,? +@[\w-]+(\/[\w.-]+)?)*$/.test(owner) ? owner : markdown(owner);
}

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}
