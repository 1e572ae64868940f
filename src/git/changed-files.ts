import type { Edge } from './diffs.js';
import { asLines, linesOf, type Git } from './git.js';

const NAMES = ['diff-tree', '--stdin', '-r', '-z', '--name-only', '--root', '--always', '--no-renames'];

/** The branch's own commits in a range, newest first, each with its first parent. */
export async function firstParents(git: Git, range: string[]): Promise<{ time: number; edge: Edge }[]> {
  const listing = await git.text(['rev-list', '--first-parent', '--timestamp', '--parents', ...range, '--']);
  return linesOf(listing).map((line) => {
    const [seconds, commit = '', parent] = line.split(' ');
    return { time: Number(seconds) * 1000, edge: [commit, parent] };
  });
}

/** Hands over each path that a commit changed, as it comes. A change of mode counts, and so does a submodule's. */
export async function eachChangedFile(
  git: Git,
  edges: Edge[],
  flags: string[],
  take: (file: string, commit: string) => void,
): Promise<void> {
  if (edges.length === 0) return;
  let next = 0;
  await git.eachField([...NAMES, ...flags], { input: asLines(edges.map((edge) => edge.join(' ').trim())) }, (field) => {
    if (field === edges[next]?.[0]) next++;
    else take(field, (edges[next - 1] as Edge)[0]);
  });
}
