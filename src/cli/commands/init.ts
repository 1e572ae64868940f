import type { Command } from 'commander';
import { WORKFLOW_STEP } from '../../advice/init/policy-text.js';
import { describeRule } from '../../advice/replay.js';
import { initialise, type Initialised } from '../../engine/advise.js';
import type { Replay } from '../../findings/replay.js';
import { counted, formatDay, listed } from '../../findings/wording.js';
import { columns } from '../../reporters/columns.js';
import { plain } from '../../reporters/safe-text.js';
import { addCommand, invocationOf } from '../options.js';
import { print, withProgress } from '../terminal.js';

export function addInit(program: Command): void {
  addCommand(program, {
    usage: 'init',
    description: "Propose a stopline.yml from the repository's history and files. It never overwrites one.",
    settings: ['fetch-history'],
    examples: ['init', 'init --config .github/stopline.yml'],
  }).action(async (_options, command: Command) => {
    const done = await withProgress((onProgress) => initialise({ ...invocationOf(command), onProgress }));
    print(
      `${describe(done)
        .filter((lines) => lines.length > 0)
        .map((lines) => lines.join('\n'))
        .join('\n\n')}\n`,
    );
  });
}

function describe({ file, proposal: { facets, rare, upstreams, stages }, lastYear }: Initialised): string[][] {
  const found = [
    ...facets.map(({ name, files, cadence }) => [
      'facet',
      name,
      `${counted(files.length, 'file')}, limit ${describeRule(cadence.rule)}`,
    ]),
    ...upstreams.map(({ name, runRecords, manifests }) => ['upstream', name, listed([...runRecords, ...manifests])]),
    ...stages.slice(0, 1).map((table) => ['stages', table.file, listed(table.expected)]),
  ];
  const tooFew =
    rare.length > 0
      ? [`${counted(rare.length, 'data file')} had too few changes to learn a band from. The comments list them.`]
      : [];
  const noFacets = [
    'There is too little history to propose a facet: a file needs five changes.',
    'Add facets by hand, each with the max-age that you expect, or run init again later.',
  ];
  return [
    [`Wrote ${plain(file)}.`, ...columns(found.map((row) => row.map(plain)))],
    [...tooFew, ...(lastYear ? [] : noFacets)],
    lastYear ? describeLastYear(lastYear) : [],
    [
      'Add this to a workflow. Between a scraper and its commit, also give it uncommitted: true.',
      '',
      WORKFLOW_STEP.replace(/^/gm, '  '),
    ],
  ];
}

function describeLastYear({ facets }: Replay): string[] {
  const episodes = facets.flatMap((facet) => facet.episodes).sort((a, b) => a.from - b.from);
  // Files that freeze together stop the line once.
  let end = -Infinity;
  const stops = episodes.filter(({ from, to }) => {
    const isNew = from > end;
    end = Math.max(end, to ?? Infinity);
    return isNew;
  });
  const stale = episodes
    .filter(({ to }) => to === null)
    .map(({ facet, from }) => `${facet} (since ${formatDay(from)})`);
  return [
    stale.length > 0 ? plain(`Already stale: ${listed(stale, 10)}.`) : 'Nothing is stale now.',
    `In the last year this policy would have stopped the line ${counted(stops.length, 'time')}.${stops.length > 0 ? ' "stopline replay" shows when.' : ''}`,
  ];
}
