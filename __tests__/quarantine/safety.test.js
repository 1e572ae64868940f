import fs from 'node:fs';
import path from 'node:path';
import { TEMPORARY } from '../../src/commands/write-file.js';
import { unixTest } from '../support/platform.js';
import { changed, copyOf, folderOf, PAGE, prices, quarantine, scraped, shops } from './scraper.js';

const [A, B, C] = Object.keys(shops(1));
const broken = () => scraped({ days: 2 }).write({ ...shops(9), [B]: PAGE });
const copies = (repo) => fs.readdirSync(path.join(folderOf(repo), 'data')).map((name) => copyOf(repo, `data/${name}`));

test('an earlier copy is kept, and the same one is not made twice', async () => {
  const repo = broken();
  for (const bad of [PAGE, '{"cut', '{"cut']) expect((await quarantine(repo.write({ [B]: bad }))).safe).toBe(true);
  expect([copyOf(repo, B), copies(repo).sort()]).toEqual([PAGE, [PAGE, '{"cut']]);
});

test('a folder that git would commit is refused, and one that it ignores is not', async () => {
  const repo = broken();
  await expect(quarantine(repo, { to: 'held' })).rejects.toThrow(/Git would commit/);
  const partly = await quarantine(repo.write({ '.gitignore': 'held/**\n!*/\n!*.json\n' }), { to: 'held' });
  expect([partly.safe, repo.read(B)]).toEqual([false, PAGE]);
  await quarantine(repo.write({ '.gitignore': 'held/\n' }), { to: 'held' });
  expect(repo.read(`held/${B}`)).toBe(PAGE);
});

test('bad files leave the index, and good ones stay in it', async () => {
  const repo = broken().write({ 'data/new.json': PAGE });
  repo.git('add', 'data');
  await quarantine(repo);
  expect([repo.git('diff', '--cached', '--name-only'), changed(repo)]).toEqual([`${A}\n${C}`, [A, C]]);
});

test.each([
  ['bad', '{"cut', 2, [PAGE, '{"cut']],
  ['good', prices('b', 9), 9, [PAGE]],
])('a staged version is kept when the one on disk is another, and %s', async (_, onDisk, day, kept) => {
  const repo = broken();
  repo.git('add', 'data');
  await quarantine(repo.write({ [B]: onDisk }));
  expect([`${repo.git('show', `:${B}`)}\n`, copies(repo).sort()]).toEqual([prices('b', day), kept]);
});

unixTest('a version comes back through its filter, with its line endings and its mode', async () => {
  const repo = scraped({ days: 2 });
  repo.git('config', 'filter.case.smudge', 'tr b B');
  repo.git('config', 'filter.case.clean', 'tr B b');
  fs.chmodSync(repo.path(B), 0o755);
  repo.commit(2, { '.gitattributes': 'b.json text eol=crlf filter=case\n' }).write({ [B]: PAGE });
  await quarantine(repo);
  expect([repo.read(B), copyOf(repo, B)]).toEqual([prices('B', 2).replace('\n', '\r\n'), PAGE]);
  expect([fs.statSync(repo.path(B)).mode & 0o100, repo.git('diff', '--name-only')]).toEqual([0o100, '']);
});

unixTest.each([
  ['in the folder', (repo) => path.join(folderOf(repo), 'data')],
  ['in place of the data', (repo) => repo.write({ data: null }).path('data')],
])('a link %s is not followed', async (_, linkIn) => {
  const repo = broken();
  const elsewhere = path.join(repo.home, 'elsewhere');
  for (const folder of [elsewhere, folderOf(repo)]) fs.mkdirSync(folder);
  fs.symlinkSync(elsewhere, linkIn(repo));
  const { safe, held, findings } = await quarantine(repo);
  expect([safe, held, fs.readdirSync(elsewhere)]).toEqual([false, [], []]);
  expect(findings.find(({ kind }) => kind === 'system/not-quarantined').message).toMatch(/is a link/);
});

test.each([
  [
    'the disk is full',
    (target) => {
      fs.writeFileSync(target, '<');
      throw Object.assign(new Error(), { code: 'ENOSPC', syscall: 'copyfile' });
    },
  ],
  ['the copy is cut short', (target) => fs.writeFileSync(target, '<')],
])('a file stays as it is when %s', async (_, copy) => {
  const repo = broken();
  const real = fs.promises.copyFile;
  fs.promises.copyFile = async (source, target) => copy(target);
  const { safe } = await quarantine(repo).finally(() => (fs.promises.copyFile = real));
  expect([safe, repo.read(B), copies(repo)]).toEqual([false, PAGE, []]);
});

test('a locked index is not safe, and loses nothing', async () => {
  const repo = broken();
  repo.git('add', 'data');
  expect([(await quarantine(repo.write({ '.git/index.lock': '' }))).safe, repo.read(B)]).toEqual([false, PAGE]);
});

test('files of the same name in two repositories each get their own version back', async () => {
  const repo = scraped({ days: 1, policy: { facets: { outer: 'data', inner: 'inner/data' } } });
  repo.git('clone', scraped({ days: 2 }).dir, 'inner');
  await quarantine(repo.write({ [B]: PAGE, [`inner/${B}`]: PAGE }));
  expect([repo.read(B), repo.read(`inner/${B}`)]).toEqual([prices('b', 1), prices('b', 2)]);
});

test('nothing is left in the working tree, not even what a killed run left', async () => {
  const repo = broken().write({ [`${TEMPORARY}checkout/.gitignore`]: '*\n', [`${TEMPORARY}checkout/1/${B}`]: '' });
  await quarantine(repo);
  expect(fs.readdirSync(repo.dir).sort()).toEqual(['.git', 'data', 'stopline.yml']);
});

test('a repository inside the folder has its own say on what is committed', async () => {
  const repo = scraped({ days: 1, filesOn: () => ({ 'data/a.json': '[1]', 'data/z/a.json': '[1]' }) });
  repo
    .write({ '.gitignore': 'held/\n/a.json\n', 'data/a.json': PAGE, 'data/z/a.json': PAGE })
    .git('init', 'held/data/z');
  const { safe, held } = await quarantine(repo, { to: 'held' });
  expect([safe, held, repo.read('data/z/a.json')]).toEqual([false, ['data/a.json'], PAGE]);
});

test('a bad version that still differs from HEAD when it is put back is held only once', async () => {
  const repo = scraped({ days: 1, filesOn: () => ({ [B]: '{"cut\r\n', '.gitattributes': '*.json text\n' }) });
  const { held } = await quarantine(repo.write({ [B]: PAGE }));
  expect([held, copies(repo)]).toEqual([[B], [PAGE]]);
});
