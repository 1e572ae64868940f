// The commit takes the index, and only the working tree is checked.
import fs from 'node:fs';
import { copyOf, folderOf, PAGE, prices, quarantine, scraped, shops } from './scraper.js';

const [A, B, C] = Object.keys(shops(1));
const withFacets = (facets) => scraped({ days: 1, policy: { facets } });
const stagedOf = (repo, file) => `${repo.git('show', `:${file}`)}\n`;
const moved = ({ findings }) => findings.flatMap(({ message }) => /staged version of (\S+)/.exec(message)?.[1] ?? []);

function stage(repo, staged, onDisk = {}) {
  repo.write(staged).git('add', '--', ...Object.keys(staged));
  return repo.write(onDisk);
}

test.each([
  ['a new version', prices('b', 9)],
  ['the committed version', prices('b', 1)],
])('a bad one that is staged behind %s, in one of two facets, is set aside', async (_, onDisk) => {
  const repo = stage(withFacets({ a: A, b: B }), { [B]: PAGE }, { [B]: onDisk });
  const report = await quarantine(repo);
  expect([report.safe, moved(report), stagedOf(repo, B), copyOf(repo, B)]).toEqual([true, [B], onDisk, PAGE]);
});

test('each repository has its own index looked at', async () => {
  const repo = withFacets({ outer: 'data', inner: 'inner/data' });
  repo.git('clone', '.', 'inner');
  repo.write({ [`inner/${B}`]: PAGE }).git('-C', 'inner', 'add', B);
  const report = await quarantine(repo.write({ [`inner/${B}`]: prices('b', 9) }));
  expect([moved(report), `${repo.git('-C', 'inner', 'show', `:${B}`)}\n`]).toEqual([[`inner/${B}`], prices('b', 9)]);
});

test('what was checked as it is staged, a deletion, and a file outside the facets all stay as they are', async () => {
  const repo = withFacets({ data: { paths: 'data', exclude: C } });
  stage(repo, { [A]: prices('a', 9), [C]: 'staged' }, { [C]: 'on disk' }).git('rm', '--cached', B);
  const index = repo.git('ls-files', '--stage');
  expect((await quarantine(repo)).safe).toBe(true);
  expect([repo.git('ls-files', '--stage'), fs.existsSync(folderOf(repo))]).toEqual([index, false]);
});

test('a bad file has no second version if it is staged as it is, or only announced', async () => {
  const repo = stage(scraped({ days: 1 }), { [B]: PAGE }, { 'data/new.json': PAGE });
  repo.git('add', '--intent-to-add', 'data/new.json');
  const report = await quarantine(repo);
  expect([report.held, moved(report), repo.git('status', '--porcelain')]).toEqual([[B, 'data/new.json'], [], '']);
});
