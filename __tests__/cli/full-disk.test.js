import fs from 'node:fs';
import { unexpectedProblem } from '../../src/profile/unexpected.js';
import { bundle, run } from '../support/processes.js';
import { createRepo } from '../support/repo.js';

const testWithFullDevice = fs.existsSync('/dev/full') ? test : test.skip;

testWithFullDevice('a report that cannot be written says so, and is no pass', async () => {
  const { dir, env } = createRepo().commit(new Date().toISOString(), { 'a.txt': '1' });
  const check = [process.execPath, bundle('cli'), 'check', '--facets', 'a.txt'];
  const { code, stderr } = await run('sh', ['-c', 'exec "$@" > /dev/full', '-', ...check], { cwd: dir, env });
  expect([code, stderr]).toEqual([1, 'stopline: The output could not be written (ENOSPC).\n']);
});

test.each([
  [{ code: 'ENOSPC', syscall: 'open' }, 'system/unwritable'],
  [{ code: 'EIO', syscall: 'write' }, 'system/unwritable'],
  [{ code: 'EIO', syscall: 'read' }, 'system/unreadable'],
])('%j is %s', (fields, kind) => {
  expect(unexpectedProblem(Object.assign(new Error(), { errno: -1, ...fields }), 'Stopline').kind).toBe(kind);
});
