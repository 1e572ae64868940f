// Runs the real guards on a proposal, and takes out what would keep it red for ever.
import type { Problem } from '../../findings/problem.js';
import { assemblePolicy } from '../../policy/assemble.js';
import { parsePolicyFile } from '../../policy/policy-file.js';
import type { Policy } from '../../policy/policy.js';
import { Settings } from '../../policy/settings.js';
import { FEWEST_FOR_WARNING } from '../../series/rhythm.js';
import { DAY } from '../../util/time.js';
import { runGuards } from '../check/run-guards.js';
import type { Session } from '../session.js';
import { lastChangeOf } from './activity.js';
import { isGivenUp } from './facets.js';
import type { Cast } from './file-roles.js';
import { coverOf } from './globs.js';
import { policyText } from './policy-text.js';
import { namesOf, type Proposal, type ProposedFacet } from './propose.js';

/** A file that has been broken for this long, while other data went on, is not going to be mended. */
const ABANDONED_AFTER = 30 * DAY;
/** Leaving files out changes what the rest are compared with, so the guards are asked again. */
const MOST_ROUNDS = 4;

export interface Failure {
  subject: string;
  guard: string;
  problem: Problem;
}

/** Mends the proposal. The failures that are left are real. */
export async function verify(
  session: Session,
  proposal: Proposal,
  file: string,
): Promise<{ policy: Policy; failures: Failure[] }> {
  const { now } = session;
  for (let round = 1; ; round++) {
    const written = parsePolicyFile(policyText(proposal, now), file, now);
    const policy = await assemblePolicy(written, new Settings({}), now);
    const isEmpty = proposal.facets.length + proposal.upstreams.length + proposal.stages.length === 0;
    const failures = isEmpty ? [] : await failuresOf(session, policy);
    if (
      round === MOST_ROUNDS ||
      !(leaveOutDead(proposal, failures, session) || watchUnparsed(proposal, failures, session))
    )
      return { policy, failures };
  }
}

async function failuresOf(session: Session, policy: Policy): Promise<Failure[]> {
  const { contributions } = await runGuards(session, policy);
  return contributions.flatMap(({ guard, result }) =>
    (result?.subjects ?? []).flatMap(({ name, partOf, problems }) =>
      problems
        .filter(({ severity }) => severity === 'error')
        .map((problem) => ({ subject: partOf ?? name, guard, problem })),
    ),
  );
}

/** Says whether there was any. */
function leaveOutDead({ facets }: Proposal, failures: Failure[], { checkout }: Session): boolean {
  const newest = lastChangeOf(facets.flatMap(({ feeds }) => feeds));
  const deadOf = (facet: ProposedFacet): Cast[] => {
    const byName = new Map(facet.files.map((one) => [one.file, one]));
    return failures.flatMap(({ subject, guard, problem: { file, history } }) => {
      const one = subject === facet.name && file !== undefined ? byName.get(checkout.relative(file)) : undefined;
      if (!one) return [];
      const [last] = one.versions;
      if (guard === 'content') {
        const isFinished = last?.series.followedAt !== undefined;
        const brokenAt = Math.min(
          lastChangeOf([one]),
          history?.lastGood ? (history.firstBad?.time ?? Infinity) : Infinity,
        );
        return isFinished || newest - brokenAt > ABANDONED_AFTER ? one : [];
      }
      const family = last?.family ? facet.files.filter(({ versions }) => versions[0]?.family === last.family) : [one];
      return isGivenUp(family, newest) ? family : [];
    });
  };
  let hasChanged = false;
  for (const facet of facets) {
    const dead = new Set(deadOf(facet));
    const files = facet.files.filter((one) => !dead.has(one));
    if (dead.size === 0 || files.length === 0) continue;
    facet.dead.push(...coverOf(namesOf([...dead]), namesOf(files)));
    facet.files = files;
    facet.feeds = facet.feeds.filter((one) => !dead.has(one));
    hasChanged = true;
  }
  return hasChanged;
}

/** A live file that never parsed, such as a script with the name of a JSON file, is in no outage. Its age still counts. */
function watchUnparsed({ facets }: Proposal, failures: Failure[], { checkout }: Session): boolean {
  const unparsed = new Set(
    failures.flatMap(({ problem: { kind, file, history } }) =>
      kind.startsWith('parse/') && file !== undefined && !history?.lastGood ? checkout.relative(file) : [],
    ),
  );
  const never = ({ file, versions }: Cast) =>
    unparsed.has(file) && new Set(versions.map(({ blob }) => blob)).size >= FEWEST_FOR_WARNING;
  const facet = facets.find(({ files, isParsed }) => isParsed && files.some(never));
  if (!facet) return false;
  const [odd, files] = [facet.files.filter(never), facet.files.filter((one) => !never(one))];
  if (!files.some(({ role }) => role === 'feed')) {
    facet.isParsed = false;
    return true;
  }
  const paths = coverOf(namesOf(odd), namesOf(files));
  facets.push({
    name: `${facet.name}-unparsed`,
    paths,
    files: odd,
    feeds: odd,
    strangers: [],
    dead: [],
    isParsed: false,
  });
  Object.assign(facet, {
    files,
    feeds: facet.feeds.filter((one) => !odd.includes(one)),
    strangers: [...facet.strangers, ...paths],
  });
  return true;
}
