import fs from 'node:fs';
import { jest } from '@jest/globals';
import { createPattern, isHousekeeping, splitGlob } from '../../src/sources/pattern.js';
import { ageOf, repoWith } from '../freshness/setup.js';
import { finding, kinds } from '../support/findings.js';
import { createRepo } from '../support/repo.js';
import { runRecord } from '../support/upstream.js';

const linuxTest = process.platform === 'linux' ? test : test.skip;

function patternOf(text) {
  const { folder, glob } = splitGlob(text);
  return createPattern(text, folder, glob);
}

test.each([
  ['data/[!_]*.csv', 'data/a.csv', true],
  ['data/[!_]*.csv', 'data/_log.csv', false],
  ['data/a[!_]b', 'data/a/b', false],
  ['data/**/*.json', 'data/x\ny/b.json', true],
  ['data/*.json', 'data/\nb.json', true],
  ['data/* (1).csv', 'data/a (1).csv', true],
  ['data/*.(csv|tsv)', 'data/a.tsv', true],
  ['data/!(a).csv', 'data/a.csv', false],
  ['data\\[1\\]/*.csv', 'data[1]/a.csv', true],
  ['data/20*/', 'data/2026/06/a.csv', true],
  ['data/20*/', 'data/2026.csv', false],
])('%j takes %j: %s', (text, file, expected) => {
  expect(patternOf(text).matches(file)).toBe(expected);
});

test.each([
  ['runs/*.json', 'runs/old', false],
  ['runs/20*/*.json', 'runs/2026', true],
  ['runs/20*/*.json', 'runs/private', false],
  ['runs/20*/*.json', 'runs/2026/06', false],
  ['runs/20*/**/*.json', 'runs/2026/06/10', true],
  ['runs/{a/b,c}/*.json', 'runs/a/b', true],
  ['runs/*/', 'runs/a/b', true],
])('%j may have a match below %j: %s', (text, folder, expected) => {
  expect(patternOf(text).mayHold(folder)).toBe(expected);
});

test('notes about the data are left out, and data with a like name is not', () => {
  const notes = [
    'README',
    'README.md',
    'readme.txt',
    'README.zh-CN.md',
    '.gitkeep',
    '.gitlab-ci.yml',
    '.stopline-lock',
  ];
  const data = ['readmes.json', 'readmes.txt', 'readme.json', 'readme-stats.csv', '.github-stars.json'];
  expect([...notes, ...data].filter((name) => isHousekeeping(`data/${name}`, patternOf('data')))).toEqual(notes);
});

test.each(['**/logs', '**/logs/', 'data/l*', 'data/{logs,tmp}'])(
  'the exclude %s leaves out a folder',
  async (exclude) => {
    const repo = repoWith([100, { 'data/a.txt': '1' }], [1, { 'data/logs/06/run.txt': '2' }]);
    expect(await ageOf(repo, { paths: 'data', exclude })).toBe(100);
  },
);

test.each(['d[1-3]', 'd{a,b}', 'd (a)'])('the folder %s is no glob, checked out or not', async (folder) => {
  const repo = repoWith(
    [100, { [`${folder}/a.txt`]: '1' }],
    [1, { 'd1/a.txt': '2', 'da/a.txt': '3', 'd a/a.txt': '4' }],
  );
  expect(await ageOf(repo, `${folder}/*.txt`)).toBe(100);
  expect(await ageOf(repo.clone('--sparse'), `${folder}/*.txt`)).toBe(100);
});

linuxTest('names that are not UTF-8 are read, and told apart', async () => {
  const repo = createRepo().write({ 'data/a.json': '[1]', 'runs/a.json': runRecord() });
  const write = (name, text) => fs.writeFileSync(Buffer.from(repo.path(name), 'latin1'), text);
  write('data/caf\xe8.json', '{');
  write('data/caf\xe9.json', '[2]');
  write('runs/\xe9.json', JSON.stringify(runRecord({ completed_at: '2030-01-01T00:00:00Z' })));
  const report = await repo.commit(1).check({ facets: ['data'], runRecords: 'runs/*.json' });
  expect(kinds(report)).toEqual(['integrity/future-date', 'parse/json']);
  expect(finding(report, 'parse/json').file).toBe('data/caf\uFFFDxE8.json');
});

test.each([
  ['runs/**/*.json', ['system/unreadable']],
  ['runs/*.json', []],
])('with a folder that cannot be read, %s gives %j', async (runRecords, expected) => {
  const repo = createRepo().commit(1, { 'runs/a.json': runRecord(), 'runs/new/b.json': runRecord() });
  // No mode keeps root out.
  const spies = ['readdirSync', 'accessSync'].map((name) => {
    const real = fs[name];
    return jest.spyOn(fs, name).mockImplementation((path, ...rest) => {
      if (path === repo.path('runs/new')) throw Object.assign(new Error('denied'), { code: 'EACCES' });
      return real(path, ...rest);
    });
  });
  const report = await repo.check({ runRecords }).finally(() => spies.forEach((spy) => spy.mockRestore()));
  expect(kinds(report)).toEqual(expected);
});
