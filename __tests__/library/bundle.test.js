import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { NOW } from '../support/clock.js';
import { bundle, PROJECT, run } from '../support/processes.js';
import { createRepo } from '../support/repo.js';

const GITHUB = ['@actions/core', '@actions/github'];

/** Those of the packages whose code Node had to read, as V8's coverage tells. */
async function loadedOf(packages, repo, ...args) {
  const coverage = fs.mkdtempSync(path.join(repo.home, 'coverage-'));
  const { code } = await run(process.execPath, args, {
    cwd: repo.dir,
    env: { ...repo.env, STOPLINE_NOW: NOW, NODE_V8_COVERAGE: coverage },
  });
  expect(code).toBe(0);
  const source = fs
    .readdirSync(coverage)
    .flatMap((name) => JSON.parse(fs.readFileSync(path.join(coverage, name), 'utf8')).result)
    .filter(({ url }) => url.startsWith('file:') && url.includes('/dist/'))
    .map(({ url }) => fs.readFileSync(fileURLToPath(url), 'utf8'))
    .join('');
  return packages.filter((name) => new RegExp(`(node_modules/|^/\\*\\*\\*/ ")${name}/`, 'm').test(source));
}

test('a check loads only the libraries that its policy needs', async () => {
  const optional = [...GITHUB, 'yaml', 'luxon', 'cron-parser', 'semver'];
  const repo = createRepo().commit(1, { 'a.csv': 'id,day\n1,2026-01-01\n' });
  expect(await loadedOf(optional, repo, bundle('cli'), 'check', '--facets', 'a.csv')).toEqual([]);
  repo.policy({ facets: { a: { paths: 'a.csv', schedule: { cron: '0 6 * * *' } } } });
  expect(await loadedOf(optional, repo, bundle('cli'), 'check')).toEqual(['yaml', 'luxon', 'cron-parser']);
});

test("the library loads none of GitHub's toolkit", async () => {
  const repo = createRepo()
    .policy({ facets: { a: 'a.csv' } })
    .commit(1, { 'a.csv': 'id\n1\n' });
  const program = `import('${pathToFileURL(bundle('library'))}').then(({ check }) => check())`;
  expect(await loadedOf([...GITHUB, 'yaml'], repo, '--eval', program)).toEqual(['yaml']);
});

test.each([...GITHUB, 'ajv', 'commander', 'luxon', 'yaml'])('the licence of %s is shipped', (name) => {
  expect(fs.readFileSync(path.join(PROJECT, 'dist/licenses.txt'), 'utf8').split('\n')).toContain(name);
});

test('an option that the library does not know is refused, never ignored', async () => {
  await expect(createRepo().check({ facets: 'data', maxage: '1h' })).rejects.toThrow(/Did you mean "maxAge"/);
});
