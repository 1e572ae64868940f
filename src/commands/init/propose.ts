import path from 'node:path';
import type { Rhythm } from '../../series/rhythm.js';
import { isHousekeeping } from '../../sources/pattern.js';
import type { Session } from '../session.js';
import { readActivity, rhythmOf } from './activity.js';
import { type Draft, draftFacets, type Drafts } from './facets.js';
import { couldBeData, type FileWithRole, isSample, laterProjectFiles, withRoles } from './file-roles.js';
import { coverOf, matcherOf } from './globs.js';
import { Names } from './names.js';
import { stagesOf, type FoundStages } from './stages.js';
import { findUpstreams, type FoundUpstream } from './upstreams.js';
import { readWorkflows, type Workflow } from './workflows.js';
import { writersAmong } from './writers.js';

export interface ProposedFacet extends Draft {
  name: string;
  /** What its paths match and it watches. */
  files: FileWithRole[];
  /** What its paths match, but no job delivers or another facet watches. */
  excluded: string[];
  /** Paths and globs of files that have stopped for good, and would keep it red. */
  dead: string[];
  /** Whether its files end in a way that `check` has not learnt, so that they get no clocks of their own. */
  areFinite?: boolean;
  /** A kind of finding that its files have long had, or `parse` if they never were what their names say. */
  excused?: string;
}

/** What `init` found. Paths start at the working directory. */
export interface Proposal extends Omit<Drafts, 'drafts'> {
  facets: ProposedFacet[];
  upstreams: (FoundUpstream & { name: string; rhythm?: Rhythm })[];
  unverifiable: string[];
  stages: FoundStages[];
  workflows: Workflow[];
  /** Those of the workflows that write the data. */
  writers: Workflow[];
  /** Every file of the repository. */
  tracked: string[];
}

export async function propose(session: Session): Promise<Proposal> {
  const { checkout, now } = session;
  const here = checkout.locate('.');
  const fromRoot = (file: string) => path.posix.join(here, file);
  const activities = await readActivity(session, couldBeData);
  const documents = activities.filter(({ file, exists }) => exists && couldBeData(file) && !isSample(file));
  const { upstreams, unverifiable, isEvidence } = findUpstreams(
    documents.map(({ file }) => fromRoot(file)),
    checkout,
    now,
  );
  const all = withRoles(activities, (file) => isEvidence(fromRoot(file)));
  const { drafts, rare, retired } = draftFacets(all);

  const names = new Names();
  const facetOf = (draft: Draft): ProposedFacet => {
    const patterns = draft.paths.map((text) => checkout.pattern(text));
    const ofOthers = new Set(drafts.filter((other) => other !== draft).flatMap(({ feeds }) => feeds));
    const matched = all.filter(({ file, exists }) => {
      const name = fromRoot(file);
      return exists && patterns.some((pattern) => pattern.matches(name) && !isHousekeeping(name, pattern));
    });
    const isOwn = (one: FileWithRole) => (one.role === 'feed' || one.role === 'still') && !ofOthers.has(one);
    const files = matched.filter(isOwn);
    const later = laterProjectFiles(namesOf(files));
    const others = namesOf(matched.filter((one) => !isOwn(one))).filter(
      (file) => !later.some((glob) => matcherOf(glob)(file)),
    );
    const excluded = [...coverOf(others, namesOf(files)), ...later];
    return { ...draft, name: names.ofFacet(draft), files, excluded, dead: [] };
  };
  const tracked = [...(await (await session.repository()).tree()).keys()];
  const workflows = readWorkflows(checkout);
  const writers = writersAmong(
    workflows,
    drafts.map(({ feeds }) => feeds),
    tracked,
    checkout,
  );
  return {
    facets: drafts.map(facetOf),
    rare,
    retired,
    upstreams: upstreams.map((upstream) => ({
      ...upstream,
      name: names.take(upstream.runRecords.length > 0 ? 'pipeline' : 'manifests'),
      rhythm: rhythmOf(activities.filter(({ file }) => upstream.isRunRecord(fromRoot(file)))),
    })),
    unverifiable: unverifiable.map((file) => checkout.relative(file)),
    stages: writers.map(stagesOf).map((stages) => ({ ...stages, file: checkout.relative(stages.file) })),
    writers,
    workflows,
    tracked,
  };
}

export function namesOf(files: FileWithRole[]): string[] {
  return files.map(({ file }) => file);
}
