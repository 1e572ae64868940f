import { counted, listed, paragraphs } from '../../util/text.js';
import { DAY, formatDay, formatDuration, HOUR } from '../../util/time.js';
import { lastChangeOf, type Activity, type Stamps } from './activity.js';
import { SCHEMA_URL } from './addresses.js';
import type { Cadence } from './cadence.js';
import type { Proposal } from './propose.js';
import { comment, entry, indented, inline, section } from './yaml-lines.js';

const MOST_LEFT_OUT = 8;
const TOO_FEW_RUNS = 'Too few runs to learn a band from. Add a max-age unless the default suits it.';

/** The policy as YAML, with the evidence for each figure in a comment. */
export function policyText({ facets, rare, retired, upstreams, unverifiable, stages }: Proposal, now: number): string {
  const origin = `Proposed by "stopline init" from the history up to ${formatDay(now)}.`;
  const unverified = `Not verified, since not every file in it has a hash: ${listed(unverifiable)}`;
  return paragraphs([
    [`# yaml-language-server: $schema=${SCHEMA_URL}`, comment(`${origin} Try any change with "stopline replay".`)],
    section('facets', facets.flatMap(facetLines)),
    leftOut('Too few changes to learn a band from. To watch one, add it as a facet with a max-age.', rare),
    leftOut('Silent for over a year, so taken as retired. If one should still change, it is broken.', retired),
    section('upstreams', upstreams.flatMap(upstreamLines)),
    unverifiable.length > 0 ? [comment(unverified)] : [],
    stageLines(stages),
  ]);
}

function facetLines({ name, paths, exclude, each, cadence, schedule, stamps }: Proposal['facets'][number]): string[] {
  return [
    comment(evidenceFor(cadence)),
    `${inline(name)}:`,
    ...indented([
      ...entry('paths', paths),
      ...entry('exclude', exclude),
      ...(each ? ['each: true'] : []),
      ...(stamps ? [stampLine(stamps)] : []),
      schedule
        ? `schedule: ${inline({ cron: schedule.cron, grace: duration(schedule.grace) })} # UTC; list holidays under except`
        : `max-age: ${duration(cadence.band)}`,
    ]),
  ];
}

function stampLine({ fields, areIgnored }: Stamps): string {
  const line = `ignore-fields: ${inline(fields)}`;
  return areIgnored
    ? `${line} # the time of each run, which would hide a freeze`
    : comment(`The time of each run would hide a freeze. This history is too large to learn with ${line}`);
}

function leftOut(reason: string, activities: Activity[]): string[] {
  if (activities.length === 0) return [];
  const lines = activities.slice(0, MOST_LEFT_OUT).map((activity) => {
    const { file, touches, stamps } = activity;
    const apart = stamps?.areIgnored ? ` apart from ${listed(stamps.fields)}` : '';
    return `${file}: ${counted(touches.length, 'change')}${apart}, the last on ${formatDay(lastChangeOf([activity]))}`;
  });
  const more = activities.length - lines.length;
  return [reason, ...indented(more > 0 ? [...lines, `and ${counted(more, 'more file')}`] : lines)].map(comment);
}

function upstreamLines(upstream: Proposal['upstreams'][number]): string[] {
  const { name, runRecords, manifests, stages, versions, cadence } = upstream;
  return [
    ...(runRecords.length > 0 ? [comment(cadence ? evidenceFor(cadence) : TOO_FEW_RUNS)] : []),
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
    ...others.map(({ file, expected: its }) =>
      comment(`Also scheduled: ${file}, with ${listed(its, 10)}. It would need a policy file of its own.`),
    ),
  ];
}

function evidenceFor({ deliveries, last, usualGap, longestGap, outages }: Cadence): string {
  const changes = `${counted(deliveries.length, 'change')} since ${formatDay(deliveries[0] ?? last)}`;
  const rhythm = `${changes}, usually ${roughly(usualGap)} apart and at most ${roughly(longestGap)}.`;
  const longestFirst = outages.toSorted((a, b) => b - a).map(roughly);
  return outages.length > 0 ? `${rhythm} Left out as outages: ${listed(longestFirst, 3)}.` : rhythm;
}

function roughly(gap: number): string {
  const unit = gap > 5 * DAY ? DAY : HOUR;
  return formatDuration(Math.round(gap / unit) * unit);
}

function duration(ms: number): string {
  return ms % DAY === 0 ? `${ms / DAY}d` : `${ms / HOUR}h`;
}
