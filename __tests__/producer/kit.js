import { pathToFileURL } from 'node:url';
import { bundle } from '../support/processes.js';
import { createFolder } from '../support/repo.js';

export const RECORD = 'runs/latest.json';

/** A folder whose policy holds the run record to the full contract. */
export function strictRepo(upstream = {}, create = createFolder) {
  return create().policy({ upstreams: { own: { 'run-records': RECORD, strict: true, ...upstream } } });
}

const stageArguments = (name, command) => ['run', '--record-to', RECORD, '--stage', name, '--', ...command];

/** Runs a stage through the CLI's bundle. */
export function runStage(repo, name, command, env) {
  return repo.cli(stageArguments(name, command), env);
}

/** The same in this process, for a command that prints nothing and has no other stage beside it. */
export function stage(repo, name, command, env) {
  return repo.callCli(stageArguments(name, command), env);
}

export function finish(repo, env) {
  return repo.callCli(['run', '--record-to', RECORD, '--finish'], env);
}

/** A command that runs this JavaScript, with `fs` and the library's bundle at hand. */
export function node(code) {
  const library = /stopline\./.test(code) ? `import * as stopline from '${pathToFileURL(bundle('library'))}';` : '';
  return [process.execPath, '--input-type=module', '--eval', `import fs from 'node:fs'; ${library} ${code}`];
}

/** A command that only ends, which a shell does far sooner than Node. */
export const exiting = (code = 0) => ['sh', '-c', `exit ${code}`];

/** A command that writes a stage report: text as it is, anything else as JSON. */
export function reporting(report, code = 0) {
  const text = typeof report === 'string' ? report : JSON.stringify(report);
  return ['sh', '-c', `printf %s "$0" > "$STOPLINE_STAGE_REPORT"; exit ${code}`, text];
}

export function stagesOf(repo) {
  return repo.readJson(RECORD).stages.map(({ stage: name, status }) => `${name} ${status}`);
}
