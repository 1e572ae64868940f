import type { Checkout } from '../../checkout/checkout.js';
import { outside } from '../../checkout/folder.js';
import { problem, type Problem } from '../../findings/problem.js';
import { manifestsNamedBy, type UpstreamEvidence } from '../evidence.js';
import type { Manifest } from '../manifest.js';

/** The manifests to verify: those that the policy matches, and those that the newest run's outputs name. */
export function gatherManifests(
  evidence: UpstreamEvidence,
  checkout: Checkout,
): { found: Manifest[]; problems: Problem[] } {
  const { upstream, manifests } = evidence;
  const found = new Set<Manifest>();
  const problems: Problem[] = [];
  const place = upstream.placeOf('manifests');

  for (const text of upstream.manifests) {
    const matches = checkout.list(checkout.pattern(text, place));
    if (matches.length === 0) problems.push(manifests.missing(text, `No manifest matches ${text}`, place));
    for (const file of matches) {
      const manifest = manifests.get(file);
      if (manifest) found.add(manifest);
      else problems.push(manifests.missing(file, `The manifest ${file} is not a file`, place));
    }
  }
  for (const { written, place: named } of evidence.runs.runs.flatMap(manifestsNamedBy)) {
    const file = manifests.locate(written);
    const manifest = file === undefined ? undefined : manifests.get(file);
    if (manifest) found.add(manifest);
    else if (file === undefined) problems.push({ ...outside(written), ...named });
    else
      problems.push(manifests.missing(file, `The manifest ${file}, which the newest run names, does not exist`, named));
  }
  return { found: [...found], problems };
}

/** Follows each manifest's inputs, and theirs in turn. Each must still declare the hash that it had when it was used. */
export function judgeChains(start: Manifest[], { manifests }: UpstreamEvidence): Problem[] {
  const problems: Problem[] = [];
  const chain = new Set(start);
  for (const manifest of chain) {
    for (const { path, hash, isOptional, place } of manifest.inputs) {
      const file = manifests.locate(path, manifest);
      const input = file === undefined ? undefined : manifests.get(file);
      if (file === undefined) problems.push({ ...outside(path), ...place });
      else if (!input && !isOptional)
        problems.push(manifests.missing(file, `${manifest.file} was made from ${file}, which does not exist`, place));
      if (!input) continue;

      if (!chain.has(input)) problems.push(...input.problems);
      chain.add(input);
      const hashes = input.entries.flatMap((entry) => entry.hash?.hex ?? []);
      if (hash === undefined || hashes.includes(hash) || (hashes.length === 0 && input.problems.length > 0)) continue;
      const details = { manifest_path: input.file, observed_hash: hashes[0], declared_hash: hash };
      problems.push(
        problem(
          'integrity/chain',
          `${manifest.file} was made from an earlier version of what ${input.file} describes`,
          { ...place, details },
        ),
      );
    }
  }
  return problems;
}

/** Each file under `covers` is in some manifest. */
export function judgeCoverage(
  found: Manifest[],
  { upstream, manifests }: UpstreamEvidence,
  checkout: Checkout,
): Problem[] {
  if (upstream.covers.length === 0) return [];
  const described = found.flatMap((manifest) =>
    manifest.entries.flatMap(({ paths }) => paths.map((path) => manifests.locate(path, manifest))),
  );
  const accounted = new Set([...described, ...found.map(({ file }) => file)]);
  const place = upstream.placeOf('covers');
  return upstream.covers.flatMap((text) => {
    const files = checkout.list(checkout.pattern(text, place));
    if (files.length === 0)
      return [
        problem('input/missing', `No file matches ${text}, which covers names`, {
          ...place,
          details: { expected_path: text },
        }),
      ];
    return files
      .filter((file) => !accounted.has(file))
      .map((file) =>
        problem('input/no-manifest', `No manifest lists ${file}`, { file, line: 1, details: { expected_path: file } }),
      );
  });
}
