// Where the content that a commit brought to the branch was written: there, under another name, or on a merged branch.
import { posix } from 'node:path';
import type { CommitLog } from '../git/commit-log.js';
import type { Change, Diff } from '../git/diffs.js';
import type { Commit } from '../git/page.js';
import { doWithout } from '../git/unavailable.js';
import { filterMap, groupBy } from '../util/collections.js';
import { isEmpty, type Version } from './version.js';

type Written = Pick<Version, 'path' | 'blob' | 'commit' | 'replaces'>;

export interface Origin {
  change: Change;
  /** Where the first parent has the file, if that is under another name. */
  movedFrom?: string;
  /** The versions that came with the commit, newest first. A plain move brings none. */
  written: Written[];
}

const MOST_MERGED = 250;
const NOTHING: Version['replaces'] = [];

/** The origins that are being followed down one branch, by the path that each has there. */
type Trail = Map<string, Origin>;

/** @param changes Files that the commit has, and that its first parent does not have like that. */
export async function originsOf(commit: Commit, changes: Change[], log: CommitLog): Promise<Origin[]> {
  const moves = await movesIn(commit, 0, changes, log);
  const origins = changes.map((change): Origin => ({ change, movedFrom: moves.get(change.path), written: [] }));
  const changed = origins.filter(({ movedFrom }) => movedFrom === undefined);
  if (commit.parents.length > 1) await traceMerge(commit, changed, log);
  else for (const origin of changed) origin.written = [writtenBy(commit, origin.change)];
  return origins;
}

/** The blobs that a commit put under a new name, anywhere in the repository. */
export async function blobsAddedBy(commit: Commit, log: CommitLog): Promise<Set<string | undefined>> {
  const changes = [...(await addedAndDeleted(commit, 0, log)).values()];
  return new Set(changes.filter(({ before }) => !before).map(({ after }) => after));
}

/** The commits that a merge brought in, as far as they are at hand. */
export async function mergedBy(merge: Commit, log: CommitLog): Promise<Commit[]> {
  if (merge.parents.length < 2) return [];
  const isOnMainline = mainlineBelow(merge, log);
  const ids = new Set(merge.parents.slice(1).map(({ id }) => id));
  const merged: Commit[] = [];
  try {
    for (const id of ids) {
      if (merged.length >= MOST_MERGED || (await isOnMainline(id))) continue;
      const commit = await log.peek(id);
      merged.push(commit);
      for (const parent of commit.parents) ids.add(parent.id);
    }
  } catch (error) {
    doWithout(error);
  }
  return merged;
}

/** Follows each file down the first parent that has it unchanged, as `git log` does, until it meets the branch itself. */
async function traceMerge(merge: Commit, origins: Origin[], log: CommitLog): Promise<void> {
  const isOnMainline = mainlineBelow(merge, log);
  const trails: [string, Trail][] = [[merge.id, new Map(origins.map((origin) => [origin.change.path, origin]))]];
  for (const [start, trail] of trails) {
    let hasMet = false;
    for (let id: string | undefined = start; id !== undefined && trail.size > 0;) {
      if (!hasMet && id !== merge.id && (await isOnMainline(id))) {
        hasMet = true;
        for (const [path, origin] of trail) if (origin.written.length > 0) finish(trail, path, origin);
        if (trail.size === 0) break;
      }
      const commit: Commit = await log.commit(id);
      const branches = await passThrough(commit, trail, hasMet, log);
      for (const [side, { id: parent }] of commit.parents.entries()) {
        const branch = branches[side];
        if (side > 0 && branch?.size) trails.push([parent, branch]);
      }
      for (const [path, origin] of branches[0] ?? []) trail.set(path, origin);
      id = commit.parents[0]?.id;
    }
  }
}

function finish(trail: Trail, path: string, origin: Origin): void {
  trail.delete(path);
  if (!origin.change.before && path !== origin.change.path) origin.movedFrom = path;
}

/** Takes the files that a commit changed off a trail, and gives for each parent those that go on there. */
async function passThrough(commit: Commit, trail: Trail, isMainline: boolean, log: CommitLog): Promise<Trail[]> {
  const touched = [...commit.diff.values()].filter(({ path }) => trail.has(path));
  if (touched.length === 0) return [];
  const sideWithout = ({ path }: Change) => commit.parents.findIndex(({ diff }) => !diff.has(path));
  const own = touched.filter((change) => sideWithout(change) < 0);
  const moves: Map<string, string>[] = [];
  for (const side of commit.parents.keys()) moves.push(await movesIn(commit, side, own, log));

  const branches = commit.parents.map((): Trail => new Map());
  for (const change of touched) {
    const { path } = change;
    const origin = trail.get(path) as Origin;
    trail.delete(path);
    const [unchanged, moved] = [sideWithout(change), moves.findIndex((found) => found.has(path))];
    if (unchanged >= 0) branches[unchanged]?.set(path, origin);
    else if (moved >= 0) branches[moved]?.set(moves[moved]?.get(path) ?? path, origin);
    else {
      origin.written.push(writtenBy(commit, change));
      const isWhole = isMainline || (commit.parents.length === 1 && change.before === origin.change.before);
      const older = commit.parents.findLastIndex(({ diff }) => diff.get(path)?.before);
      if (!isWhole) branches[older]?.set(path, origin);
    }
  }
  return branches;
}

/** Tells whether a commit is among a merge's first parents. They are read only as far back as the commit's date. */
function mainlineBelow(merge: Commit, log: CommitLog): (id: string) => Promise<boolean> {
  let oldest = merge.parents[0]?.id;
  const known = new Set([oldest]);
  return async (id) => {
    const { time } = await log.peek(id);
    while (!known.has(id) && oldest !== undefined && (await log.peek(oldest)).time >= time) {
      oldest = (await log.commit(oldest)).parents[0]?.id;
      known.add(oldest);
    }
    return known.has(id);
  };
}

function writtenBy(commit: Commit, { path, after = '' }: Change): Written {
  const earlier = filterMap(commit.parents, ({ diff }) => diff.get(path)?.before);
  return {
    path,
    blob: after,
    commit,
    replaces: earlier.length > 0 ? earlier.map((blob) => ({ path, blob })) : NOTHING,
  };
}

/** For each new file that is an exact move, the path that it had in one parent. Among twins, the name decides. */
async function movesIn(commit: Commit, side: number, changes: Change[], log: CommitLog): Promise<Map<string, string>> {
  const moves = new Map<string, string>();
  const diff = commit.parents[side]?.diff;
  const added = changes.filter(
    ({ path, after = '' }) => diff && !diff.get(path)?.before && !isEmpty({ path, blob: after }),
  );
  if (added.length === 0) return moves;

  const deleted = [...(await addedAndDeleted(commit, side, log)).values()].filter(({ after }) => !after);
  const taken = new Set<string>();
  for (const nameOf of [(path: string) => posix.basename(path), () => '']) {
    const keyOf = (path: string, blob = '') => `${blob}/${nameOf(path)}`;
    const free = deleted.filter(({ path }) => !taken.has(path)).reverse();
    const groups = groupBy(free, ({ path, before }) => keyOf(path, before));
    const sources = new Map(groups.map((group) => [keyOf(group[0].path, group[0].before), group]));
    for (const { path, after } of added) {
      const source = moves.has(path) ? undefined : sources.get(keyOf(path, after))?.pop()?.path;
      if (source === undefined) continue;
      moves.set(path, source);
      taken.add(source);
      log.follow(source);
    }
  }
  return moves;
}

/** The working tree's own diff already has the deletions that matter. */
function addedAndDeleted(commit: Commit, side: number, log: CommitLog): Promise<Diff> {
  return commit.id === '' ? Promise.resolve(commit.diff) : log.addedAndDeleted(commit, side);
}
