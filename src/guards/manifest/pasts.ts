import type { Problem } from '../../findings/problem.js';
import type { Layout } from '../../formats/format.js';
import { causeOf, historyProblem } from '../../git/unavailable.js';
import type { Upstream } from '../../policy/policy.js';
import type { ProfiledFile } from '../../profile/profile.js';
import { addWorkingTree, committedPart } from '../../series/facet-files.js';
import { History } from '../../series/history.js';
import { judgeAgainstPast, NOT_COMPARED } from '../content/against-past.js';
import type { GuardContext } from '../guard.js';

export type ListedFile = ProfiledFile & { layout?: Layout };

/** Applies an upstream's `keep-shape` and `max-shrink` to the files that its manifests list. */
export async function comparePasts(files: ListedFile[], upstream: Upstream, context: GuardContext): Promise<Problem[]> {
  const { records: rules } = upstream;
  const listed = new Map(files.filter(({ profile }) => profile.count !== undefined).map((file) => [file.file, file]));
  if (listed.size === 0 || (!rules.keepShape && rules.maxShrink === undefined)) return [];
  try {
    const repository = await context.repository();
    const part = await committedPart({
      repository,
      prefix: '',
      roots: [...listed.keys()],
      matches: (path) => listed.has(path),
      planOf: (path) => ({ layout: listed.get(path)?.layout, at: rules.at }),
    });
    await addWorkingTree(repository, [part], context.checkout);
    const history = await History.open([part], context);
    const since = context.now - context.band(upstream.maxAge).ms;
    const found = await history.answer(
      part.files.filter(({ blob }) => blob),
      ({ path }) => judgeAgainstPast(listed.get(path) as ListedFile, path, history.of(part), rules, since),
    );
    return found.flat();
  } catch (error) {
    return [historyProblem(NOT_COMPARED, causeOf(error), upstream.placeOf('records'))];
  }
}
