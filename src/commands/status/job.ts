import path from 'node:path';
import type { Status } from '../../findings/status.js';
import { UsageError } from '../../findings/usage-error.js';
import { selectSubjects } from '../../policy/subjects.js';
import { parseDuration } from '../../policy/time.js';
import { toSite } from '../../reporters/status/index.js';
import { statusToJson, type JsonStatus } from '../../reporters/status/json.js';
import { parseInstant } from '../../util/iso.js';
import { DAY } from '../../util/time.js';
import type { Job } from '../execute.js';
import { pastOf } from './past.js';
import { refuseToPassForData, writeSite } from './site-folder.js';
import { checkToday } from './today.js';

const USUAL_WINDOW = 90 * DAY;

interface StatusOptions {
  out?: string;
  /** A date, or a duration before now. */
  since?: string;
  onWritten?: (status: JsonStatus, folder: string) => void;
}

/** Checks the present, replays the past, and writes both to a folder. Its verdict fails nothing. */
export function statusJob({ out, since: written, onWritten }: StatusOptions): Job {
  return {
    command: 'check',
    exitCode: () => 0,
    async run(session, whole, preview) {
      if (!out?.trim()) throw new UsageError('out: Name the folder to write to.', { input: 'out' });
      const since = startOf(written, session.now);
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

function startOf(text: string | undefined, now: number): number {
  if (text === undefined) return now - USUAL_WINDOW;
  const refusal = (reason: string) => new UsageError(`since: "${text}" ${reason}.`, { input: 'since' });
  let since: number;
  try {
    since = parseInstant(text) ?? now - parseDuration(text);
  } catch {
    throw refusal('is neither a date, such as 2026-01-31, nor a duration, such as 30d');
  }
  if (since >= now) throw refusal('does not lie in the past');
  return Math.max(since, 0);
}
