import { scanFile, type Scan, type ScanRequest } from './scan.js';

/** Answers requests in their order. */
export type Scanner = (requests: readonly ScanRequest[]) => Promise<Scan[]>;

export function createScanner(onProgress?: (activity: string) => void): Scanner {
  return async (requests) => {
    const byFile = new Map<string, number[]>();
    requests.forEach(({ source }, index) => {
      const key = `${source.file}\0${source.path}\0${source.start}`;
      byFile.set(key, [...(byFile.get(key) ?? []), index]);
    });
    const scans: Scan[] = [];
    for (const indexes of byFile.values()) {
      const own = indexes.flatMap((index) => requests[index] ?? []);
      const source = own[0]?.source;
      if (!source) continue;
      onProgress?.(`Reading ${source.file}`);
      (await scanFile(source, own)).forEach((scan, position) => (scans[indexes[position] ?? 0] = scan));
    }
    return scans;
  };
}

interface Call {
  requests: readonly ScanRequest[];
  resolve: (scans: Scan[]) => void;
  reject: (error: unknown) => void;
}

/**
 * Runs tasks side by side, and holds their scans until each task has either asked for one or finished. So a file that
 * several guards want is read once, and none of them needs to know of the others.
 */
export function sharingScans<T>(scanner: Scanner, tasks: ((scan: Scanner) => Promise<T>)[]): Promise<T[]> {
  let running = tasks.length;
  let waiting: Call[] = [];

  function flushIfAllWait(): void {
    if (waiting.length === 0 || waiting.length < running) return;
    const calls = waiting;
    waiting = [];
    scanner(calls.flatMap(({ requests }) => requests)).then(
      (scans) => calls.forEach(({ requests, resolve }) => resolve(scans.splice(0, requests.length))),
      (error: unknown) => calls.forEach(({ reject }) => reject(error)),
    );
  }

  const scan: Scanner = (requests) => {
    if (requests.length === 0) return Promise.resolve([]);
    return new Promise((resolve, reject) => {
      waiting.push({ requests, resolve, reject });
      flushIfAllWait();
    });
  };
  const results = tasks.map((task) =>
    task(scan).finally(() => {
      running--;
      flushIfAllWait();
    }),
  );
  // No task is left running when a failure is reported, since the caller then removes what they read from.
  return Promise.allSettled(results).then(() => Promise.all(results));
}

/** Scans the request of each item, and pairs the item with its answer. */
export async function scanEach<Item extends { request: ScanRequest }>(
  scan: Scanner,
  items: readonly Item[],
): Promise<(Item & { scan: Scan })[]> {
  const scans = await scan(items.map(({ request }) => request));
  return items.map((item, index) => ({ ...item, scan: scans[index] ?? { problems: [] } }));
}
