import { describeRhythm } from '../../guards/freshness/learnt.js';
import { counted, listed, paragraphs } from '../../util/text.js';
import { formatDay, HOUR } from '../../util/time.js';
import { lastChangeOf, rhythmOf } from './activity.js';
import { SCHEMA_URL } from './addresses.js';
import type { Draft } from './facets.js';
import { literal, type Proposal, type ProposedFacet } from './propose.js';
import { comment, entry, indented, inline, section } from './yaml-lines.js';

/** The policy as YAML, with the evidence in comments. */
export function policyText({ facets, rare, retired, upstreams, unverifiable, stages }: Proposal, now: number): string {
  const origin = `Proposed by "stopline init" from the history up to ${formatDay(now)}.`;
  const note = (why: string, items: string[]) => (items.length > 0 ? [comment(`${why}: ${listed(items, 3)}.`)] : []);
  return paragraphs([
    [`# yaml-language-server: $schema=${SCHEMA_URL}`, comment(`${origin} Try any change with "stopline replay".`)],
    section('facets', facets.flatMap(facetLines)),
    [
      ...note('Not watched, with too few changes to learn a limit from', rare.map(describeLeftOut)),
      ...note('Not watched, since it stopped while other data went on', retired.map(describeLeftOut)),
      ...note('Not verified, since not every file in it has a hash', unverifiable),
    ],
    section('upstreams', upstreams.flatMap(upstreamLines)),
    stageLines(stages),
  ]);
}

export function describeLeftOut({ paths, feeds }: Draft): string {
  return `${listed(paths, 2)} (last changed on ${formatDay(lastChangeOf(feeds))})`;
}

function facetLines({ name, paths, files, feeds, strangers, dead, isParsed }: ProposedFacet): string[] {
  const rhythm = rhythmOf(feeds);
  const limit = rhythm
    ? `The limit is ${describeRhythm(rhythm)}`
    : 'The default band holds until there is more history';
  const whyDead = `Dead, and would keep the line red: ${listed(dead, 3)}.`;
  return [
    comment(`${counted(files.length, 'file')}. ${limit}.`),
    `${inline(name)}:`,
    ...indented([
      ...entry('paths', paths.map(literal)),
      ...(dead.length > 0 ? [comment(whyDead)] : []),
      ...entry('exclude', [...strangers, ...dead].map(literal)),
      'max-age: auto',
      ...(isParsed ? [] : ['records: false # These files have never parsed as the format that their names say.']),
    ]),
  ];
}

function upstreamLines(upstream: Proposal['upstreams'][number]): string[] {
  const { name, runRecords, manifests, stages, versions, rhythm } = upstream;
  return [
    `${inline(name)}:`,
    ...indented([
      ...entry('run-records', runRecords),
      ...entry('manifests', manifests),
      ...entry('expected-stages', stages, true),
      ...(rhythm ? [`max-age: ${Math.ceil(rhythm.limit / HOUR)}h ${comment(describeRhythm(rhythm))}`] : []),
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
