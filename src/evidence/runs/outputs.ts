import type { Checkout } from '../../checkout/checkout.js';
import { problem, type Problem } from '../../findings/problem.js';
import { manifestsNamedBy, type NamedManifest, type UpstreamEvidence } from '../evidence.js';
import { bareHash, type Manifest } from '../manifest.js';
import type { Run } from '../run.js';

/** Outputs were promoted when they should be and only then, and agree with their manifests. */
export function judgeOutputs(run: Run, evidence: UpstreamEvidence, checkout: Checkout): Problem[] {
  const { manifests } = evidence;
  const named = manifestsNamedBy(run).map((claim) => {
    const file = manifests.locate(claim.written);
    return { ...claim, manifest: file === undefined ? undefined : manifests.get(file) };
  });
  return [
    ...judgePromotion(run),
    ...named.flatMap(({ manifest, ...claim }) => (manifest ? judgeAgreement(run, claim, manifest, evidence) : [])),
    ...judgeEmptiness(
      run,
      named.map(({ manifest }) => manifest),
      evidence,
      checkout,
    ),
  ];
}

function judgePromotion(run: Run): Problem[] {
  const isCorrupt = run.errors.some((error) => error.problem.class === 'INTEGRITY_MISMATCH');
  return (run.outputs ?? []).flatMap(({ name, path, required = true, promotion_status: status }, index) => {
    const label = name ?? path ?? `number ${index + 1}`;
    const details = { publish_target: label, intended_promoted_path: path, promotion_status: status };
    const extra = { ...run.placeOf('outputs', index), details };
    if (status === 'promoted' && isCorrupt)
      return [
        problem('publish/despite-mismatch', `The output ${label} was promoted despite an INTEGRITY_MISMATCH`, extra),
      ];
    if (status && status !== 'promoted' && required)
      return [problem('publish/not-promoted', `The required output ${label} is ${status}, not promoted`, extra)];
    return [];
  });
}

function judgeAgreement(
  run: Run,
  { output, place }: NamedManifest,
  manifest: Manifest,
  { manifests }: UpstreamEvidence,
): Problem[] {
  const found: Problem[] = [];
  const disagrees = (what: string, details = {}) =>
    found.push(
      problem('integrity/other-run', `${manifest.file} ${what}`, {
        ...place,
        details: { manifest_path: manifest.file, ...details },
      }),
    );
  if (manifest.runId !== undefined && manifest.runId !== run.id)
    disagrees(`is from the run ${manifest.runId}, not from ${run.id ?? 'this one'}`);

  const file = output.path ? manifests.locate(output.path) : undefined;
  const entry = manifest.entries.find(
    ({ paths }) => file === undefined || paths.some((path) => manifests.locate(path, manifest) === file),
  );
  const [declared, observed] = [output.data_hash && bareHash(output.data_hash), entry?.hash?.hex];
  if (!entry && manifest.entries.length > 0)
    disagrees(`does not describe ${output.path ?? ''}, for which the run names it`);
  if (declared && observed && declared !== observed) {
    disagrees(`has another hash than the run gives its output ${output.name ?? output.path ?? ''}`, {
      observed_hash: observed,
      declared_hash: declared,
    });
  }
  return found;
}

/** Empty output must be declared, allowed, explained and true. Otherwise it looks just like a swallowed error. */
function judgeEmptiness(
  run: Run,
  named: (Manifest | undefined)[],
  evidence: UpstreamEvidence,
  checkout: Checkout,
): Problem[] {
  const { upstream, manifests } = evidence;
  const place = run.placeOf('status');
  const declaresNothing = (manifest?: Manifest) =>
    manifest !== undefined && manifest.entries.length > 0 && manifest.entries.every(({ count }) => count === 0);
  if (run.status === 'success' && named.length > 0 && named.every(declaresNothing)) {
    return [problem('integrity/empty', `${place.file} says success, but its manifests declare no records`, place)];
  }
  if (run.status !== 'empty_success') return [];

  const listed = upstream.manifests
    .flatMap((text) => checkout.list(checkout.pattern(text)))
    .map((file) => manifests.get(file));
  const own = named.length > 0 ? named : listed.filter((manifest) => manifest?.runId === run.id);
  const exists = (manifest?: Manifest) =>
    manifest?.entries
      .flatMap(({ paths }) => paths)
      .every((path) => checkout.files.kindOf(manifests.locate(path, manifest) ?? '') === 'file');
  const demands: [met: boolean, otherwise: string][] = [
    [upstream.allowEmpty, 'allow-empty is not set'],
    [run.reasonCodes.length > 0, 'it gives no reason code'],
    [own.length > 0 && own.every(declaresNothing), 'it lacks manifests that declare 0 records'],
    [own.every(exists), 'a file that it declares empty does not exist'],
  ];
  const unmet = demands.filter(([met]) => !met).map(([, otherwise]) => otherwise);
  return unmet.length > 0
    ? [problem('integrity/empty', `${place.file} says empty_success, but ${unmet.join(', and ')}`, place)]
    : [];
}
