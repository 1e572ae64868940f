// The real walk over a history that is plain data, with a commit for each day.
import { Timeline } from '../../src/series/timeline.js';
import { timeOf } from './past.js';

/**
 * @param days For each day, the files that get new content. A minus before a name deletes the file.
 * @param failure What the log throws when it is asked for a commit.
 * @param perDay Makes each of those days a part of one.
 */
export async function timelineOf(days, { failure, perDay = 1 } = {}) {
  const tree = new Map();
  const commits = [...days, []].map((names, day) => {
    const diff = new Map();
    for (const name of names) {
      const path = name.replace(/^-/, '');
      const [before, after] = [tree.get(path), path === name ? `${path} ${day}` : undefined];
      if (before ?? after) diff.set(path, { path, before, after });
      tree.set(path, after);
    }
    const parents = day > 0 ? [{ id: String(day - 1), diff }] : [];
    const isWorkingTree = day === days.length;
    const time = timeOf((isWorkingTree ? day - 0.9 : day) / perDay);
    return { id: isWorkingTree ? '' : String(day), time, diff, parents, message: '', author: { name: '' } };
  });
  const peek = async (id) => commits[id];
  const timeline = await Timeline.start({
    log: { peek, commit: failure ? () => Promise.reject(failure) : peek, addedAndDeleted: async ({ diff }) => diff },
    start: commits.at(-1),
    files: [...tree].flatMap(([path, blob]) => (blob ? { path, blob } : [])),
    matches: () => true,
    pairsLoosely: () => false,
  });
  while (await timeline.extend(-Infinity));
  return timeline;
}
