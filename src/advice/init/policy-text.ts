import { stringify } from 'yaml';
import { REPOSITORY, SCHEMA_URL } from '../../findings/version.js';
import { counted, DAY, formatDay, formatDuration, HOUR, listed } from '../../findings/wording.js';
import type { Cadence } from './cadence.js';
import type { Proposal } from './propose.js';

const LONGEST_LINE = 100;
const MOST_RARE = 12;

export const WORKFLOW_STEP = `- uses: actions/checkout@v7\n- uses: ${REPOSITORY}@v1`;

/** The policy as YAML, with the evidence for each figure in a comment. */
export function policyText({ facets, rare, upstreams, unverifiable, stages }: Proposal, now: number): string {
  const sections = [
    [
      `# yaml-language-server: $schema=${SCHEMA_URL}`,
      comment(
        `Proposed by "stopline init" from the history up to ${formatDay(now)}. Try any change with "stopline replay".`,
      ),
    ],
    section('facets', facets.flatMap(facetLines)),
    rare.length === 0
      ? []
      : [
          comment('Too few changes to learn a band from. To watch one, add it as a facet with a max-age.'),
          ...rare
            .slice(0, MOST_RARE)
            .map(({ file, touches }) =>
              comment(
                `  ${file}: ${counted(touches.length, 'change')}, the last on ${formatDay(touches[0]?.time ?? now)}`,
              ),
            ),
          ...(rare.length > MOST_RARE ? [comment(`  and ${counted(rare.length - MOST_RARE, 'more file')}`)] : []),
        ],
    section('upstreams', upstreams.flatMap(upstreamLines)),
    unverifiable.length > 0
      ? [comment(`Not verified, since not every file in it has a hash: ${listed(unverifiable)}`)]
      : [],
    stageLines(stages),
  ];
  return `${sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}

function facetLines({ name, paths, exclude, each, cadence }: Proposal['facets'][number]): string[] {
  const { rule } = cadence;
  return [
    comment(evidenceFor(cadence)),
    `${inline(name)}:`,
    ...indented([
      ...entry('paths', paths),
      ...entry('exclude', exclude),
      ...(each ? ['each: true'] : []),
      typeof rule === 'number'
        ? `max-age: ${duration(rule)}`
        : `schedule: ${inline({ cron: rule.cron, grace: duration(rule.grace) })} # UTC; list holidays under except`,
    ]),
  ];
}

function upstreamLines({
  name,
  runRecords,
  manifests,
  stages,
  versions,
  cadence,
}: Proposal['upstreams'][number]): string[] {
  return [
    ...(cadence ? [comment(evidenceFor(cadence))] : []),
    `${inline(name)}:`,
    ...indented([
      ...entry('run-records', runRecords),
      ...entry('manifests', manifests),
      ...entry('expected-stages', stages, true),
      ...(cadence ? [`max-age: ${duration(cadence.band)}`] : []),
      ...(Object.keys(versions).length > 0 ? [`schema-versions: ${inline(versions)}`] : []),
    ]),
  ];
}

function stageLines([first, ...others]: Proposal['stages']): string[] {
  if (!first) return [];
  const { expected, ...declared } = first;
  return [
    comment('Written out, so that a stage that vanishes from the workflow is missed.'),
    ...section('stages', [...entry('expected', expected, true), `declared: ${inline(declared)}`]),
    ...others.map((other) =>
      comment(
        `Also scheduled: ${other.file}, with ${listed(other.expected, 10)}. It would need a policy file of its own.`,
      ),
    ),
  ];
}

function evidenceFor({ changes, since, usualGap, longestGap, outages }: Cadence): string {
  const ignored =
    outages.length > 0
      ? ` Left out as outages: ${listed(outages.toSorted((a, b) => b - a).map(formatDuration), 3)}.`
      : '';
  return `${counted(changes, 'change')} since ${formatDay(since)}, usually ${formatDuration(usualGap)} apart and at most ${formatDuration(longestGap)}.${ignored}`;
}

function section(key: string, lines: string[]): string[] {
  return lines.length > 0 ? [`${key}:`, ...indented(lines)] : [];
}

function entry(key: string, items: string[], isAlwaysList = false): string[] {
  if (items.length === 0) return [];
  const line = `${key}: ${inline(items.length > 1 || isAlwaysList ? items : items[0])}`;
  return line.length <= LONGEST_LINE
    ? [line]
    : section(
        key,
        items.map((item) => `- ${inline(item)}`),
      );
}

function indented(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

function inline(value: unknown): string {
  return stringify(value, {
    collectionStyle: 'flow',
    flowCollectionPadding: false,
    lineWidth: 0,
    blockQuote: false,
    singleQuote: true,
    doubleQuotedAsJSON: true,
  }).trim();
}

/** A line break in a file's name would end the comment, and what follows would be policy. */
function comment(text: string): string {
  return `# ${text.replace(/\p{Cc}/gu, '?')}`;
}

function duration(ms: number): string {
  return ms % DAY === 0 ? `${ms / DAY}d` : `${ms / HOUR}h`;
}
