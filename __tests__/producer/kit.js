import { pathToFileURL } from 'node:url';
import { finishRun, recorderFor } from '../../src/commands/run/run.js';
import { Settings } from '../../src/policy/settings.js';
import { NOW } from '../support/clock.js';
import { bundle } from '../support/processes.js';
import { createRepo } from '../support/repo.js';

export const RECORD = 'runs/latest.json';

/** A repository whose policy holds the run record to the full contract. */
export function strictRepo(upstream = {}) {
  return createRepo().policy({ upstreams: { own: { 'run-records': RECORD, strict: true, ...upstream } } });
}

export function stage(repo, name, command, env) {
  return repo.cli(['run', '--record-to', RECORD, '--stage', name, '--', ...command], env);
}

export function finishByCli(repo, env) {
  return repo.cli(['run', '--record-to', RECORD, '--finish'], env);
}

/** The same from the source, in this process. */
export async function finish(repo) {
  const settings = new Settings(repo.env, { flags: { now: NOW, 'record-to': RECORD } });
  return finishRun(await recorderFor({ directory: repo.dir, settings }, RECORD));
}

/** A command that runs this JavaScript, with `fs` and the library's bundle at hand. */
export function node(code = '') {
  const library = /stopline\./.test(code) ? `import * as stopline from '${pathToFileURL(bundle('library'))}';` : '';
  return [process.execPath, '--input-type=module', '--eval', `import fs from 'node:fs'; ${library} ${code}`];
}

/** A command that writes a stage report: text as it is, anything else as JSON. */
export function reporting(report, code = 0) {
  const text = typeof report === 'string' ? report : JSON.stringify(report);
  return node(`fs.writeFileSync(process.env.STOPLINE_STAGE_REPORT, ${JSON.stringify(text)}); process.exit(${code})`);
}

export function stagesOf(repo) {
  return repo.readJson(RECORD).stages.map(({ stage: name, status }) => `${name} ${status}`);
}
