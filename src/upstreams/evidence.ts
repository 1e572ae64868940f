import type { Place } from '../findings/problem.js';
import type { InputStatus } from '../findings/report.js';
import type { Upstream } from '../policy/policy.js';
import type { Checkout } from '../sources/checkout.js';
import { Manifests } from './load-manifests.js';
import { loadRuns, type LoadedRuns } from './load-runs.js';
import { promotedOutputs, type Run } from './run.js';

/** What one upstream left behind. It is read when a guard first asks, and once for them all. */
export class UpstreamEvidence {
  readonly manifests: Manifests;
  /** Whether this is an earlier run, whose manifests are no longer at hand. */
  readonly isPast: boolean = false;
  private loaded?: LoadedRuns;

  /** @param runUnderWay The id of the run that this check is a stage of. */
  constructor(
    readonly upstream: Upstream,
    private readonly checkout: Checkout,
    private readonly runUnderWay?: string,
  ) {
    this.manifests = new Manifests(upstream, checkout, () => this.runs.runs);
  }

  get runs(): LoadedRuns {
    return (this.loaded ??= loadRuns(this.upstream, this.checkout, this.runUnderWay));
  }

  get inputs(): InputStatus[] {
    return [...(this.loaded?.inputs ?? []), ...this.manifests.inputs];
  }
}

/** The manifests that a run claims for its outputs, as it wrote their paths. */
export function manifestsNamedBy(run: Run): { written: string; place: () => Place }[] {
  return promotedOutputs(run).flatMap(({ manifest_path: written, place }) => (written ? [{ written, place }] : []));
}
