import type { Checkout } from '../../checkout/checkout.js';
import { problem, type Problem } from '../../findings/problem.js';
import { listed } from '../../findings/wording.js';
import type { UpstreamEvidence } from '../evidence.js';
import type { Run } from '../run.js';

/** Required inputs were there, whatever the status says, and all came through the seams. */
export function judgeInputs(run: Run, { upstream, manifests }: UpstreamEvidence, checkout: Checkout): Problem[] {
  const seams = upstream.seams.map((text) => checkout.pattern(text, upstream.placeOf('seams')));
  if (seams.length > 0 && !run.inputs) {
    return [
      problem(
        'input/outside-seam',
        `${run.placeOf().file} does not list its inputs, so seams cannot be checked`,
        run.placeOf(),
      ),
    ];
  }
  return (run.inputs ?? []).flatMap(({ name, path, manifest_path, required = true, resolution }, index) => {
    const label = name ?? path ?? `number ${index + 1}`;
    const extra = {
      ...run.placeOf('inputs', index),
      details: { input_name: label, expected_path: path, expected_manifest_path: manifest_path },
    };
    const found: Problem[] = [];
    if (required && resolution === 'missing')
      found.push(problem('input/missing', `The run of ${upstream.name} lacked its required input ${label}`, extra));
    if (required && resolution === 'substituted')
      found.push(
        problem('input/substituted', `The run of ${upstream.name} used a substitute for its input ${label}`, extra),
      );
    const file = path ? manifests.locate(path) : undefined;
    if (seams.length > 0 && !seams.some(({ matches }) => file !== undefined && matches(file))) {
      found.push(
        problem(
          'input/outside-seam',
          `The input ${label} of ${upstream.name} does not lie in ${listed(upstream.seams)}`,
          extra,
        ),
      );
    }
    return found;
  });
}
