import type { Place, Problem } from '../../findings/problem.js';
import { outside } from '../../sources/folder.js';
import { manifestsNamedBy, type UpstreamEvidence } from '../../upstreams/evidence.js';
import type { Manifest } from '../../upstreams/manifest.js';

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
