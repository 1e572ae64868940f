import { WORKFLOW_STEP } from '../commands/init/addresses.js';
import type { Initialised } from '../commands/init/index.js';
import { describeLeftOut } from '../commands/init/policy-text.js';
import { stopsOf, type Replay } from '../findings/replay.js';
import { columns } from '../reporters/columns.js';
import { plain } from '../reporters/safe-text.js';
import { counted, listed, paragraphs } from '../util/text.js';

const NO_FACETS = [
  'There is too little history to propose a facet.',
  'Add facets by hand, each with the max-age that you expect, or delete the file and run init again later.',
];
const MOST_FAILURES = 10;

/** What `init` prints. */
export function summariseInit({ file, proposal, failures, lastYear }: Initialised): string {
  const { facets, rare, retired, upstreams, stages } = proposal;
  const found = [
    ...facets.map(({ name, files, paths }) => ['facet', name, `${counted(files.length, 'file')} in ${listed(paths)}`]),
    ...upstreams.map(({ name, runRecords, manifests }) => ['upstream', name, listed([...runRecords, ...manifests])]),
    ...stages.slice(0, 1).map((table) => ['stages', table.file, listed(table.expected)]),
  ];
  const dead = [...retired.map(describeLeftOut), ...facets.flatMap((facet) => facet.dead)];

  return paragraphs([
    [`Wrote ${plain(file)}.`, ...columns(found.map((row) => row.map(plain)))],
    [...leftOut('with too few changes to learn from', rare.map(describeLeftOut)), ...leftOut('as dead', dead)],
    describeFailures(failures),
    lastYear ? describeLastYear(lastYear) : NO_FACETS,
    [
      'Add this to a workflow. Between a scraper and its commit, also give it uncommitted: true.',
      '',
      WORKFLOW_STEP.replace(/^/gm, '  '),
    ],
  ]);
}

function describeFailures(failures: Initialised['failures']): string[] {
  if (failures.length === 0) return [];
  const lines = failures.slice(0, MOST_FAILURES).map(({ problem }) => `  ${plain(problem.message)}`);
  const more = failures.length - lines.length;
  return ['The line is stopped now:', ...lines, ...(more > 0 ? [`  "stopline check" shows ${more} more.`] : [])];
}

function describeLastYear({ incidents }: Replay): string[] {
  const stops = stopsOf(incidents).length;
  const stopped = `In the last year this policy would have stopped the line ${counted(stops, 'time')}.`;
  return [stops > 0 ? `${stopped} "stopline replay" shows when.` : stopped];
}

function leftOut(why: string, items: string[]): string[] {
  return items.length > 0 ? [plain(`Left out, ${why}: ${listed(items, 3)}.`)] : [];
}
