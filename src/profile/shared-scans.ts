import type { Scan, ScanRequest } from './scan.js';
import type { Scanner } from './scanner.js';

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
