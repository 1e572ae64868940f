import path from 'node:path';
import { problem } from '../../findings/problem.js';
import type { Status } from '../../findings/status.js';
import { UsageError } from '../../findings/usage-error.js';
import { causeOf } from '../../git/unavailable.js';
import type { Policy } from '../../policy/policy.js';
import { selectSubjects } from '../../policy/subjects.js';
import { parseDuration } from '../../policy/time.js';
import { toSite } from '../../reporters/status/index.js';
import { statusToJson, type JsonStatus } from '../../reporters/status/json.js';
import { parseInstant } from '../../util/iso.js';
import { DAY } from '../../util/time.js';
import { contributionOf } from '../assemble-report.js';
import { runGuards, type Checked } from '../check/run-guards.js';
import type { Job } from '../execute.js';
import { replay } from '../replay/index.js';
import type { Session } from '../session.js';
import { refuseToPassForData, writeSite } from './site-folder.js';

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
      const checked = await checkToday(session, withoutUnanswerableStages(policy));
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

/** Stages that are only compared with a job's own results cannot be judged from another workflow. */
function withoutUnanswerableStages(policy: Policy): Policy {
  const { stages, upstreams } = policy;
  const isAnswered = stages?.declared ?? stages?.results ?? upstreams.find((upstream) => upstream.stages === stages);
  return isAnswered ? policy : { ...policy, stages: undefined };
}

/** A policy file that asks for nothing gets a page that says so, where an old page would go on saying "Yes". */
function checkToday(session: Session, policy: Policy): Promise<Checked> {
  const { facets, upstreams, publications, stages, placeOf } = policy;
  if (facets.length + upstreams.length + publications.length > 0 || stages || !placeOf())
    return runGuards(session, policy);
  const empty = problem('structure/policy', 'There is nothing to check: the policy has no facets', placeOf());
  return Promise.resolve({ contributions: [contributionOf('policy', 'policy', [empty])] });
}

async function pastOf(session: Session, policy: Policy, since: number): Promise<Status['past']> {
  if (policy.facets.length === 0) return { unavailable: 'the policy has no facets or upstreams' };
  try {
    return { replay: await replay(session, policy, { since, countRecords: true }) };
  } catch (error) {
    return { unavailable: causeOf(error) };
  }
}
