import type { Problem, ProblemHistory, Suspects } from '../../findings/problem.js';
import type { FacetStatus } from '../../findings/report.js';
import { sizesIn } from '../../git/blobs.js';
import { eachChangedFile, firstParents } from '../../git/changed-files.js';
import { linesOf } from '../../git/git.js';
import { pageOnGitHub } from '../../git/remote.js';
import type { Repository } from '../../git/repository.js';
import { doWithout } from '../../git/unavailable.js';
import type { GuardResult } from '../../guards/guard.js';
import type { Environment } from '../../policy/settings.js';
import type { FacetPart } from '../../series/facet-files.js';
import { isCode, isCodeOrSetup } from '../../sources/code.js';
import { groupBy } from '../../util/collections.js';
import { memoised } from '../../util/once.js';

const MOST_STRETCHES = 50;
const MOST_COMMITS_READ = 200;
const MOST_SUSPECTS = 10;
const MOST_FILES = 20;
/** Pipelines also write their data in these languages. */
const DUMP = /\.([jt]s|sql|toml|ini)$/i;

/** The part of history in which something went wrong. With neither end, it goes on to the working tree. */
interface Stretch {
  after: string;
  firstBad?: string;
  dueAt?: number;
}

/** A problem or an incident. `dueAt` is for data that stopped, if its history does not say when it was due. */
interface Dated {
  found: Pick<Problem, 'severity' | 'history'>;
  dueAt?: number;
}

/**
 * Adds the commits that changed code to each that knows its last good version. Errors go first, and then the order
 * given decides which are past the limit. It fetches nothing.
 */
export async function addSuspects(dated: Dated[], parts: FacetPart[], env: Environment): Promise<void> {
  const errorsFirst = dated.toSorted((a, b) => rank(a) - rank(b)).flatMap(withStretch);
  const stretches = groupBy(errorsFirst, ({ stretch }) => JSON.stringify(stretch)).slice(0, MOST_STRETCHES);
  const repositories = groupBy(parts, ({ repository }) => repository);
  const pageOf = memoised(({ repository, prefix }: FacetPart) => pageOnGitHub(repository.git, env, prefix === ''));
  for (const alike of stretches) {
    const traced = await trace(alike[0].stretch, repositories, pageOf).catch(doWithout);
    for (const { found } of alike) found.history = { ...found.history, ...traced };
  }
}

function rank({ found }: Dated): number {
  return Number(found.severity !== 'error');
}

function withStretch({ found, dueAt: otherwise }: Dated): (Dated & { stretch: Stretch })[] {
  const { lastGood, firstBad, dueAt = otherwise } = found.history ?? {};
  return lastGood ? [{ found, stretch: { after: lastGood.commit, firstBad: firstBad?.commit, dueAt } }] : [];
}

export function datedProblems({ subjects, facets = [] }: GuardResult): Dated[] {
  const ages = new Map(facets.map((facet) => [facet.name, facet]));
  return subjects.flatMap(({ name, problems }) =>
    problems.map((found) => ({ found, dueAt: deadlineOf(ages.get(name)) })),
  );
}

function deadlineOf(facet: FacetStatus | undefined): number | undefined {
  return facet?.changedAt ? facet.changedAt + facet.ageLimit.ms : undefined;
}

async function trace(
  stretch: Stretch,
  repositories: [FacetPart, ...FacetPart[]][],
  pageOf: (part: FacetPart) => Promise<string | undefined>,
): Promise<ProblemHistory | undefined> {
  const ends = [...new Set([stretch.after, stretch.firstBad ?? stretch.after])];
  for (const parts of repositories) {
    const [{ repository }] = parts;
    if (repositories.length > 1 && (await sizesIn(repository.store.view.reader, ends)).size < ends.length) continue;
    const repositoryUrl = await pageOf(parts[0]);
    return { suspects: await suspectsIn(stretch, parts, repositories.flat()), repositoryUrl };
  }
  return undefined;
}

async function suspectsIn(stretch: Stretch, parts: [FacetPart, ...FacetPart[]], all: FacetPart[]): Promise<Suspects> {
  const [{ repository, prefix }] = parts;
  const { reader, boundary } = repository.store.view;
  const { after, firstBad, dueAt = Infinity } = stretch;
  const tree = await repository.tree();
  const isData = (file: string) => parts.some(({ matches }) => matches(file));
  const isSuspect = (file: string) => {
    if (tree.get(file)?.type === 'submodule') return !all.some((part) => part.prefix === `${prefix}${file}/`);
    return isCodeOrSetup(file) && (!isData(file) || (isCode(file) && !DUMP.test(file)));
  };

  // A merge counts as one change, made when it reached the branch.
  const last = firstBad ?? repository.head;
  const since = after === last ? [] : await firstParents(reader, [`${after}..${last}`]);
  const newest = since.findIndex(({ time }) => time <= dueAt);
  const within = newest < 0 ? [] : since.slice(newest).map(({ edge }) => edge);
  const read = within.slice(0, MOST_COMMITS_READ).filter(([commit]) => !boundary.has(commit));
  let isComplete = read.length === within.length && !since.some(({ edge: [commit] }) => boundary.has(commit));

  const changed = new Map<string, string[]>();
  await eachChangedFile(reader, read, [], (file, commit) => {
    if (isSuspect(file)) changed.set(commit, [...(changed.get(commit) ?? []), file].slice(0, MOST_FILES));
    // In a facet, such a file may be the data or the program.
    else if (DUMP.test(file)) isComplete = false;
  });
  if (firstBad === undefined && dueAt === Infinity && (await uncommittedFiles(repository)).some(isSuspect))
    isComplete = false;
  return {
    commits: [...changed].slice(0, MOST_SUSPECTS).map(([commit, files]) => ({ commit, files })),
    isComplete: isComplete && changed.size <= MOST_SUSPECTS,
    isCodeHere: [...tree.keys()].some(isSuspect),
  };
}

async function uncommittedFiles({ git }: Repository): Promise<string[]> {
  const status = await git.text(['status', '--porcelain', '-z', '--no-renames', '--ignore-submodules=all', '-uno']);
  return linesOf(status, '\0').map((entry) => entry.slice(3));
}
