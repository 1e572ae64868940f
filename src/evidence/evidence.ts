import type { Checkout } from '../checkout/checkout.js';
import type { Place } from '../findings/problem.js';
import type { InputStatus } from '../findings/report.js';
import type { RecordedOutput } from '../findings/run-record.js';
import type { Upstream } from '../policy/policy.js';
import { Manifests } from './manifests/load.js';
import type { Run } from './run.js';
import { loadRuns, type LoadedRuns } from './runs/load.js';

/** What one upstream left behind. It is read when a guard first asks, and once for them all. */
export class UpstreamEvidence {
  readonly manifests: Manifests;
  private loaded?: LoadedRuns;

  constructor(
    readonly upstream: Upstream,
    private readonly checkout: Checkout,
  ) {
    this.manifests = new Manifests(upstream, checkout);
  }

  get runs(): LoadedRuns {
    return (this.loaded ??= loadRuns(this.upstream, this.checkout));
  }

  get inputs(): InputStatus[] {
    return [...(this.loaded?.inputs ?? []), ...this.manifests.inputs];
  }
}

export interface NamedManifest {
  output: Partial<RecordedOutput>;
  written: string;
  place: Place;
}

/** The manifests that a run claims for its outputs. One that it staged, held back or never wrote has none in place. */
export function manifestsNamedBy(run: Run): NamedManifest[] {
  return (run.outputs ?? []).flatMap((output, index) => {
    const { manifest_path: written, promotion_status: status = 'promoted' } = output;
    return written && status === 'promoted' ? [{ output, written, place: run.placeOf('outputs', index) }] : [];
  });
}
