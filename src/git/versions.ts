import type { Change } from './diffs.js';
import { mainline } from './mainline.js';
import type { Repository } from './repository.js';
import { causeOf } from './unavailable.js';

interface PastRequest {
  path: string;
  uncommitted?: Change;
  /** How far back a change counts as recent. */
  since: number;
  /** Whether to look further back for the version before the current one. */
  needsPrevious: boolean;
}

/** A file's earlier blobs. A new file has none. */
export interface Past {
  isRecent: boolean;
  previous?: string;
  /** What it held at `since`, or its first version if it is younger than that. */
  earliest?: string;
  /** Why history ended before the answer was whole. */
  cutShort?: string;
  /** Whether the search came as far as the file's last change. */
  isDated: boolean;
}

/** Finds the earlier versions of many files in one pass down the branch. */
export async function findPasts(repository: Repository, requests: readonly PastRequest[]): Promise<Past[]> {
  const searches = requests.map((request) => {
    const change = request.uncommitted;
    const past: Past = {
      isRecent: Boolean(change),
      isDated: Boolean(change),
      previous: change?.before,
      earliest: change?.before,
    };
    return { ...request, past, isOver: Boolean(change && !change.before) };
  });

  let open = searches.filter(({ isOver }) => !isOver);
  if (open.length === 0) return searches.map(({ past }) => past);
  const sinces = open.map(({ since, needsPrevious }) => (needsPrevious ? -Infinity : since));
  const horizon = sinces.reduce((oldest, since) => Math.min(oldest, since));
  try {
    const paths = () => open.map(({ path }) => path);
    for await (const { time, diff } of mainline(repository, paths, Number.isFinite(horizon) ? horizon : undefined)) {
      open = open.filter(({ path, since, needsPrevious, past }) => {
        const isRecent = time >= since;
        if (!isRecent && (past.isDated || !needsPrevious)) return false;
        const change = diff.get(path);
        if (!change) return true;
        if (!past.isDated) Object.assign(past, { isDated: true, isRecent, previous: change.before });
        if (isRecent && change.before) past.earliest = change.before;
        return isRecent && change.before !== undefined;
      });
      if (open.length === 0) break;
    }
  } catch (error) {
    const cause = causeOf(error);
    for (const { past } of open) past.cutShort = cause;
  }
  return searches.map(({ past }) => past);
}
