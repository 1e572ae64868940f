import fs from 'node:fs';
import path from 'node:path';
import type { Replay } from '../../findings/replay.js';
import { UsageError } from '../../findings/usage-error.js';
import { assemblePolicy } from '../../policy/assemble.js';
import { parsePolicyFile } from '../../policy/policy-file.js';
import { Settings } from '../../policy/settings.js';
import { errorCode } from '../../sources/folder.js';
import { DAY } from '../../util/time.js';
import { existingPolicies, policyCandidates } from '../load-policy.js';
import { replay } from '../replay/index.js';
import type { Invocation } from '../session.js';
import { withHistory } from '../with-history.js';
import { policyText } from './policy-text.js';
import { propose, type Proposal } from './propose.js';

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
    const lastYear = policy.facets.length > 0 ? await replay(session, policy, { since: now - 365 * DAY }) : undefined;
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
