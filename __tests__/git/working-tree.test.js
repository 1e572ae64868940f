import fs from 'node:fs';
import { jest } from '@jest/globals';
import { uncommittedChanges } from '../../src/git/working-tree.js';
import { unixTest } from '../support/platform.js';
import { createRepo } from '../support/repo.js';
import { gitThat, open } from './support.js';

const edited = () => createRepo().commit(1, { b: 'old' }).write({ a: 'new', b: 'new', c: 'new', d: 'new' });

async function changes(repo, env) {
  return Object.fromEntries(await uncommittedChanges(await open(repo, { env }), ['']));
}

afterEach(() => jest.restoreAllMocks());

unixTest('files that vanish while they are hashed count as absent', async () => {
  const repo = edited();
  const [before, after] = [repo.git('rev-parse', 'HEAD:b'), repo.git('hash-object', 'a')];
  expect(await changes(repo, gitThat(repo, 'hash-object', 'rm -f b c'))).toEqual({
    a: { path: 'a', after },
    b: { path: 'b', before },
    d: { path: 'd', after },
  });
});

test('a file that cannot be read says so, and holds nothing new', async () => {
  const repo = edited();
  const [before, after] = [repo.git('rev-parse', 'HEAD:b'), repo.git('hash-object', 'a')];
  // Permissions would not stop root.
  const { accessSync } = fs;
  jest.spyOn(fs, 'accessSync').mockImplementation((file, mode) => {
    if (/\/[bc]$/.test(file)) throw Object.assign(new Error('denied'), { code: 'EACCES' });
    accessSync(file, mode);
  });
  expect(await changes(repo)).toEqual({
    a: { path: 'a', after },
    b: { path: 'b', before, after: before, unreadable: 'EACCES' },
    c: { path: 'c', unreadable: 'EACCES' },
    d: { path: 'd', after },
  });
});

unixTest('a git that dies is not taken for a file that cannot be read', async () => {
  const repo = edited();
  await expect(changes(repo, gitThat(repo, 'hash-object', 'kill -9 $$'))).rejects.toThrow('it was killed');
});

(process.platform === 'linux' ? test : test.skip)('a file whose name is not UTF-8 is hashed', async () => {
  const repo = createRepo().write({ é: 'new' });
  fs.writeFileSync(Buffer.from(repo.path('caf\xe9'), 'latin1'), 'new');
  const after = repo.git('hash-object', 'é');
  expect(await changes(repo)).toMatchObject({ é: { after }, 'caf\uFFFDxE9': { after } });
});
