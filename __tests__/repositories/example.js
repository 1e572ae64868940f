// The two repositories of examples/two-repositories, with a producer that really runs.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { hoursAgo } from '../support/clock.js';
import { bundle, PROJECT } from '../support/processes.js';
import { builtOnce, createRepo } from '../support/repo.js';

export const hasPython = process.platform !== 'win32' && spawnSync('python3', ['--version']).status === 0;

export function exampleRepo(name) {
  const repo = createRepo();
  fs.cpSync(path.join(PROJECT, 'examples/two-repositories', name), repo.dir, { recursive: true });
  return repo.commit(500);
}

export const prices = (price) => `id,price\na,${price}\nb,${price + 2}\n`;

/** @param days Each as its hours before now, and what the source then served. Null is no answer. */
export const producerAfter = builtOnce(async (...days) => {
  const repo = days.length > 1 ? await producerAfter(...days.slice(0, -1)) : exampleRepo('producer');
  const [hours, served] = days.at(-1);
  const launcher = `#!/bin/sh\nexec "${process.execPath}" "${bundle('cli')}" "$@"\n`;
  fs.writeFileSync(path.join(repo.home, 'stopline'), launcher);
  fs.chmodSync(path.join(repo.home, 'stopline'), 0o755);
  const [now, source] = [hoursAgo(hours), path.join(repo.home, `source-${hours}.csv`)];
  if (served !== null) fs.writeFileSync(source, served);
  const env = { PATH: `${repo.home}:${repo.env.PATH}`, STOPLINE_NOW: now, STOPLINE_RECORD_TO: 'runs/latest.json' };
  const command = ['python3', 'fetch.py', pathToFileURL(source).href, now.slice(0, 10)];
  await repo.cli(['run', '--now', now, '--stage', 'fetch', '--', ...command], env);
  await repo.callCli(['run', '--now', now, '--finish'], env);
  return repo.commit(hours);
});
