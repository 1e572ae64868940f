import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import type { Initialised } from '../commands/init/index.js';
import { describeLeftOut } from '../commands/init/policy-text.js';
import type { Failure } from '../commands/init/verify.js';
import type { WorkflowEdit } from '../commands/init/workflow-edits.js';
import { stopsOf, type Incident, type Replay } from '../findings/replay.js';
import { columns } from '../reporters/columns.js';
import { plain } from '../reporters/safe-text.js';
import { counted, listed, paragraphs } from '../util/text.js';
import { DAY, formatDay } from '../util/time.js';

const NO_FACETS = [
  'There is too little history to propose a facet, or a job changes only code and notes, such as a README.',
  'Add facets by hand, each with the max-age that you expect, or delete the file and run init again later.',
];
const MOST_FAILURES = 10;
const DIFF = { context: 3, headerOptions: FILE_HEADERS_ONLY };
const SPLIT_IT =
  'To keep bad data out of history, give the commit a step of its own, and put Stopline before it with mode: quarantine.';
const GATE_THE_REST =
  'The steps after the commit still run after a stop. If they deploy or derive from the data, put a plain check before them.';
const PLACES: Record<WorkflowEdit['kind'], string[]> = {
  quarantine: ['Stopline stands between the scraper and its commit. It sets bad files aside, and the rest go on.'],
  check: ['Fetching and committing are not apart here, so Stopline can only check afterwards.', SPLIT_IT],
  job: [
    'No step here plainly makes the commit, or the checkout has a path. So Stopline checks the branch afterwards.',
    SPLIT_IT,
  ],
  workflow: ['No workflow here writes the data, so this one checks it every six hours.'],
};

/** What `init` prints. */
export function summariseInit({ file, written, edits, areApplied, withFacets }: Initialised): string {
  return paragraphs([
    ...(written ? describePolicy(file, written) : [[`Kept ${plain(file)} as it is.`]]),
    ...edits.map((edit, index) => describeEdit(edit, areApplied, edits[index - 1]?.kind === edit.kind)),
    withFacets.map(
      (workflow) => `The policy now names the data, so remove the input "facets" from ${plain(workflow)}.`,
    ),
    areApplied && edits.length + withFacets.length === 0 ? ['No workflow needs a change.'] : [],
    !areApplied && edits.some(({ after }) => after) ? ['To make this change, run "stopline init --workflow".'] : [],
  ]);
}

function describePolicy(file: string, { proposal, failures, past }: NonNullable<Initialised['written']>): string[][] {
  const { facets, rare, retired, upstreams, stages } = proposal;
  const found = [
    ...facets.map(({ name, files, paths }) => ['facet', name, `${counted(files.length, 'file')} in ${listed(paths)}`]),
    ...upstreams.map(({ name, runRecords, manifests }) => ['upstream', name, listed([...runRecords, ...manifests])]),
    ...stages.map((table) => ['stages', table.file.replace(/.*\//, ''), listed(table.expected, 3)]),
  ];
  const dead = [...retired.map(describeLeftOut), ...facets.flatMap((facet) => facet.dead)];
  return [
    [`Wrote ${plain(file)}.`, ...columns(found.map((row) => row.map(plain)))],
    [...leftOut('with too few changes to learn from', rare.map(describeLeftOut)), ...leftOut('as dead', dead)],
    past || failures.length > 0 ? describeFailures(failures) : [],
    past ? describePast(past) : NO_FACETS,
  ];
}

function describeFailures(failures: Failure[]): string[] {
  if (failures.length === 0) return ['It passes now.'];
  const lines = [...new Set(failures.map(({ problem }) => `  ${plain(problem.message)}.`))];
  const more = lines.length > MOST_FAILURES ? `shows ${lines.length - MOST_FAILURES} more, and ` : '';
  return ['It stops the line now:', ...lines.slice(0, MOST_FAILURES), `"stopline check" ${more}says what to do.`];
}

function describePast({ since, until, incidents, facets, upstreams }: Replay): string[] {
  const stops = stopsOf(incidents);
  const early = stops.filter((stop) => stop.incidents.every(isByDefaultLimit)).length;
  const days = Math.round((until - since) / DAY);
  const begins = Math.min(...[...facets, ...upstreams].map((one) => one.begins));
  const span = begins > since ? `Since ${formatDay(begins)}` : `In the last ${days < 365 ? `${days} days` : 'year'}`;
  return [
    `${span} this policy would have stopped the line ${counted(stops.length, 'time')}.`,
    ...(early > 0
      ? [`${early} of those came under the default limit, before there was enough history to learn one.`]
      : []),
    ...(days < 365 ? ['This history is large, so init replayed no more than that.'] : []),
    ...(stops.length > 0 ? [`"stopline replay --since ${formatDay(since)}" shows when.`] : []),
  ];
}

function isByDefaultLimit({ kind, history }: Incident): boolean {
  return kind === 'freshness/stale' && history?.dueAt === undefined;
}

function describeEdit(
  { file, kind, before, after, lines, hasLaterWork }: WorkflowEdit,
  isApplied: boolean,
  isTold: boolean,
): string[] {
  const why = [...(isTold ? [] : PLACES[kind]), ...(hasLaterWork ? [GATE_THE_REST] : [])];
  if (after === undefined)
    return [`The layout of ${plain(file)} allows no safe edit, so add this by hand.`, ...why, '', ...lines.map(plain)];
  const patch = createTwoFilesPatch(
    before === '' ? '/dev/null' : `a/${file}`,
    `b/${file}`,
    before,
    after,
    undefined,
    undefined,
    DIFF,
  );
  const diff = patch.trimEnd().split(/\r?\n/);
  return [`${isApplied ? 'Changed' : 'Proposed for'} ${plain(file)}:`, ...why, '', ...diff.map(plain)];
}

function leftOut(why: string, items: string[]): string[] {
  return items.length > 0 ? [plain(`Left out, ${why}: ${listed(items, 3)}.`)] : [];
}
