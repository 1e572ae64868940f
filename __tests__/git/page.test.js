import { execFileSync } from 'node:child_process';
import { readPage } from '../../src/git/page.js';
import { createRepo } from '../support/repo.js';
import { open } from './support.js';

/** Makes HEAD a commit that is written by hand, as other tools than git may write one. */
function commitRaw(repo, { date = '1700000000 +0000', headers = '', message = 'Update\n', name = 'Ann' }) {
  const [tree, parent] = repo.git('rev-parse', 'HEAD^{tree}', 'HEAD').split('\n');
  const people = `author ${name} <ann@example.com> 1 +0000\ncommitter Bot <bot@example.com> ${date}\n`;
  const input = Buffer.from(`tree ${tree}\nparent ${parent}\n${people}${headers}\n${message}`, 'latin1');
  const args = ['hash-object', '-t', 'commit', '-w', '--literally', '--stdin'];
  const id = execFileSync('git', args, { cwd: repo.dir, env: repo.env, input, encoding: 'utf8' }).trim();
  return repo.write({ '.git/refs/heads/main': `${id}\n` });
}

async function commitsOf(repo, tips) {
  const { store, head } = await open(repo);
  return [...(await readPage(store, { tips: tips ?? [head], paths: [''] })).commits.values()];
}

test.each([
  ['1700000000 +0545', 1700000000_000],
  ['1700000000 -1200', 1700000000_000],
  ['1700000000 +051800', 1700000000_000],
  ['0 -0500', 0],
  ['999999999999 +0000', 999999999999_000],
  ['99999999999999 +0000', 8.64e15],
  ['yesterday', 0],
])('the date %s is read, and so is the commit before it', async (date, time) => {
  const commits = await commitsOf(commitRaw(createRepo(), { date }));
  expect(commits.map((commit) => commit.time)).toEqual([time, Date.parse('2020-01-01T00:00:00Z')]);
});

test.each([
  ['no message', { message: '' }, 'Ann', ''],
  ['a body', { message: 'One\n\n:100644 %H\ntwo\n' }, 'Ann', 'One\n\n:100644 %H\ntwo'],
  ['a NUL', { message: 'One\0two\n' }, 'Ann', 'One'],
  ['Latin-1', { name: 'René', message: 'Café\n', headers: 'encoding ISO-8859-1\n' }, 'René', 'Café'],
])('a commit with %s keeps its author and message', async (_, raw, name, message) => {
  expect(await commitsOf(commitRaw(createRepo(), raw))).toMatchObject([
    { author: { name, email: 'ann@example.com' }, message },
    { author: { name: 'Pipeline' }, message: 'Update' },
  ]);
});

test("notes, signatures, a mailmap and the user's settings change nothing", async () => {
  const headers = 'gpgsig -----BEGIN PGP SIGNATURE-----\n \n AAAA\n -----END PGP SIGNATURE-----\n';
  const repo = commitRaw(createRepo(), { headers });
  const plain = await commitsOf(repo);
  repo.write({ '.mailmap': 'Other <other@example.com> <ann@example.com>\n' }).git('notes', 'add', '-m', 'A note');
  const settings = {
    'log.showSignature': 'true',
    'log.mailmap': 'true',
    'log.decorate': 'full',
    'log.abbrevCommit': 'true',
    'log.date': 'unheard-of',
    'format.pretty': 'unheard-of',
    'i18n.logOutputEncoding': 'UTF-16',
    'notes.displayRef': '*',
    'color.ui': 'always',
  };
  for (const [key, value] of Object.entries(settings)) repo.git('config', key, value);
  expect(await commitsOf(repo)).toEqual(plain);
});

test('no tips give no commits', async () => {
  expect(await commitsOf(createRepo(), [])).toEqual([]);
});
