import path from 'node:path';
import { problem, type Severity } from '../../findings/problem.js';
import { UsageError } from '../../findings/usage-error.js';
import { readSource } from '../../formats/text-file.js';
import { listTree } from '../../git/repository.js';
import { causeOf } from '../../git/unavailable.js';
import type { SubjectResult } from '../../guards/guard.js';
import { resolveAgeLimit } from '../../policy/age-limit.js';
import { assemblePolicy } from '../../policy/assemble.js';
import { parsePolicyFile, type PolicyFile } from '../../policy/policy-file.js';
import { Settings } from '../../policy/settings.js';
import { findWeakenings } from '../../policy/weakening/find.js';
import { LIMITS } from '../../sources/limits.js';
import type { Contribution } from '../assemble-report.js';
import { policyCandidates, readPolicyFile } from '../load-policy.js';
import type { Session } from '../session.js';
import { reviewAcceptances } from './review-acceptances.js';

export interface PullRequest {
  base: string;
  head: string;
}

/** Warns of each way in which a pull request demands less than its base: by its policy file, or by its commits. */
export async function reviewPolicy(session: Session, pullRequest: PullRequest): Promise<Contribution> {
  const current = await readPolicyFile(session);
  const subjects: SubjectResult[] = [];
  const unreviewed = (message: string, severity: Severity) => {
    const remedy = 'Have a reviewer read the changes to the policy, and any Stopline-Accept lines in the commits.';
    const found = problem('input/unchecked', message, { ...current?.top.placeOf(), severity, remedy });
    subjects.push({ name: 'policy', problems: [found] });
  };

  let unread = "The policy was not compared with the base branch's";
  try {
    const base = await baseOf(session, pullRequest);
    try {
      subjects.push(...(await weakenedSubjects(await policyAt(base, session), current, session.now)));
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      unreviewed(`${unread}: that one is not valid`, 'notice');
    }
    unread = "The pull request's commits were not searched for acceptances";
    subjects.push({
      name: 'policy',
      problems: await reviewAcceptances(await session.repository(), base, pullRequest.head),
    });
  } catch (error) {
    unreviewed(`${unread}: ${causeOf(error)}`, current ? 'warning' : 'notice');
  }
  return { guard: 'policy', appliesTo: [], result: { checked: current ? 1 : 0, subjects } };
}

async function weakenedSubjects(
  base: PolicyFile | undefined,
  current: PolicyFile | undefined,
  now: number,
): Promise<SubjectResult[]> {
  if (!base) return [];
  // Only the two files are compared. The settings of this run would hide a change by overriding it in both.
  const none = new Settings({});
  const assemble = (file?: PolicyFile) => assemblePolicy(file && withoutOrphanTable(file), none, now);
  const after = current ? await assemble(current) : { ...(await assemble()), placeOf: () => base.top.placeOf() };
  const weakenings = findWeakenings(await assemble(base), after, (policy, own) => resolveAgeLimit(none, policy, own));
  return weakenings.map(({ subject, problem: found }) => ({ name: subject, problems: [found] }));
}

/** A file may declare a table and leave the expected stages to a setting. By itself it then expects none. */
function withoutOrphanTable({ written, top }: PolicyFile): PolicyFile {
  const { stages } = written;
  return {
    top,
    written: stages && !Array.isArray(stages) ? { ...written, stages: { expected: [], ...stages } } : written,
  };
}

/** The event's base can be older than what the pull request was merged into, and would blame it for others' changes. */
async function baseOf(session: Session, { base, head }: PullRequest): Promise<string> {
  const [first, second] = await (await session.repository()).parentsOfHead();
  return first && second === head ? first : base;
}

async function policyAt(commit: string, session: Session): Promise<PolicyFile | undefined> {
  const { store } = await session.repository();
  const candidates = policyCandidates(session).filter((file) => !path.isAbsolute(file));
  if (candidates.length === 0) return undefined;
  const tree = await listTree(await store.reachCommit(commit), commit, candidates);
  for (const file of candidates) {
    const id = tree.get(file)?.id;
    if (id === undefined) continue;
    const text = readSource({ ...(await store.readBlob(id)), file }, LIMITS.yamlBytes).value?.text;
    if (text !== undefined) return parsePolicyFile(text, file, session.now);
  }
  return undefined;
}
