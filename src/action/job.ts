// Chooses the job that the Action's inputs ask for.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import * as core from '@actions/core';
import type { Job } from '../commands/execute.js';
import { UsageError } from '../findings/usage-error.js';
import type { Settings } from '../policy/settings.js';
import { pullRequestOf } from './event.js';

/** The inputs that only some modes read. */
const MODES_OF = {
  out: ['status'],
  since: ['status'],
  tolerate: ['quarantine'],
  reason: ['rollback'],
  to: ['quarantine', 'rollback'],
  publication: ['publish', 'rollback'],
  from: ['publish'],
};

export function temporaryFolder(purpose: string): string {
  return fs.mkdtempSync(path.join(process.env.RUNNER_TEMP ?? os.tmpdir(), `stopline-${purpose}-`));
}

/** @param reports The folder for this step's reports. */
export async function jobOf(settings: Settings, directory: string, reports: string): Promise<Job> {
  const mode = settings.get('mode') ?? 'check';
  refuseInputsOfOtherModes(settings, mode);
  const [name, to] = [settings.get('publication'), settings.get('to')];
  switch (mode) {
    case 'check':
      return (await import('../commands/check/job.js')).checkJob({ pullRequest: pullRequestOf() });
    case 'quarantine': {
      // It lies apart from the reports, which a crash removes, and is named first, so that it is uploaded after one too.
      const held = path.resolve(directory, to ?? temporaryFolder('quarantine'));
      core.setOutput('quarantine', held);
      return (await import('../commands/quarantine/job.js')).quarantineJob(held);
    }
    case 'status':
      return (await import('../commands/status/job.js')).statusJob({
        out: settings.get('out') ?? path.join(reports, 'status'),
        since: settings.get('since'),
        onWritten: (_, site) => core.setOutput('status-page', site),
      });
    case 'watchdog':
      return (await import('./watchdog/job.js')).watchdogJob();
    case 'publish': {
      const from = settings.get('from');
      if (name === undefined || from === undefined)
        throw new UsageError('mode: publish needs the inputs publication and from.', { input: 'mode' });
      return (await import('../commands/publish/job.js')).publishJob({ name, from });
    }
    case 'rollback': {
      const reason = settings.get('reason');
      if (name === undefined || to === undefined || reason === undefined)
        throw new UsageError('mode: rollback needs the inputs publication, to and reason.', { input: 'mode' });
      return (await import('../commands/publish/job.js')).rollbackJob({ name, to, reason });
    }
  }
}

function refuseInputsOfOtherModes(settings: Settings, mode: string): void {
  for (const [input, modes] of Object.entries(MODES_OF)) {
    if (modes.includes(mode) || settings.layers(input as keyof typeof MODES_OF).input === undefined) continue;
    throw new UsageError(`The input ${input} would need mode: ${modes.join(' or mode: ')}.`, { input });
  }
}
