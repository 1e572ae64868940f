import { groupBy } from '../util/collections.js';
import { scanFile, type Scan, type ScanRequest } from './scan.js';

/** Answers requests in their order. */
export type Scanner = (requests: readonly ScanRequest[]) => Promise<Scan[]>;

export function createScanner(onProgress?: (activity: string) => void): Scanner {
  return async (requests) => {
    const numbered = requests.map((request, index) => ({ request, index }));
    const byFile = groupBy(numbered, ({ request: { source } }) => [source.file, source.path, source.start].join('\0'));
    const scans: Scan[] = [];
    for (const own of byFile) {
      const { source } = own[0].request;
      onProgress?.(`Reading ${source.file}`);
      const asked = own.map(({ request }) => request);
      const answers = await scanFile(source, asked);
      for (const { index } of own) scans[index] = answers.shift() ?? { problems: [] };
    }
    return scans;
  };
}

/** Scans the request of each item, and pairs the item with its answer. */
export async function scanEach<Item extends { request: ScanRequest }>(
  scan: Scanner,
  items: readonly Item[],
): Promise<(Item & { scan: Scan })[]> {
  const scans = await scan(items.map(({ request }) => request));
  return items.map((item, index) => ({ ...item, scan: scans[index] ?? { problems: [] } }));
}
