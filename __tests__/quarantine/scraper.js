import fs from 'node:fs';
import path from 'node:path';
import { repoOf } from '../support/histories.js';
import { fromSource } from '../support/source.js';

export const PAGE = '<!DOCTYPE html><html><body>Busy</body></html>\n';

/** What one source sends on one day. */
export function prices(source, day, count = 40) {
  const rows = Array.from({ length: count }, (_, id) => ({
    id,
    name: `${source}${id}`,
    price: 100 + ((day * 7 + id) % 50),
  }));
  return `${JSON.stringify(rows)}\n`;
}

export function shops(day, sources = 'abc') {
  return Object.fromEntries([...sources].map((source) => [`data/${source}.json`, prices(source, day)]));
}

/** Days 1 to `days` are committed, the last of them a day ago. */
export function scraped({ days = 8, filesOn = shops, policy = { facets: { data: 'data' } } } = {}) {
  const steps = Array.from({ length: days }, (_, index) => [
    (days - index) * 24,
    { 'stopline.yml': JSON.stringify(policy), ...filesOn(index + 1) },
  ]);
  return repoOf(steps);
}

export const folderOf = (repo) => path.join(repo.home, 'held');
export const copyOf = (repo, name) => fs.readFileSync(path.join(folderOf(repo), name), 'utf8');

export function changed(repo) {
  const lines = repo.git('status', '--porcelain', '--untracked-files=all').split('\n');
  return lines.filter(Boolean).map((line) => line.trim().split(/ +/)[1]);
}

export async function quarantine(repo, options = {}) {
  const library = await fromSource('library/index.js');
  const report = await library.quarantine(repo.libraryOptions({ to: folderOf(repo), ...options }));
  const { safe, files } = report.quarantine;
  return { ...report, safe, held: files.map(({ file }) => file).sort() };
}
