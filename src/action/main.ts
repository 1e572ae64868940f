import fs from 'node:fs';
import path from 'node:path';
import * as core from '@actions/core';
import { execute } from '../commands/execute.js';
import { EXIT_SAFE_TO_COMMIT } from '../findings/verdict.js';
import { atExit } from '../git/leftovers.js';
import { describeOverrides } from '../policy/age-limit.js';
import { SETTING_NAMES, Settings } from '../policy/settings.js';
import { byCause } from '../reporters/causes.js';
import { fit } from '../reporters/markdown-blocks.js';
import { toMarkdown } from '../reporters/markdown.js';
import { headline } from '../reporters/phrases.js';
import { plain } from '../reporters/safe-text.js';
import { toText } from '../reporters/text.js';
import { annotate } from './annotate.js';
import { jobOf, temporaryFolder } from './job.js';
import { Locator } from './locator.js';
import { setOutputs } from './outputs.js';

/** GitHub drops a larger summary whole. */
const LARGEST_SUMMARY = 1_000_000;

export async function main(): Promise<void> {
  const { env } = process;
  const settings = new Settings(env, {
    inputs: Object.fromEntries(SETTING_NAMES.map((name) => [name, core.getInput(name)])),
  });
  const workspace = env.GITHUB_WORKSPACE ?? process.cwd();
  const directory = path.resolve(workspace, settings.get('working-directory') ?? '.');
  const token = settings.get('token');
  const credential = token === undefined ? undefined : { token, server: env.GITHUB_SERVER_URL ?? 'https://github.com' };
  // Each use gets its own folder, so that two steps of one job keep their reports apart.
  const folder = temporaryFolder('report');
  const keepFolder = atExit(() => fs.rmSync(folder, { recursive: true, force: true }));

  const execution = await execute(
    { directory, settings, credential },
    () => jobOf(settings, directory, folder),
    path.join(folder, 'run-record.json'),
  );
  keepFolder();
  const { report, refusal } = execution;
  // The step passes, so that the commit runs. The post step then fails the job.
  if (execution.exitCode === EXIT_SAFE_TO_COMMIT)
    core.saveState('stop', plain(`The commit was allowed, but the run has ${headline(report)}`));
  else process.exitCode = execution.exitCode;

  for (const line of refusal ? [] : describeOverrides(settings)) core.info(line);
  core.info(toText(report, { colour: !env.NO_COLOR }));
  await setOutputs(execution, folder);

  const locator = new Locator(directory, workspace);
  const causes = byCause(report);
  const wantsCheckRun = !refusal && settings.get('check-run');
  const { left, notice } = wantsCheckRun
    ? await (await import('./check-run.js')).createCheckRun(execution, causes, locator, settings)
    : { left: causes };
  annotate(left, locator, notice);
  if (env.GITHUB_STEP_SUMMARY) await core.summary.addRaw(fit(toMarkdown(report), LARGEST_SUMMARY)).write();
}
