import type { KnownKind } from '../../findings/kinds/index.js';
import { problem, type Problem } from '../../findings/problem.js';
import type { Checkout } from '../../sources/checkout.js';
import { joinWithin } from '../../sources/folder.js';
import type { UpstreamEvidence } from '../../upstreams/evidence.js';
import { labelOf, type Run } from '../../upstreams/run.js';
import { listed } from '../../util/text.js';

/** Required inputs were there, whatever the status says, and all came through the seams. */
export function judgeInputs(run: Run, { upstream, manifests }: UpstreamEvidence, checkout: Checkout): Problem[] {
  const seams = upstream.seams.map((text) => checkout.pattern(text, upstream.placeOf('seams')));
  if (seams.length > 0 && !run.inputs) {
    const place = run.placeOf();
    return [problem('input/outside-seam', `${place.file} does not list its inputs, so seams cannot be checked`, place)];
  }
  const liesInSeams = (written?: string | null) => {
    if (!written) return false;
    // A seam may also be written as the producer writes its paths.
    const asWritten = upstream.root === undefined ? joinWithin(checkout.locate('.'), written) : undefined;
    return [manifests.locate(written), asWritten].some(
      (file) => file !== undefined && seams.some(({ matches }) => matches(file)),
    );
  };

  return (run.inputs ?? []).flatMap((input, index) => {
    const { path, manifest_path, required = true, resolution } = input;
    const label = labelOf(input, index);
    const details = { input_name: label, expected_path: path, expected_manifest_path: manifest_path };
    const found: Problem[] = [];
    const report = (kind: KnownKind, what: string) =>
      found.push(
        problem(kind, `The newest run of ${upstream.name} ${what}`, { ...run.placeOf('inputs', index), details }),
      );
    const location = path ?? manifest_path;
    const wasNowhere = resolution === 'missing' && !location;
    // The contract asks for such an entry beside an error, which says more.
    const isTold = wasNowhere && run.errors.some((error) => error.problem.details.input_name === label);
    if (required && resolution === 'missing' && !isTold) report('input/missing', `lacked its required input ${label}`);
    if (required && resolution === 'substituted')
      report('input/substituted', `used a substitute for its input ${label}`);
    if (seams.length > 0 && !wasNowhere && !liesInSeams(location))
      report('input/outside-seam', `took its input ${label} from outside ${listed(upstream.seams)}`);
    return found;
  });
}
