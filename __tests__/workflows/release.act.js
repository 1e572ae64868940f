import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { PROJECT } from '../support/processes.js';
import { createRepo } from '../support/repo.js';
import { act } from './act.js';

const WORKFLOW = parse(fs.readFileSync(path.join(PROJECT, '.github/workflows/release.yml'), 'utf8'));

test.each([
  ['moves v1 to the newest version', 'v1.10.0', '1.10.0', 0, 'v1.10.0'],
  ['leaves v1 alone for a fix to an older version', 'v1.8.1', '1.8.1', 0, 'v1.9.0'],
  ["refuses a tag that is not the package's version", 'v1.10.0', '1.9.0', 1, 'v1.9.0'],
])('the release workflow %s', async (_, tag, version, expected, target) => {
  const repo = createRepo().commit(9, { 'package.json': { version: '1.9.0' } });
  for (const name of ['v1', 'v1.9.0', 'v1.11.0-rc.1', 'v11.0.0']) repo.git('tag', name);
  repo.commit(1, { 'package.json': { version } }).git('tag', '--message', 'Release', tag);
  const payload = { action: 'released', release: { tag_name: tag } };
  const { code, origin } = await act(repo, WORKFLOW, { event: 'release', payload });
  expect([code, origin('rev-parse', 'v1')]).toEqual([expected, repo.git('rev-parse', `${target}^{commit}`)]);
});
