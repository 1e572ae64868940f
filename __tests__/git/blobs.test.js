import fs from 'node:fs';
import { unixTest } from '../support/platform.js';
import { createRepo } from '../support/repo.js';
import { gitThat, looseObject, open, scratchOf } from './support.js';

const NOWHERE = 'f'.repeat(40);

/** Three versions of a file, and their blob ids, oldest first. */
function versions() {
  const repo = createRepo().commit(3, { a: 'one' }).commit(2, { a: '' }).commit(1, { a: 'three' });
  return { repo, ids: repo.git('rev-parse', 'HEAD~2:a', 'HEAD~:a', 'HEAD:a').split('\n') };
}

function read({ store }, ids) {
  return store.withBlobs(ids, async (blobs, whyMissing) => {
    const textOf = ({ path, start, size }) => fs.readFileSync(path, 'utf8').slice(start, start + size);
    return { texts: ids.map((id) => blobs.get(id) && textOf(blobs.get(id))), whyMissing };
  });
}

test.each([
  ['full', []],
  ['partial', ['--filter=blob:none']],
])('a blob that is nowhere costs only itself in a %s clone', async (_, flags) => {
  const { repo, ids } = versions();
  const repository = await open(repo.clone(...flags));
  expect(await read(repository, [ids[0], NOWHERE, ids[2]])).toEqual({
    texts: ['one', undefined, 'three'],
    whyMissing: expect.stringContaining(NOWHERE),
  });
  expect(await read(repository, ids)).toEqual({ texts: ['one', '', 'three'] });
});

unixTest('the blobs that a partial clone has need no side repository', async () => {
  const { repo, ids } = versions();
  const clone = repo.clone('--filter=blob:none');
  const repository = await open(clone, { env: gitThat(clone, ' init ', 'exit 1') });
  expect(await repository.store.sizesOf(ids)).toEqual(new Map([[ids[2], 5]]));
  expect(await read(repository, [ids[2]])).toEqual({ texts: ['three'] });
  expect(await read(repository, [ids[0], ids[2]])).toEqual({
    texts: [undefined, 'three'],
    whyMissing: 'git init failed: it exited with code 1',
  });
});

test('with fetch-history false, the blobs at hand are read', async () => {
  const { repo, ids } = versions();
  expect(await read(await open(repo.clone('--filter=blob:none'), { fetch: false }), [ids[0], ids[2]])).toEqual({
    texts: [undefined, 'three'],
    whyMissing: expect.stringContaining('fetch-history is false'),
  });
});

test('a damaged blob costs only itself', async () => {
  const { repo, ids } = versions();
  const file = looseObject(repo, ids[0]);
  fs.chmodSync(file, 0o644);
  fs.truncateSync(file, fs.statSync(file).size - 5);
  expect((await read(await open(repo), [ids[1], ids[0], ids[2]])).texts).toEqual(['', undefined, 'three']);
});

unixTest('a git that dies before it has read a long input leaves every blob missing', async () => {
  const { repo } = versions();
  const ids = Array.from({ length: 20_000 }, (_, index) => String(index).padStart(40, '0'));
  const { whyMissing } = await read(await open(repo, { env: gitThat(repo, 'cat-file --batch', 'kill -9 $$') }), ids);
  expect(whyMissing).toBe('git cat-file failed: it was killed, perhaps for lack of memory');
});

test('the copies are removed after use, also if that fails', async () => {
  const { repo, ids } = versions();
  const { store } = await open(repo);
  await expect(store.withBlobs(ids, () => Promise.reject(new Error('no')))).rejects.toThrow('no');
  expect(fs.readdirSync(scratchOf(repo), { recursive: true })).toHaveLength(1);
});
