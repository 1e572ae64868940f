import type { Problem } from '../findings/problem.js';
import type { Band, GuardId, Observations } from '../findings/report.js';
import type { Repository } from '../git/repository.js';
import type { Facet, Policy } from '../policy/policy.js';
import type { Rulebook } from '../profile/rulebook.js';
import type { Scanner } from '../profile/scanner.js';
import type { FacetFiles } from '../series/facet-files.js';
import type { Checkout } from '../sources/checkout.js';
import type { UpstreamEvidence } from '../upstreams/evidence.js';

/** All that a guard may know. It does not print, and reads neither the clock nor the environment. */
export interface GuardContext {
  /** Cut down to the chosen subjects. */
  policy: Policy;
  now: number;
  checkout: Checkout;
  /** Rejects with HistoryUnavailable if there is none. */
  repository: () => Promise<Repository>;
  /** The band for something whose own `max-age` is this. */
  band: (own?: number) => Band;
  /** Whether the `guards` setting lets a guard run. */
  isChosen: (guard: GuardId) => boolean;
  countsUncommitted: (facet: Facet) => boolean;
  facetFiles: () => Promise<FacetFiles[]>;
  /** Of any upstream, chosen or not. */
  evidence: (upstream: string) => UpstreamEvidence;
  scan: Scanner;
  rulebook: Rulebook;
}

export interface Guard {
  id: GuardId;
  /** The subjects that it applies to. With none, it is skipped. */
  subjects: (context: GuardContext) => string[] | Promise<string[]>;
  run: (context: GuardContext) => GuardResult | Promise<GuardResult>;
}

export interface GuardResult extends Partial<Omit<Observations, 'inputs'>> {
  /** How many facets, stages or files it looked at. */
  checked: number;
  subjects: SubjectResult[];
}

export interface SubjectResult {
  name: string;
  /** The facet, for one file of an `each`. */
  partOf?: string;
  optional?: boolean;
  owner?: string;
  problems: Problem[];
}
