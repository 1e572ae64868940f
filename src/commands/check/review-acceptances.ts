import { problem, type Problem } from '../../findings/problem.js';
import { linesOf } from '../../git/git.js';
import type { Repository } from '../../git/repository.js';
import { shortId } from '../../reporters/history.js';
import { groupBy } from '../../util/collections.js';
import { listed } from '../../util/text.js';
import { readAcceptances } from './acceptances.js';

const REMEDY =
  'Have a reviewer confirm that the change to those files is meant. If not, take the line out of the commit.';

/** Warns of each commit of a pull request that accepts a change. Throws HistoryUnavailable. */
export async function reviewAcceptances(repository: Repository, base: string, head: string): Promise<Problem[]> {
  const { store } = repository;
  if (head === repository.head || (await repository.parentsOfHead()).includes(head))
    await store.reachBehind(repository.head);
  else await store.reachAncestors(head);

  const range = [head, `^${base}`];
  const reader = () => store.reachCommit(base);
  const read = async () => readAcceptances(await reader(), range);
  while (store.view.boundary.size > 0) {
    const own = linesOf(await (await reader()).text(['rev-list', ...range, '--']));
    const cut = own.find((commit) => store.view.boundary.has(commit));
    if (cut === undefined) break;
    await store.reachBehind(cut);
  }
  if ((await read()).length === 0) return [];

  // Where the base's past is cut off, its own old commits would pass for the pull request's.
  await store.reachAncestors(base);
  return groupBy(await read(), ({ commit }) => commit.id).map((own) => {
    const { id } = own[0].commit;
    const paths = own.map(({ text }) => text);
    const message = `The checks are weakened by this pull request: its commit ${shortId(id)} accepts a change to ${listed(paths)}`;
    return problem('input/policy-weakened', message, { remedy: REMEDY, details: { commit: id } });
  });
}
