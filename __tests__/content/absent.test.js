import { checkContent, feed } from './support.js';

const POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 12345\n`;

describe.each([
  ['a notice without rules', undefined, 'notice', 'pass'],
  ['a stop with rules', { id: 'id' }, 'error', 'stop'],
])('data that was not fetched is %s', (_name, records, severity, verdict) => {
  test.each(['data/a.csv', 'data/a.json.gz'])('for the LFS pointer %s', async (file) => {
    expect(await checkContent(feed({ [file]: POINTER }, records))).toMatchObject({
      verdict,
      findings: [{ class: 'INPUT_MISSING', kind: 'input/lfs-pointer', severity, file }],
    });
  });

  test('outside a sparse checkout', async () => {
    const repo = feed({ 'data/a.csv': 'id\n1\n' }, records).clone('--sparse');
    expect(await checkContent(repo)).toMatchObject({
      verdict,
      findings: [{ class: 'INPUT_MISSING', kind: 'input/missing', severity, details: { expected_path: 'data/a.csv' } }],
    });
  });
});

test('a file that was deleted is not read, and the last one is missed', async () => {
  const repo = feed({ 'data/a.csv': '', 'data/b.csv': 'id\n1\n' });
  expect((await checkContent(repo.write({ 'data/a.csv': null }))).findings).toEqual([]);
  expect((await checkContent(repo.write({ 'data/b.csv': null }))).findings).toMatchObject([{ kind: 'input/missing' }]);
});

test('max-shrink says so if the version before is an LFS pointer', async () => {
  const repo = feed({ 'data/a.csv': POINTER }, { 'max-shrink': '10%' }).write({ 'data/a.csv': 'id\n1\n' });
  expect((await checkContent(repo)).findings).toMatchObject([{ kind: 'input/unchecked', severity: 'warning' }]);
});
