import type { Problem } from '../findings/problem.js';
import type { AgeLimit, GuardId, Observations } from '../findings/report.js';
import type { Holder, Repositories } from '../git/repositories.js';
import type { Repository } from '../git/repository.js';
import type { Facet, Policy } from '../policy/policy.js';
import type { MaxAge } from '../policy/time.js';
import type { ProfileRequest, Profiles } from '../profile/profile.js';
import type { Profiler } from '../profile/profiler.js';
import type { Rulebook } from '../profile/rulebook.js';
import type { FacetFiles } from '../series/facet-files.js';
import type { History } from '../series/history.js';
import type { Checkout } from '../sources/checkout.js';
import type { Folder } from '../sources/folder.js';
import type { UpstreamEvidence } from '../upstreams/evidence.js';
import { allOf } from '../util/promises.js';

/** All that a guard may know. It does not print, and reads neither the clock nor the environment. */
export interface GuardContext {
  /** Cut down to the chosen subjects. */
  policy: Policy;
  now: number;
  checkout: Checkout;
  /** Rejects with HistoryUnavailable if there is none. */
  repository: () => Promise<Repository>;
  /** The repository that holds a name of the checkout. Rejects with HistoryUnavailable if there is none. */
  holderOf: (name: string) => Promise<Holder>;
  repositories: Repositories;
  /** The age limit for something whose own `max-age` is this. */
  ageLimit: (own?: MaxAge) => AgeLimit;
  countsUncommitted: (facet: Facet) => boolean;
  facetFiles: () => Promise<FacetFiles[]>;
  history: () => Promise<History>;
  /** Of any upstream, chosen or not. */
  evidence: (upstream: string) => UpstreamEvidence;
  /** Under `publish`: the generation that is about to be current at this root. */
  staged?: { root: string; folder: Folder };
  /** For what must be read before a guard can plan, or that only its judging shows to be needed. */
  profiler: Profiler;
  rulebook: Rulebook;
}

/** A guard that reads data files plans, so that one pass can serve them all. Any other just runs. */
export type Guard = {
  id: GuardId;
  /** The subjects that it applies to. With none, it is skipped. */
  subjects: (context: GuardContext) => string[] | Promise<string[]>;
} & (
  | { run: (context: GuardContext) => GuardResult | Promise<GuardResult> }
  | { plan: (context: GuardContext) => Promise<Planned<GuardResult>> }
);

/** What to measure, and how to judge the measurements. */
export interface Planned<Result> {
  requests: ProfileRequest[];
  /** Work for git while the requests are measured. It starts once no plan can be refused, and `judge` hears of a failure. */
  readAhead?: () => Promise<unknown>;
  judge: (profileOf: Profiles) => Result | Promise<Result>;
}

/** Several plans as one, whose results are put together by `join`. */
export function planAll<Part, Result>(plans: Planned<Part>[], join: (parts: Part[]) => Result): Planned<Result> {
  return {
    requests: plans.flatMap(({ requests }) => requests),
    readAhead: () => Promise.allSettled(plans.map(async ({ readAhead }) => readAhead?.())),
    judge: async (profileOf) => join(await allOf(plans.map(async ({ judge }) => judge(profileOf)))),
  };
}

export interface GuardResult extends Partial<Omit<Observations, 'inputs'>> {
  /** How many facets, stages or files it looked at. */
  checked: number;
  /** How many of those files it could not read the records of. */
  unread?: number;
  subjects: SubjectResult[];
  /** A guard that judges all of this too. If that one ran, this one counts as skipped. */
  coveredBy?: GuardId;
}

export interface SubjectResult {
  name: string;
  /** The facet, for one file of an `each`. */
  partOf?: string;
  /** That file. A problem with its age lies in the policy, and so does not name it. */
  file?: string;
  /** The name by which a waiver means one of its files. */
  subjectOf?: (file: string) => string;
  optional?: boolean;
  owner?: string;
  /** The policy has no rule for its records, so leaving its data out of the checkout is a choice. */
  mayLackData?: boolean;
  problems: Problem[];
  /** A guard that reports the same cause, or settles the question. If that one ran, these problems are dropped. */
  coveredBy?: GuardId;
}
