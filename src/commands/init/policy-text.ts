import { describeRhythm } from '../../guards/freshness/learnt.js';
import { counted, listed, paragraphs } from '../../util/text.js';
import { formatDay, HOUR } from '../../util/time.js';
import { lastChangeOf, rhythmOf } from './activity.js';
import { SCHEMA_URL } from './addresses.js';
import type { Draft } from './facets.js';
import { literal } from './globs.js';
import type { Proposal, ProposedFacet } from './propose.js';
import type { FoundStages } from './stages.js';
import {
  blockLines,
  comment,
  indented,
  inline,
  keyLines,
  LAYOUTS,
  valueOf,
  type Block,
  type Layout,
} from './yaml-lines.js';

const MOST_LINES = 50;
/** With more upstreams or workflows than this, the tightest layout has them all on one line. */
const MOST_BLOCKS = 8;

/** The policy as YAML, with the evidence in comments. It fits on a screen. */
export function policyText({ facets, rare, retired, upstreams, unverifiable, stages }: Proposal, now: number): string {
  const origin = `Proposed by "stopline init" from the history up to ${formatDay(now)}.`;
  const note = (why: string, items: string[]) => (items.length > 0 ? [comment(`${why}: ${listed(items, 3)}.`)] : []);
  const facetBlocks = facets.map(facetBlock);
  const textIn = (ofFacets: Layout, ofOthers: Layout) =>
    paragraphs([
      [`# yaml-language-server: $schema=${SCHEMA_URL}`, comment(`${origin} Try any change with "stopline replay".`)],
      section('facets', facetBlocks, ofFacets),
      [
        ...note('Not watched, with too few changes to learn a limit from', rare.map(describeLeftOut)),
        ...note('Not watched, since it stopped while other data went on', retired.map(describeLeftOut)),
        ...note('Not verified, since not every file in it has a hash', unverifiable),
      ],
      section('upstreams', upstreams.map(upstreamBlock), ofOthers),
      stageLines(stages.map(stagesBlock), ofOthers),
    ]);
  const texts = LAYOUTS.flatMap((first, index) => LAYOUTS.slice(index).map((second) => textIn(first, second)));
  return texts.find((text) => text.split('\n').length - 1 <= MOST_LINES) ?? textIn('blocks', 'blocks');
}

export function describeLeftOut({ paths, feeds }: Draft): string {
  return `${listed(paths, 2)} (last changed on ${formatDay(lastChangeOf(feeds))})`;
}

function section(key: string, blocks: Block[], layout: Layout): string[] {
  if (blocks.length === 0) return [];
  if (layout !== 'blocks' || blocks.length <= MOST_BLOCKS)
    return [`${key}:`, ...indented(blocks.flatMap((block) => blockLines(block, layout)))];
  const named = blocks.flatMap((block) => (block.name === undefined ? [] : [[block.name, valueOf(block)] as const]));
  return [`${key}: ${inline(named.length > 0 ? Object.fromEntries(named) : blocks.map(valueOf))}`];
}

function facetBlock({ name, paths, files, feeds, excluded, dead, areFinite, excused }: ProposedFacet): Block {
  const rhythm = rhythmOf(feeds);
  const limit = rhythm
    ? `The limit is ${describeRhythm(rhythm)}`
    : 'The default age limit holds until there is more history';
  const reasons = [
    dead.length > 0 && `Dead, and would keep the line red: ${listed(dead, 3)}.`,
    excluded.length > 0 &&
      `${dead.length > 0 ? 'The others' : 'These'} are not delivered by a job, or belong to another facet.`,
  ];
  return {
    name,
    why: `${counted(files.length, 'file')}. ${limit}.`,
    keys: {
      paths: oneOrMore(paths.map(literal)),
      exclude: oneOrMore([...dead, ...excluded].map(literal)),
      'max-age': 'auto',
      each: areFinite ? false : undefined,
      records: excused === 'parse' ? false : excused && { baseline: [excused] },
    },
    notes: {
      each: areFinite ? 'Its files end one by one, so only the facet as a whole has a clock.' : undefined,
      exclude: reasons.filter(Boolean).join(' '),
      records:
        excused === 'parse'
          ? 'These files have never been in the format that their names say.'
          : excused && `They have had ${excused} for over a month. Remove this line to be stopped by it.`,
    },
  };
}

function upstreamBlock({
  name,
  runRecords,
  manifests,
  stages,
  versions,
  rhythm,
}: Proposal['upstreams'][number]): Block {
  return {
    name,
    keys: {
      'run-records': oneOrMore(runRecords),
      manifests: oneOrMore(manifests),
      'expected-stages': stages,
      'max-age': rhythm && `${Math.ceil(rhythm.limit / HOUR)}h`,
      'schema-versions': versions,
    },
    why: rhythm && `The limit is ${describeRhythm(rhythm)}.`,
  };
}

function stagesBlock({ file, at, expected, maySkip }: FoundStages): Block {
  return { keys: { declared: { file, at }, expected, 'may-skip': maySkip } };
}

function stageLines(blocks: Block[], layout: Layout): string[] {
  const [only, second] = blocks;
  if (!only) return [];
  return [
    comment('What writes the data. If one of these is deleted, renamed or switched off, the line stops.'),
    ...(second ? section('stages', blocks, layout) : ['stages:', ...indented(keyLines(only, layout))]),
  ];
}

function oneOrMore(items: string[]): string | string[] {
  return items.length === 1 ? items.join() : items;
}
