// `KILL_POINTS=1000 npm test -- quarantine/kill` kills it at every point.
import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { NOW } from '../support/clock.js';
import { unixTest } from '../support/platform.js';
import { bundle, run } from '../support/processes.js';
import { changed, copyOf, folderOf, PAGE, quarantine, scraped, shops } from './scraper.js';

const POINTS = Number(process.env.KILL_POINTS ?? 5);
const SCRAPED = { ...shops(9), 'data/b.json': PAGE.repeat(5000), 'data/new.json': '{"cut' };

const read = (file) => (fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : undefined);

function scrapeAndKill(repo, point) {
  fs.rmSync(folderOf(repo), { recursive: true, force: true });
  repo.write(SCRAPED).git('add', 'data');
  const preload = new URL('preload/kill.js', import.meta.url).href;
  const args = ['--import', preload, bundle('cli'), 'quarantine', '--to', folderOf(repo), '--now', NOW];
  return run(process.execPath, args, { cwd: repo.dir, env: { ...repo.env, KILL_AT: point } });
}

unixTest(
  'killed at seeded points, quarantine loses no byte, and a rerun finishes',
  async () => {
    const repo = scraped({ days: 2, policy: { facets: { data: { paths: 'data', together: true } } } });
    const calls = Array.from({ length: Number((await scrapeAndKill(repo)).stderr) }, (_, index) => index);
    expect(calls.length).toBeGreaterThan(20);
    const [points] = fc.sample(fc.shuffledSubarray(calls, { minLength: calls.length }), { seed: 20260610, numRuns: 1 });

    for (const point of points.slice(0, POINTS)) {
      expect((await scrapeAndKill(repo, point)).signal).toBe('SIGKILL');
      for (const [file, text] of Object.entries(SCRAPED)) {
        const [inTree, copy] = [read(repo.path(file)), read(path.join(folderOf(repo), file))];
        expect([text, shops(2)[file]]).toContain(inTree);
        expect(copy ?? inTree).toBe(text);
      }
      expect((await quarantine(repo)).safe).toBe(true);
      expect(changed(repo)).toEqual([]);
      for (const [file, text] of Object.entries(SCRAPED)) expect(copyOf(repo, file)).toBe(text);
    }
  },
  POINTS * 20_000,
);
