import path from 'node:path';
import type { Checkout } from '../../checkout/checkout.js';
import { isWithin } from '../../checkout/pattern.js';
import type { Repository } from '../../history/repository.js';
import { readActivity, type Activity } from './activity.js';
import { learnCadence, type Cadence } from './cadence.js';
import { findFeeds, type Feed } from './feeds.js';
import { couldBeData, keepPipelineData } from './file-roles.js';
import { findUpstreams, type FoundUpstream } from './upstreams.js';
import { findStages, type FoundStages } from './workflows.js';

/** What `init` found, with paths as the policy would write them. */
export interface Proposal {
  facets: (Feed & { name: string })[];
  /** Data files that changed too rarely to learn a band from. */
  rare: Activity[];
  upstreams: (FoundUpstream & { name: string; cadence?: Cadence })[];
  unverifiable: string[];
  stages: FoundStages[];
}

export async function propose(checkout: Checkout, repository: Repository, now: number): Promise<Proposal> {
  const everything = [...(await repository.tree())].filter(([, { type }]) => type === 'file').map(([file]) => file);
  const tracked = everything.filter((file) => isWithin(file, checkout.locate('.')));
  const candidates = tracked.filter((file) => couldBeData(checkout.relative(file)));
  const activities = await readActivity(repository, candidates, now);

  const { upstreams, unverifiable } = findUpstreams(candidates, checkout, now);
  // Evidence changes with every run, and says nothing about whether the data does.
  const evidence = new Set([...upstreams.flatMap(({ files }) => files), ...unverifiable]);
  const { feeds, rest } = findFeeds(keepPipelineData(activities.filter(({ file }) => !evidence.has(file))), tracked);

  const relative = (file: string) => checkout.relative(file);
  const names = new Set<string>();
  const unique = (wanted: string) => {
    let name = wanted;
    for (let number = 2; names.has(name); number++) name = `${wanted}-${number}`;
    names.add(name);
    return name;
  };
  return {
    facets: feeds.map((feed) => ({
      ...feed,
      name: unique(nameFor(feed.files)),
      paths: feed.paths.map(relative),
      exclude: feed.exclude.map(relative),
    })),
    rare: rest.map((activity) => ({ ...activity, file: relative(activity.file) })),
    upstreams: upstreams.map((upstream) => {
      const own = new Set(upstream.files);
      const times = activities
        .filter(({ file }) => own.has(file))
        .flatMap(({ touches }) => touches.map(({ time }) => time));
      const hasRuns = upstream.runRecords.length > 0;
      return {
        ...upstream,
        name: unique(hasRuns ? 'pipeline' : 'manifests'),
        cadence: hasRuns ? learnCadence(times) : undefined,
      };
    }),
    unverifiable: unverifiable.map(relative),
    stages: findStages(everything, checkout).map((stages) => ({ ...stages, file: relative(stages.file) })),
  };
}

/** The words that all the files' names share, or else their folder's name. */
function nameFor(files: string[]): string {
  const wordsOf = (text: string) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
  const stems = files.map((file) => new Set(wordsOf(path.posix.basename(file).replace(/(?<=.)\..*/, ''))));
  const shared = [...(stems[0] ?? [])].filter((word) => stems.every((stem) => stem.has(word)));
  return shared.join('-') || (wordsOf(path.posix.dirname(files[0] ?? '')).at(-1) ?? 'data');
}
