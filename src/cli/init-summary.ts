import { WORKFLOW_STEP } from '../commands/init/addresses.js';
import type { Initialised } from '../commands/init/index.js';
import { describeRule } from '../commands/replay/index.js';
import { stopsOf, type Replay } from '../findings/replay.js';
import { columns } from '../reporters/columns.js';
import { plain } from '../reporters/safe-text.js';
import { counted, listed, paragraphs } from '../util/text.js';
import { formatDay } from '../util/time.js';

const NO_FACETS = [
  'There is too little history to propose a facet: it takes five changes to a data file.',
  'Add facets by hand, each with the max-age that you expect, or delete the file and run init again later.',
];

/** What `init` prints. */
export function summariseInit({ file, proposal, lastYear }: Initialised): string {
  const { facets, rare, retired, upstreams, stages } = proposal;
  const found = [
    ...facets.map(({ name, files, cadence, schedule }) => [
      'facet',
      name,
      `${counted(files.length, 'file')}, ${schedule ? 'due' : 'limit'} ${describeRule(schedule ?? cadence.band)}`,
    ]),
    ...upstreams.map(({ name, runRecords, manifests }) => ['upstream', name, listed([...runRecords, ...manifests])]),
    ...stages.slice(0, 1).map((table) => ['stages', table.file, listed(table.expected)]),
  ];

  return paragraphs([
    [`Wrote ${plain(file)}.`, ...columns(found.map((row) => row.map(plain)))],
    [...leftOut('with too few changes to learn from', rare), ...leftOut('as silent for over a year', retired)],
    lastYear ? describeLastYear(lastYear) : NO_FACETS,
    [
      'Add this to a workflow. Between a scraper and its commit, also give it uncommitted: true.',
      '',
      WORKFLOW_STEP.replace(/^/gm, '  '),
    ],
  ]);
}

function describeLastYear({ facets, incidents }: Replay): string[] {
  const episodes = facets.flatMap((facet) => facet.episodes);
  const stale = episodes
    .filter(({ to }) => to === null)
    .map(({ facet, from }) => `${facet} (since ${formatDay(from)})`);
  const stops = stopsOf(incidents).length;
  const stopped = `In the last year this policy would have stopped the line ${counted(stops, 'time')}.`;
  return [
    stale.length > 0 ? plain(`Already stale: ${listed(stale, 10)}.`) : 'Nothing is stale now.',
    stops > 0 ? `${stopped} "stopline replay" shows when.` : stopped,
  ];
}

function leftOut(why: string, activities: { file: string }[]): string[] {
  const files = activities.map(({ file }) => file);
  return files.length > 0 ? [plain(`Left out, ${why}: ${listed(files, 3)}.`)] : [];
}
