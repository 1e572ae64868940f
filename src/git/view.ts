import fs from 'node:fs';
import { asLines, linesOf, type Git } from './git.js';

/** As much of HEAD's history as is at hand. */
export interface HistoryView {
  /** Reads commits and trees: the checkout at first, the side repository once history was fetched. */
  reader: Git;
  /** The commits whose parents are not at hand. */
  boundary: ReadonlySet<string>;
}

export async function viewOf(reader: Git, head: string, shallowFile: string): Promise<HistoryView> {
  if (!fs.existsSync(shallowFile)) return { reader, boundary: new Set() };
  // The file itself also lists the ends of other branches, which the remote may have lost.
  const ends = await reader.text(['rev-list', '--max-parents=0', '--format=raw', '--encoding=none', head, '--']);
  // A true first commit ends history too. Only the raw commit, which names the hidden parents, tells them apart.
  const cut = [...ends.matchAll(/(?:^|\n)commit (\w+)\ntree \w+\nparent /g)].map(([, id = '']) => id);
  return { reader, boundary: new Set(cut) };
}

/**
 * A clone without trees would fetch them one by one. It is read as if it were shallow, and ended at the newest commits
 * that came from its remote.
 * @param shallowFile A temporary file to list those in.
 */
export async function treelessViewOf(checkout: Git, head: string, shallowFile: string): Promise<HistoryView> {
  const listing = await checkout.text(['rev-list', '--exclude-promisor-objects', '--parents', head, '--']);
  const local = linesOf(listing).map((line) => line.split(' '));
  const isLocal = new Set(local.map(([id]) => id));
  fs.writeFileSync(shallowFile, asLines([head, ...local.flat()].filter((id) => !isLocal.has(id))));
  return viewOf(checkout.with({ GIT_SHALLOW_FILE: shallowFile }), head, shallowFile);
}
