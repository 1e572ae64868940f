import path from 'node:path';
import type { Replay } from '../../findings/replay.js';
import { UsageError } from '../../findings/usage-error.js';
import type { Checkout } from '../../sources/checkout.js';
import { errorCode } from '../../sources/folder.js';
import { DAY } from '../../util/time.js';
import { existingPolicies, policyCandidates } from '../load-policy.js';
import { replay } from '../replay/index.js';
import type { Invocation } from '../session.js';
import { withHistory } from '../with-history.js';
import { writeWhole } from '../write-json.js';
import { policyText } from './policy-text.js';
import { propose, type Proposal } from './propose.js';
import { verify, type Failure } from './verify.js';

export interface Initialised {
  file: string;
  proposal: Proposal;
  /** What stops the line under it now. */
  failures: Failure[];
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
    const proposal = await propose(session);
    const [file = ''] = policyCandidates(session);
    const { policy, failures } = await verify(session, proposal, file);
    const lastYear = policy.facets.length > 0 ? await replay(session, policy, { since: now - 365 * DAY }) : undefined;
    write(checkout, file, policyText(proposal, now));
    return { file, proposal, failures, lastYear };
  });
}

function write({ files }: Checkout, file: string, text: string): void {
  try {
    writeWhole(path.resolve(files.root, file), text);
  } catch (error) {
    throw new UsageError(`${file} could not be written (${errorCode(error)}).`);
  }
}
