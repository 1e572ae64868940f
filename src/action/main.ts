import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import * as core from '@actions/core';
import { execute, type Job } from '../commands/execute.js';
import { UsageError } from '../findings/usage-error.js';
import { EXIT_SAFE_TO_COMMIT } from '../findings/verdict.js';
import { atExit } from '../git/leftovers.js';
import { hoursOverride } from '../policy/band.js';
import { SETTING_NAMES, Settings } from '../policy/settings.js';
import { fit } from '../reporters/markdown-blocks.js';
import { toMarkdown } from '../reporters/markdown.js';
import { headline } from '../reporters/phrases.js';
import { plain } from '../reporters/safe-text.js';
import { toText } from '../reporters/text.js';
import { annotate } from './annotate.js';
import { pullRequestOf } from './event.js';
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

  for (const line of refusal ? [] : [...settings.overrides(), ...hoursOverride(settings)]) core.info(line);
  core.info(toText(report, { colour: !env.NO_COLOR }));
  await setOutputs(execution, folder);

  const locator = new Locator(directory, workspace);
  const wantsCheckRun = !refusal && settings.get('check-run');
  const { left, notice } = wantsCheckRun
    ? await (await import('./check-run.js')).createCheckRun(execution, locator, settings)
    : { left: report.findings };
  annotate({ ...report, findings: left }, locator, notice);
  if (env.GITHUB_STEP_SUMMARY) await core.summary.addRaw(fit(toMarkdown(report), LARGEST_SUMMARY)).write();
}

function temporaryFolder(purpose: string): string {
  return fs.mkdtempSync(path.join(process.env.RUNNER_TEMP ?? os.tmpdir(), `stopline-${purpose}-`));
}

async function jobOf(settings: Settings, directory: string, folder: string): Promise<Job> {
  const [mode = 'check', name, from] = [settings.get('mode'), settings.get('publication'), settings.get('from')];
  const [out, since] = [settings.get('out'), settings.get('since')];
  if (mode !== 'status' && (out ?? since))
    throw new UsageError('The inputs out and since need mode: status.', { input: out === undefined ? 'since' : 'out' });
  if (mode !== 'quarantine' && settings.layers('tolerate').input !== undefined)
    throw new UsageError('The input tolerate needs mode: quarantine.', { input: 'tolerate' });
  const [to, reason] = [settings.get('to'), settings.get('reason')];
  if (mode === 'rollback') {
    if (name === undefined || to === undefined || reason === undefined || from !== undefined)
      throw new UsageError('mode: rollback needs the inputs publication, to and reason, and no from.', {
        input: 'mode',
      });
    return (await import('../commands/publish/job.js')).rollbackJob({ name, to, reason });
  }
  if (reason !== undefined) throw new UsageError('The input reason needs mode: rollback.', { input: 'reason' });
  if (mode !== 'quarantine' && to !== undefined)
    throw new UsageError('The input to needs mode: quarantine or mode: rollback.', { input: 'to' });
  if (mode === 'publish') {
    if (name === undefined || from === undefined)
      throw new UsageError('mode: publish needs the inputs publication and from.', { input: 'mode' });
    return (await import('../commands/publish/job.js')).publishJob({ name, from });
  }
  if (name ?? from)
    throw new UsageError('The inputs publication and from need mode: publish.', {
      input: name === undefined ? 'from' : 'publication',
    });
  if (mode === 'status') {
    const { statusJob } = await import('../commands/status/job.js');
    const onWritten = (_: unknown, site: string) => core.setOutput('status-page', site);
    return statusJob({ out: out ?? path.join(folder, 'status'), since, onWritten });
  }
  if (mode === 'quarantine') {
    // It lies apart from the reports, which a crash removes, and is named first, so that it is uploaded after one too.
    const held = path.resolve(directory, to ?? temporaryFolder('quarantine'));
    core.setOutput('quarantine', held);
    return (await import('../commands/quarantine/job.js')).quarantineJob(held);
  }
  if (mode === 'watchdog') return (await import('./watchdog/job.js')).watchdogJob();
  return (await import('../commands/check/job.js')).checkJob({ pullRequest: pullRequestOf() });
}
