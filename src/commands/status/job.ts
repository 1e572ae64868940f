import path from 'node:path';
import type { Status } from '../../findings/status.js';
import { UsageError } from '../../findings/usage-error.js';
import { selectSubjects } from '../../policy/subjects.js';
import { parseSince } from '../../policy/time.js';
import { toSite } from '../../reporters/status/index.js';
import { statusToJson, type JsonStatus } from '../../reporters/status/json.js';
import type { Job } from '../execute.js';
import { pastOf } from './past.js';
import { refuseToPassForData, writeSite } from './site-folder.js';
import { checkToday } from './today.js';

interface StatusOptions {
  out?: string;
  /** A date, or a duration before now. */
  since?: string;
  onWritten?: (status: JsonStatus, folder: string) => void;
}

/** Checks the present, replays the past, and writes both to a folder. Its verdict fails nothing. */
export function statusJob({ out, since: written = '90d', onWritten }: StatusOptions): Job {
  return {
    command: 'check',
    exitCode: () => 0,
    async run(session, whole, preview) {
      if (!out?.trim()) throw new UsageError('out: Name the folder to write to.', { input: 'out' });
      const since = parseSince(written, session.now);
      if (since >= session.now)
        throw new UsageError(`since: "${written}" does not lie in the past.`, { input: 'since' });
      const policy = selectSubjects(whole, session.settings.get('subjects'));
      const checked = await checkToday(session, whole);
      const status: Status = {
        report: preview(checked),
        subjects: [
          ...policy.facets.map(({ name }) => ({ name, sort: 'facet' as const })),
          ...policy.upstreams.map(({ name }) => ({ name, sort: 'upstream' as const })),
        ],
        past: await pastOf(session, policy, since),
        since,
      };
      const [folder, site] = [path.resolve(session.checkout.cwd, out), toSite(status)];
      await refuseToPassForData(
        Object.keys(site).map((name) => path.join(folder, name)),
        session,
        whole,
      );
      writeSite(folder, site);
      onWritten?.(statusToJson(status), folder);
      return checked;
    },
  };
}
