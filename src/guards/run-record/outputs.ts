import { problem, type Problem } from '../../findings/problem.js';
import { isAddress } from '../../findings/run-record.js';
import type { UpstreamEvidence } from '../../upstreams/evidence.js';
import { bareHash } from '../../upstreams/hashes.js';
import type { Manifests } from '../../upstreams/load-manifests.js';
import type { Manifest, ManifestEntry } from '../../upstreams/manifest.js';
import { labelOf, promotedOutputs, type PromotedOutput, type Run } from '../../upstreams/run.js';

/** Outputs were promoted when they should be and only then, and agree with their manifests. */
export function judgeOutputs(run: Run, { upstream, manifests, isPast }: UpstreamEvidence): Problem[] {
  const outputs = promotedOutputs(run);
  const unnamed = outputs.filter(({ manifest_path }) => !manifest_path);
  return [
    ...judgePromotion(run),
    ...outputs.flatMap((output) => judgeAgainstNamed(run, output, manifests)),
    ...judgeAgainstListed(run, unnamed, manifests),
    ...(upstream.strict && !isPast ? judgeUndescribed(unnamed, manifests) : []),
  ];
}

function judgePromotion(run: Run): Problem[] {
  const isCorrupt = run.errors.some((error) => error.problem.class === 'INTEGRITY_MISMATCH');
  return (run.outputs ?? []).flatMap((output, index) => {
    const { path, required = true, promotion_status: status } = output;
    const label = labelOf(output, index);
    const details = { publish_target: label, intended_promoted_path: path, promotion_status: status };
    const extra = () => ({ ...run.placeOf('outputs', index), details });
    if (status === 'promoted' && isCorrupt) {
      const message = `The output ${label} was promoted despite an INTEGRITY_MISMATCH`;
      return problem('publish/despite-mismatch', message, extra());
    }
    if (status && status !== 'promoted' && required)
      return problem('publish/not-promoted', `The required output ${label} is ${status}, not promoted`, extra());
    return [];
  });
}

/** A manifest that is absent or unreadable is the manifest guard's to report. */
function judgeAgainstNamed(run: Run, output: PromotedOutput, manifests: Manifests): Problem[] {
  const name = output.manifest_path ? manifests.locate(output.manifest_path) : undefined;
  const manifest = name === undefined ? undefined : manifests.get(name);
  if (!manifest || manifest.entries.length === 0) return [];
  const { path, data_hash: hash } = output;
  const entry = path
    ? manifests.entriesOf(manifest).get(manifests.locate(path))
    : (manifest.entries.find((candidate) => candidate.hash?.hex === bareHash(hash ?? '')) ?? manifest.entries[0]);
  if (entry) return judgeAgreement(run, output, manifest, entry);
  return [disagreement(manifest, output, `does not describe the output ${output.label}, for which the run names it`)];
}

/** An output that names no manifest answers to any of the policy's that lists its file. */
function judgeAgainstListed(run: Run, outputs: PromotedOutput[], manifests: Manifests): Problem[] {
  if (outputs.length === 0) return [];
  const byFile = new Map(outputs.flatMap((output) => (output.path ? [[manifests.locate(output.path), output]] : [])));
  return manifests.listed().flatMap((manifest) =>
    [...manifests.entriesOf(manifest)].flatMap(([file, entry]) => {
      const output = file === undefined ? undefined : byFile.get(file);
      if (!output) return [];
      // The run does not name this manifest, so it may well use another algorithm.
      const isComparable = bareHash(output.data_hash ?? '').length === entry.hash?.hex.length;
      return judgeAgreement(run, isComparable ? output : { ...output, data_hash: null }, manifest, entry);
    }),
  );
}

/** No manifest can be verified for an address, and a generation is its own. */
function judgeUndescribed(outputs: PromotedOutput[], manifests: Manifests): Problem[] {
  const local = outputs.filter(
    ({ path, artifact_family: family }) => !isAddress(path ?? '') && family !== 'generation',
  );
  if (local.length === 0) return [];
  const files = manifests.listed().flatMap((manifest) => [manifest.file, ...manifests.entriesOf(manifest).keys()]);
  const described = new Set(files);
  return local.flatMap(({ path, label, place }) => {
    const file = path ? manifests.locate(path) : undefined;
    if (file !== undefined && (described.has(file) || files.some((name) => name?.startsWith(`${file}/`)))) return [];
    const remedy =
      'Have the producer write one, as "stopline manifest" does, and name it in the manifest_path of the output.';
    const extra = { ...place(), remedy, details: { input_name: label, expected_path: path } };
    return problem('input/no-manifest', `The output ${label} has no manifest, which strict demands`, extra);
  });
}

function judgeAgreement(run: Run, output: PromotedOutput, manifest: Manifest, entry: ManifestEntry): Problem[] {
  const found: Problem[] = [];
  if (manifest.runId !== undefined && manifest.runId !== run.id)
    found.push(disagreement(manifest, output, `is from the run ${manifest.runId}, not from ${run.id ?? 'this one'}`));
  const [declared, observed] = [output.data_hash && bareHash(output.data_hash), entry.hash?.hex];
  if (declared && observed && declared !== observed) {
    const hashes = { observed_hash: observed, declared_hash: declared };
    const what = `has another hash than the run gives its output ${output.label}`;
    found.push(disagreement(manifest, output, what, hashes));
  }
  return found;
}

function disagreement({ file }: Manifest, { place }: PromotedOutput, what: string, details = {}): Problem {
  return problem('integrity/other-run', `${file} ${what}`, {
    ...place(),
    details: { manifest_path: file, ...details },
  });
}
