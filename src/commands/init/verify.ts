// Runs the real guards on a proposal, and takes out what would keep it red for ever.
import type { Problem } from '../../findings/problem.js';
import { assemblePolicy } from '../../policy/assemble.js';
import { parsePolicyFile } from '../../policy/policy-file.js';
import type { Policy } from '../../policy/policy.js';
import { Settings } from '../../policy/settings.js';
import { FEWEST_FOR_WARNING } from '../../series/rhythm.js';
import { once } from '../../util/once.js';
import { DAY } from '../../util/time.js';
import { runGuards } from '../check/run-guards.js';
import type { Session } from '../session.js';
import { lastChangeOf } from './activity.js';
import { hasOnlyEnded, isGivenUp } from './facets.js';
import type { FileWithRole } from './file-roles.js';
import { coverOf } from './globs.js';
import { policyText } from './policy-text.js';
import { namesOf, type Proposal, type ProposedFacet } from './propose.js';
import { stillWanted } from './still-wanted.js';

/** A file that has been broken for this long, while other data went on, is not going to be mended. */
const ABANDONED_AFTER = 30 * DAY;
/** What nobody has missed for this long is no outage, even if its script is still there. */
const LONGEST_OUTAGE = 180 * DAY;
const HOLDS_NO_DATA = /^parse\/|^(input\/missing|integrity\/emptied|structure\/shape-lost)$/;
/** Leaving files out changes what the rest are compared with, so the guards are asked again. */
const MOST_ROUNDS = 6;

/** Each says whether it changed anything. */
const MENDS = [letFilesEnd, leaveOutDead, excuseOldFaults];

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
    if (round === MOST_ROUNDS || !MENDS.some((mend) => mend(proposal, failures, session))) return { policy, failures };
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

/** Files may end one by one in a way that `check` has not learnt. */
function letFilesEnd({ facets }: Proposal, failures: Failure[], { checkout }: Session): boolean {
  const finite = facets.filter(({ name, feeds }) => {
    const own = failures.filter(({ subject, guard }) => subject === name && guard === 'freshness');
    const late = new Set(own.map(({ problem: { file } }) => file && checkout.relative(file)));
    return late.size > 0 && hasOnlyEnded(feeds, late);
  });
  for (const facet of finite) facet.areFinite = true;
  return finite.length > 0;
}

function leaveOutDead({ facets, tracked, writers }: Proposal, failures: Failure[], { checkout }: Session): boolean {
  const feeds = facets.flatMap((facet) => facet.feeds);
  const newest = lastChangeOf(feeds);
  const live = feeds.filter((feed) => newest - lastChangeOf([feed]) <= ABANDONED_AFTER);
  const wanted = once(() => stillWanted(live, tracked, writers));
  const deadOf = (facet: ProposedFacet): FileWithRole[] => {
    const byName = new Map(facet.files.map((one) => [one.file, one]));
    return failures.flatMap(({ subject, guard, problem: { kind, file, history } }) => {
      const one = subject === facet.name && file !== undefined ? byName.get(checkout.relative(file)) : undefined;
      if (!one) return [];
      const [last] = one.versions;
      if (guard === 'content') {
        const isFinished = last?.series.followedAt !== undefined;
        // A job may go on writing a file that has long held no data.
        const emptiedAt = HOLDS_NO_DATA.test(kind) && history?.lastGood ? history.firstBad?.time : undefined;
        const brokenAt = Math.min(lastChangeOf([one]), emptiedAt ?? Infinity);
        return isFinished || newest - brokenAt > ABANDONED_AFTER ? one : [];
      }
      const family = last?.family ? facet.files.filter(({ versions }) => versions[0]?.family === last.family) : [one];
      if (!isGivenUp(family, newest)) return [];
      const isOutage = newest - lastChangeOf(family) < LONGEST_OUTAGE && wanted()(one.file);
      return isOutage ? [] : family;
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

/**
 * A live file that never parsed, or that lost a field long ago, is in no outage. It stays watched, in a facet that does
 * without that one check.
 */
function excuseOldFaults({ facets }: Proposal, failures: Failure[], { checkout, now }: Session): boolean {
  for (const facet of facets) {
    const byName = new Map(facet.files.map((one) => [one.file, one]));
    const old = failures.flatMap(({ subject, guard, problem: { kind, file, history } }) => {
      const one = subject === facet.name && guard === 'content' && file && byName.get(checkout.relative(file));
      if (!one) return [];
      if (kind.startsWith('parse/') && !history?.lastGood)
        return one.versions.length >= FEWEST_FOR_WARNING ? { one, kind: 'parse' } : [];
      return kind.startsWith('field/') && now - (history?.firstBad?.time ?? now) > ABANDONED_AFTER ? { one, kind } : [];
    });
    const [first] = old;
    if (!first || facet.excused !== undefined) continue;
    const odd = new Set(old.filter(({ kind }) => kind === first.kind).map(({ one }) => one));
    const files = facet.files.filter((one) => !odd.has(one));
    if (files.some(({ role }) => role === 'feed')) {
      const paths = coverOf(namesOf([...odd]), namesOf(files));
      const name = `${facet.name}-${first.kind === 'parse' ? 'unparsed' : first.kind.replace(/.*\//, '')}`;
      facets.push({ name, paths, files: [...odd], feeds: [...odd], excluded: [], dead: [], excused: first.kind });
      facet.excluded.push(...paths);
      facet.files = files;
      facet.feeds = facet.feeds.filter((one) => !odd.has(one));
    } else facet.excused = first.kind;
    return true;
  }
  return false;
}
