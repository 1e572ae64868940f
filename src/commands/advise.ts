import fs from 'node:fs';
import path from 'node:path';
import type { Replay } from '../findings/replay.js';
import { UsageError } from '../findings/usage-error.js';
import { causeOf } from '../git/unavailable.js';
import { assemblePolicy } from '../policy/assemble.js';
import { resolveBand } from '../policy/band.js';
import { parsePolicyFile } from '../policy/policy-file.js';
import type { Policy } from '../policy/policy.js';
import { Settings } from '../policy/settings.js';
import { selectSubjects } from '../policy/subjects.js';
import { errorCode } from '../sources/folder.js';
import { DAY } from '../util/time.js';
import { policyText } from './init/policy-text.js';
import { propose, type Proposal } from './init/propose.js';
import { existingPolicies, loadPolicy, policyCandidates } from './load-policy.js';
import { replay } from './replay/replay.js';
import { Session, type Invocation } from './session.js';

interface Window {
  since?: number;
  until?: number;
}

export function replayPolicy(invocation: Invocation, window: Window): Promise<Replay> {
  return withHistory(invocation, async (session) =>
    replayIn(session, selectSubjects(await loadPolicy(session), session.settings.get('subjects')), window),
  );
}

export interface Initialised {
  file: string;
  proposal: Proposal;
  /** The last year under the proposed policy, if it has facets. */
  lastYear?: Replay;
}

/** Learns a policy from the repository and writes it, unless there is one. */
export function initialise(invocation: Invocation): Promise<Initialised> {
  return withHistory(invocation, async (session) => {
    const { checkout, now } = session;
    const [existing] = existingPolicies(session);
    if (existing !== undefined) {
      throw new UsageError(
        `${existing} exists, and init never overwrites a policy. To see a fresh proposal, give --config another name.`,
      );
    }

    session.onProgress?.('Reading history');
    const proposal = await propose(checkout, await session.repository(), now);
    const [file = ''] = policyCandidates(session);
    const text = policyText(proposal, now);
    const policy = await assemblePolicy(parsePolicyFile(text, file, now), new Settings({}), now);
    const lastYear = policy.facets.length > 0 ? await replayIn(session, policy, { since: now - 365 * DAY }) : undefined;
    const target = path.resolve(checkout.files.root, file);
    try {
      fs.mkdirSync(path.dirname(target), { recursive: true });
      fs.writeFileSync(target, text, { flag: 'wx' });
    } catch (error) {
      throw new UsageError(`${file} could not be written (${errorCode(error)}).`);
    }
    return { file, proposal, lastYear };
  });
}

async function replayIn(session: Session, policy: Policy, { since, until = session.now }: Window): Promise<Replay> {
  if (since !== undefined && since >= until) throw new UsageError('--since must lie before --until.');
  session.onProgress?.('Replaying history');
  const band = (own?: number) => resolveBand(session.settings, policy, own);
  return replay(policy, { checkout: session.checkout, repository: await session.repository(), band, since, until });
}

/** Advice without history would be a guess, so it is refused. */
function withHistory<T>(invocation: Invocation, work: (session: Session) => Promise<T>): Promise<T> {
  invocation.settings.validate();
  return Session.during(invocation, work).catch((error: unknown) => {
    throw new UsageError(`This needs the repository's history, and ${causeOf(error)}.`);
  });
}
