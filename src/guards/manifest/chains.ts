import { problem, type Problem } from '../../findings/problem.js';
import { outside } from '../../sources/folder.js';
import type { UpstreamEvidence } from '../../upstreams/evidence.js';
import type { Manifest } from '../../upstreams/manifest.js';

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
      } else if (file === undefined) {
        problems.push({ ...outside(link.path), ...link.place() });
      } else if (link.isOptional) {
        manifests.excuse(file);
      } else {
        const message = `${manifest.file} was made from ${file}, which does not exist`;
        problems.push(manifests.missing(file, message, link.place()));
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
