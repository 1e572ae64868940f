import path from 'node:path';
import type { Replay } from '../../findings/replay.js';
import { UsageError } from '../../findings/usage-error.js';
import type { Checkout } from '../../sources/checkout.js';
import { existingPolicies, loadPolicy, policyCandidates } from '../load-policy.js';
import type { Invocation, Session } from '../session.js';
import { withHistory } from '../with-history.js';
import { notWritten, writeWhole } from '../write-file.js';
import { policyText } from './policy-text.js';
import { propose, type Proposal } from './propose.js';
import { replayRecentPast } from './recent-past.js';
import { verify, type Failure } from './verify.js';
import { workflowEdits, type WorkflowEdit } from './workflow-edits.js';
import { givesFacets } from './workflows.js';

export interface Initialised {
  file: string;
  /** Undefined if there was a policy already. */
  written?: {
    proposal: Proposal;
    /** What stops the line now. */
    failures: Failure[];
    /** Under the new policy, if it has facets. */
    past?: Replay;
  };
  edits: WorkflowEdit[];
  areApplied: boolean;
  /** The workflows whose `facets` input the new policy makes needless. */
  withFacets: string[];
}

/** Learns a policy from the repository and writes it, unless there is one. `workflow` also changes the workflows. */
export function initialise(invocation: Invocation, { workflow = false } = {}): Promise<Initialised> {
  return withHistory(invocation, async (session) => {
    const { checkout } = session;
    const [existing] = existingPolicies(session);
    if (existing !== undefined && !workflow) {
      throw new UsageError(
        `${existing} exists, and init never overwrites a policy. To see a fresh proposal, give --config another name. ` +
          'To add Stopline to the workflow, give --workflow.',
      );
    }

    // A workflow is not pointed at a policy that has a mistake.
    if (existing !== undefined) await loadPolicy(session);
    session.onProgress?.('Reading history');
    const proposal = await propose(session);
    const file = existing ?? policyCandidates(session)[0] ?? '';
    const written = existing === undefined ? await writePolicy(session, proposal, file) : undefined;
    const { facets, upstreams, stages, writers, workflows } = proposal;
    const checksNothing = written !== undefined && facets.length + upstreams.length + stages.length === 0;
    const edits = checksNothing ? [] : workflowEdits(writers, workflows, inputsFor(session, file), checkout);
    if (workflow) for (const edit of edits) if (edit.after !== undefined) write(checkout, edit.file, edit.after);
    const withFacets = written && facets.length > 0 ? workflows.filter(givesFacets).map((one) => one.file) : [];
    return { file, written, edits, areApplied: workflow, withFacets };
  });
}

async function writePolicy(session: Session, proposal: Proposal, file: string): Promise<Initialised['written']> {
  const { policy, failures } = await verify(session, proposal, file);
  const past = policy.facets.length > 0 ? await replayRecentPast(session, policy, proposal.facets) : undefined;
  write(session.checkout, file, policyText(proposal, session.now));
  return { proposal, failures, past };
}

function inputsFor({ checkout, settings }: Session, file: string): Record<string, string> {
  const here = checkout.locate('.');
  return {
    ...(here !== '' && { 'working-directory': here }),
    ...(settings.get('config') !== undefined && { config: checkout.relative(file) }),
  };
}

function write({ files }: Checkout, file: string, text: string): void {
  try {
    writeWhole(path.resolve(files.root, file), text);
  } catch (error) {
    throw notWritten(file, error);
  }
}
