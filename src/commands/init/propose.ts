import type { Repository } from '../../git/repository.js';
import type { Checkout } from '../../sources/checkout.js';
import { isWithin } from '../../sources/pattern.js';
import { readActivity, timesOf, type Activity } from './activity.js';
import { learnCadence, type Cadence } from './cadence.js';
import { findFeeds, type Feed, type Feeds } from './feeds.js';
import { couldBeData, isCode, isSample, keepPipelineData } from './file-roles.js';
import { Names } from './names.js';
import { StampFinder } from './stamps.js';
import { findUpstreams, type FoundUpstream } from './upstreams.js';
import { findStages, type FoundStages } from './workflows.js';

/** What `init` found, with paths as the policy would write them. */
export interface Proposal extends Omit<Feeds, 'feeds'> {
  facets: (Feed & { name: string })[];
  upstreams: (FoundUpstream & { name: string; cadence?: Cadence })[];
  unverifiable: string[];
  stages: FoundStages[];
}

export async function propose(checkout: Checkout, repository: Repository, now: number): Promise<Proposal> {
  const here = checkout.locate('.');
  const relative = (file: string) => (here === '' ? file : file.slice(here.length + 1));
  const isWanted = (file: string) => isWithin(file, here) && couldBeData(relative(file));
  const tracked = [...(await repository.tree())].filter(([, { type }]) => type === 'file').map(([file]) => file);
  const activities = await readActivity(checkout, repository, isWanted, isCode, now);

  const documents = tracked.filter((file) => isWanted(file) && !isSample(relative(file)));
  const { upstreams, unverifiable, isEvidence } = findUpstreams(documents, checkout, now);
  // Evidence changes with every run, and says nothing about whether the data does.
  const others = activities.filter(({ file }) => !isEvidence(file));
  const data = keepPipelineData(others, relative);
  const { feeds, rare, retired } = await findFeeds(data, tracked, new StampFinder(repository.store));

  // A policy refuses a path that starts with "!", which would look like a negation.
  const written = (file: string) => checkout.relative(file).replace(/^!/, './!');
  const renamed = (activity: Activity) => ({ ...activity, file: written(activity.file) });
  const names = new Names();
  return {
    facets: names.forFeeds(
      feeds.map((feed) => ({ ...feed, paths: feed.paths.map(written), exclude: feed.exclude.map(written) })),
    ),
    rare: rare.map(renamed),
    retired: retired.map(renamed),
    upstreams: upstreams.map((upstream) => ({
      ...upstream,
      name: names.take(upstream.runRecords.length > 0 ? 'pipeline' : 'manifests'),
      cadence: learnCadence(timesOf(activities.filter(({ file }) => upstream.isRunRecord(file)))),
    })),
    unverifiable: unverifiable.map(written),
    stages: findStages(tracked, checkout).map((stages) => ({ ...stages, file: written(stages.file) })),
  };
}
