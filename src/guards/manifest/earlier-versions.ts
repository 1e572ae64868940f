import type { Problem } from '../../findings/problem.js';
import type { Layout } from '../../formats/format.js';
import { causeOf } from '../../git/unavailable.js';
import type { Upstream } from '../../policy/policy.js';
import { layoutUnder, type ProfiledFile } from '../../profile/profile.js';
import { addWorkingTree, committedPart, type FacetFile } from '../../series/facet-files.js';
import { History } from '../../series/history.js';
import { groupBy } from '../../util/collections.js';
import { notCompared } from '../content/baseline/index.js';
import { judgeWorkingTree } from '../content/working-tree.js';
import type { GuardContext } from '../guard.js';

export type ListedFile = ProfiledFile & { layout?: Layout };

/** Applies an upstream's `keep-shape` and `max-shrink` to the files that its manifests list. It has no other baseline. */
export async function compareWithEarlier(
  files: ListedFile[],
  upstream: Upstream,
  context: GuardContext,
): Promise<Problem[]> {
  const { records: rules } = upstream;
  const listed = new Map(files.filter(({ profile }) => profile.count !== undefined).map((file) => [file.file, file]));
  if (listed.size === 0 || (!rules.keepShape && rules.maxShrink === undefined)) return [];
  const problems: Problem[][] = [];
  for (const own of groupBy([...listed.keys()], (file) => context.checkout.repositoryAround(file))) {
    try {
      const { repository, prefix } = await context.holderOf(own[0]);
      const roots = new Set(own.map((file) => file.slice(prefix.length)));
      const part = await committedPart({
        repository,
        prefix,
        roots: [...roots],
        matches: (path) => roots.has(path),
        planOf: (path) => ({
          layout: layoutUnder(rules, listed.get(prefix + path)?.layout),
          at: rules.at,
          contents: rules.keepShape,
        }),
      });
      await addWorkingTree(repository, [part], context.checkout);
      const history = await History.open([part], context);
      // What is wrong with a file by itself is told along with its manifest.
      const measure = (some: FacetFile[]) =>
        some.map(({ file }) => ({ ...(listed.get(file) as ListedFile).profile, problems: [] }));
      const tools = { past: history.of(part), history, now: context.now };
      const judged = await judgeWorkingTree(part.files, measure, { ...rules, baseline: false }, tools);
      problems.push(judged.flatMap((file) => file.problems));
    } catch (error) {
      problems.push([notCompared(causeOf(error), upstream.placeOf('records'))]);
    }
  }
  return problems.flat();
}
