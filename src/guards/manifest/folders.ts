import { problem, type Problem } from '../../findings/problem.js';
import type { Profiles } from '../../profile/profile.js';
import { dos2UnixMd5, folderHash } from '../../upstreams/tools/dvc-hashes.js';
import { groupBy } from '../../util/collections.js';
import { counted, formatNumber } from '../../util/text.js';
import type { PlannedEntry } from './plan.js';

/** Verifies each folder that has one hash for all its files. A file that could not be read has a finding of its own. */
export async function verifyFolders(entries: PlannedEntry[], profileOf: Profiles): Promise<Problem[]> {
  const found: Problem[] = [];
  for (const members of groupBy(entries, ({ entry }) => entry.folder)) {
    const [{ entry, manifest }] = members;
    if (!entry.folder) continue;
    const { name, names, hash, declaredFiles = names.length, place } = entry.folder;
    const requests = members.flatMap((member) => member.requests).filter((request) => !profileOf(request).absence);
    if (requests.length < names.length) continue;

    const files: { name: string; md5: string }[] = [];
    for (const [index, request] of requests.entries()) {
      const md5 = hash.isDos2Unix ? await dos2UnixMd5(request.source) : profileOf(request).hash;
      files.push({ name: names[index] ?? '', md5: md5 ?? '' });
    }
    const observed = folderHash(files);
    if (observed === hash.hex) continue;
    const why =
      declaredFiles === names.length
        ? ''
        : `: it has ${counted(names.length, 'file')}, not ${formatNumber(declaredFiles)}`;
    const details = {
      manifest_path: manifest,
      observed_hash: observed,
      declared_hash: hash.hex,
      observed_counts: { files: names.length },
      declared_counts: { files: declaredFiles },
    };
    const message = `The folder ${name} does not have the hash that ${manifest} declares${why}`;
    found.push(problem('integrity/hash', message, { ...place(), details }));
  }
  return found;
}
