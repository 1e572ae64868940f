import { problem, type Problem } from '../../findings/problem.js';
import type { Checkout } from '../../sources/checkout.js';
import type { UpstreamEvidence } from '../../upstreams/evidence.js';
import type { Manifest } from '../../upstreams/manifest.js';

/** Each file under `covers` is in some manifest. */
export function judgeCoverage(
  found: Manifest[],
  { upstream, manifests }: UpstreamEvidence,
  checkout: Checkout,
): Problem[] {
  if (upstream.covers.length === 0) return [];
  const accounted = new Set(found.flatMap((manifest) => [manifest.file, ...manifests.entriesOf(manifest).keys()]));
  const place = upstream.placeOf('covers');
  return upstream.covers.flatMap((text) => {
    const files = checkout.list(checkout.pattern(text, place));
    const details = { expected_path: text };
    if (files.length === 0)
      return [problem('input/missing', `No file matches ${text}, which covers names`, { ...place, details })];
    return files
      .filter((file) => !accounted.has(file))
      .map((file) => {
        const unopened = checkout.files.open(file).problem;
        if (unopened?.kind === 'system/unreadable') return unopened;
        return problem('input/no-manifest', `No manifest lists ${file}`, {
          file,
          line: 1,
          details: { expected_path: file },
        });
      });
  });
}
