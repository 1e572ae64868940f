import type { Checkout } from '../../checkout/checkout.js';
import { outside } from '../../checkout/folder.js';
import { problem, type Place, type Problem } from '../../findings/problem.js';
import { manifestsNamedBy, type UpstreamEvidence } from '../evidence.js';
import type { Manifest } from '../manifest.js';

/** The manifests to verify: those that the policy matches, and those that the newest run's outputs name. */
export function gatherManifests(evidence: UpstreamEvidence): { found: Manifest[]; problems: Problem[] } {
  const { upstream, manifests } = evidence;
  const found = new Set<Manifest>();
  const problems: Problem[] = [];
  const take = (file: string, otherwise: string, place: () => Place | undefined) => {
    const manifest = manifests.get(file);
    if (manifest) found.add(manifest);
    else problems.push(manifests.missing(file, otherwise, place()));
  };

  const inPolicy = () => upstream.placeOf('manifests');
  for (const { text, files } of manifests.matches) {
    if (files.length === 0) problems.push(manifests.missing(text, `No manifest matches ${text}`, inPolicy()));
    for (const file of files) take(file, `The manifest ${file} is not a file`, inPolicy);
  }
  for (const { written, place } of evidence.runs.runs.flatMap(manifestsNamedBy)) {
    const file = manifests.locate(written);
    if (file === undefined) problems.push({ ...outside(written), ...place() });
    else take(file, `The manifest ${file}, which the newest run names, does not exist`, place);
  }
  return { found: [...found], problems };
}

/**
 * Follows each manifest's inputs, and theirs in turn. Each must still declare the hash that it had when it was used.
 */
export function judgeChains(start: Manifest[], { manifests }: UpstreamEvidence): Problem[] {
  const problems: Problem[] = [];
  const chain = new Set(start);
  for (const manifest of chain) {
    for (const link of manifest.inputs) {
      const file = manifests.locate(link.path, manifest);
      const input = file === undefined ? undefined : manifests.get(file);
      if (input) {
        chain.add(input);
        problems.push(...judgeLink(manifest, link, input));
      } else if (file === undefined) problems.push({ ...outside(link.path), ...link.place() });
      else if (link.isOptional) manifests.excuse(file);
      else {
        problems.push(
          manifests.missing(file, `${manifest.file} was made from ${file}, which does not exist`, link.place()),
        );
      }
    }
  }
  const reached = [...chain].slice(start.length);
  return [...problems, ...reached.flatMap((input) => input.problems)];
}

function judgeLink({ file }: Manifest, { hash, place }: Manifest['inputs'][number], input: Manifest): Problem[] {
  const hashes = input.entries.flatMap((entry) => entry.hash?.hex ?? []);
  const isUnreadable = hashes.length === 0 && input.problems.length > 0;
  if (hash === undefined || hashes.includes(hash) || isUnreadable) return [];
  const details = { manifest_path: input.file, observed_hash: hashes[0], declared_hash: hash };
  const message = `${file} was made from another version of what ${input.file} describes`;
  return [problem('integrity/chain', message, { ...place(), details })];
}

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
      .map((file) =>
        problem('input/no-manifest', `No manifest lists ${file}`, { file, line: 1, details: { expected_path: file } }),
      );
  });
}
