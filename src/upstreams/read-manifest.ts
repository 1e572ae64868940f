import { problem } from '../findings/problem.js';
import type { InputStatus } from '../findings/report.js';
import { parseDocument } from '../formats/documents.js';
import type { TextFile } from '../formats/text-file.js';
import type { Upstream } from '../policy/policy.js';
import { emptyManifest, type Manifest, type Surroundings } from './manifest.js';
import { isChecksumList, readChecksumList } from './tools/checksums.js';
import { isFromDbt } from './tools/dbt.js';
import { MANIFEST_FORMATS } from './tools/index.js';

/** Reads a manifest in whichever format recognises it. One that none does has a problem, and no entries. */
export function readManifest(
  source: TextFile,
  upstream: Upstream,
  surroundings: Surroundings,
): { manifest: Manifest; versions?: InputStatus['versions'] } {
  const { file } = source;
  if (isChecksumList(source)) return { manifest: readChecksumList(source) };
  const { value: document, problem: unparsed } = parseDocument(source);
  if (unparsed) return { manifest: emptyManifest(file, [unparsed]) };
  const format = MANIFEST_FORMATS.find(({ recognises }) => recognises(document.value, upstream));
  if (format)
    return { manifest: format.read(document, upstream, surroundings), versions: format.versionsOf?.(document.value) };

  const message = isFromDbt(document.value)
    ? `${file} is from dbt, whose manifest.json is a project graph, not a list of checksums. Give run_results.json to run-records instead`
    : `${file} is not a manifest that Stopline knows. It has no manifest_version, and is no checksum list, data package or DVC file. Describe its layout under fields.manifest`;
  const extra = { file, line: 1, details: { artifact_family: 'manifest' } };
  return { manifest: emptyManifest(file, [problem('unsupported/format', message, extra)]) };
}
