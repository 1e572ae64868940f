import fs from 'node:fs';
import path from 'node:path';
import { FAULTS } from '../../examples/corpus/faults.mjs';
import { NOW } from '../support/clock.js';
import { kinds } from '../support/findings.js';
import { PROJECT, run } from '../support/processes.js';
import { builtOnce, createRepo } from '../support/repo.js';
import { currentId } from './generations.js';

const EXAMPLE = path.join(PROJECT, 'examples/corpus');
const readme = fs.readFileSync(path.join(EXAMPLE, 'README.md'), 'utf8');
const promised = [...readme.matchAll(/^\| `(.+?)`.*`(.+?)` +\|$/gm)].map(([, fault, kind]) => [fault, kind]);

/** One run of the pipeline. */
async function runPipeline(repo, ...args) {
  const env = { ...repo.env, STOPLINE_NOW: NOW };
  expect(await run(process.execPath, ['build.mjs', ...args], { cwd: repo.dir, env })).toMatchObject({ code: 0 });
  return repo.publish('corpus', { from: 'staging' });
}

test("the example's README lists every fault", () => {
  expect(promised.map(([fault]) => fault)).toEqual(Object.keys(FAULTS));
});

const afterFirstRun = builtOnce(async () => {
  const repo = createRepo();
  fs.cpSync(EXAMPLE, repo.dir, { recursive: true });
  expect((await runPipeline(repo, 'g1')).findings).toEqual([]);
  return repo;
});

test.each(promised)('the fault %s is stopped as %s, and g1 stays current', async (fault, kind) => {
  const repo = await afterFirstRun();
  expect(kinds(await runPipeline(repo, 'g2', fault))).toContain(kind);
  expect(currentId(repo)).toBe('g1');
});

test.each([
  [[], 0, 'g2 is current and whole'],
  [['byte-offsets'], 1, 'integrity/span'],
])('run.mjs with the faults %j exits %i', async (args, code, text) => {
  const result = await run(process.execPath, [path.join(EXAMPLE, 'run.mjs'), ...args], { env: createRepo().env });
  expect(result).toMatchObject({ code, stdout: expect.stringContaining(text) });
});
