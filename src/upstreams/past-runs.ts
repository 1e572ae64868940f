import type { Upstream } from '../policy/policy.js';
import type { Checkout } from '../sources/checkout.js';
import { UpstreamEvidence } from './evidence.js';
import { Manifests } from './load-manifests.js';
import type { LoadedRuns, RecordFile } from './load-runs.js';

/** One record that an upstream once had, or one file that could not be read as any. */
export interface PastRecord {
  /** When its run ended. For one that does not say, or that took the place of a later run, when it was committed. */
  from: number;
  landedAt: number;
  /** When its file lost it. */
  goneAt: number;
  /** Records with the same stages replace each other. */
  stages: string;
  /** As a file that holds nothing else. */
  read: () => RecordFile;
}

class NoManifests extends Manifests {
  override get(): undefined {
    return undefined;
  }

  override listed(): [] {
    return [];
  }
}

/** Earlier runs. The manifests on disk describe a later one, so they are left out. */
export class PastEvidence extends UpstreamEvidence {
  override readonly isPast = true;
  override readonly manifests: Manifests;

  constructor(
    upstream: Upstream,
    checkout: Checkout,
    private readonly past: LoadedRuns,
  ) {
    super(upstream, checkout);
    this.manifests = new NoManifests(upstream, checkout, () => past.runs);
  }

  override get runs(): LoadedRuns {
    return this.past;
  }
}
