// The manifests that would be false if a file were held and they were committed.
import { posix } from 'node:path';
import type { GuardContext } from '../../guards/guard.js';
import { gatherManifests } from '../../guards/manifest/gather.js';
import { defaultUpstream } from '../../policy/sections/upstream.js';
import { joinWithin } from '../../sources/folder.js';
import { foldersDownTo } from '../../sources/pattern.js';
import { Manifests } from '../../upstreams/load-manifests.js';
import { CHECKSUM_NAMES } from '../../upstreams/tools/checksums.js';
import { MANIFEST_SUFFIX } from '../manifest.js';

type Listing = [manifest: string, files: string[]];

/** What a manifest beside a file adds to that file's name. These count even if they were deleted. */
const BESIDE = [MANIFEST_SUFFIX, '.sha256'];
const DATA_PACKAGE = /(^|\/)datapackage\.(json|ya?ml)$/;

/** The files that each manifest describes: the policy's manifests, and any that lie beside or above these files. */
export function listingsOf(files: string[], context: GuardContext): Map<string, string[]> {
  const beside = files.flatMap((file) => BESIDE.map((suffix): Listing => [file + suffix, [file]]));
  const listings = new Map<string, string[]>();
  for (const [manifest, listed] of [...beside, ...namedByPolicy(context), ...foundAbove(files, context)])
    listings.set(manifest, [...(listings.get(manifest) ?? []), ...listed]);
  return listings;
}

function namedByPolicy({ policy, evidence }: GuardContext): Listing[] {
  return policy.upstreams.flatMap(({ name }) => {
    const upstream = evidence(name);
    return gatherManifests(upstream).found.map((manifest): Listing => {
      return [manifest.file, [...upstream.manifests.entriesOf(manifest).keys()].flatMap((file) => file ?? [])];
    });
  });
}

/** Checksum lists and data packages, by their usual names. */
function foundAbove(files: string[], { checkout, now }: GuardContext): Listing[] {
  const manifests = new Manifests(defaultUpstream(now), checkout, () => []);
  const folders = new Set(['', ...files.flatMap((file) => foldersDownTo(file).slice(0, -1))]);
  return [...folders]
    .flatMap((folder) => checkout.files.entriesOf(folder) ?? [])
    .filter(({ name }) => CHECKSUM_NAMES.test(name) || DATA_PACKAGE.test(name))
    .map(({ name }): Listing => {
      const claims = manifests
        .get(name)
        ?.entries.filter(({ hash, size, count }) => (hash ?? size ?? count) !== undefined);
      // With no policy to say where its paths start, they may start wherever it was written from.
      const bases = [posix.dirname(name), checkout.repositoryAround(name), checkout.locate('.')];
      const paths = (claims ?? []).flatMap((entry) => entry.paths);
      return [name, [...new Set(bases)].flatMap((base) => paths.flatMap((path) => joinWithin(base, path) ?? []))];
    });
}
