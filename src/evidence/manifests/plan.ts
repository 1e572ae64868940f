import type { Checkout } from '../../checkout/checkout.js';
import { outside, type Source } from '../../checkout/folder.js';
import { problem, type Problem } from '../../findings/problem.js';
import { counted, listed } from '../../findings/wording.js';
import type { RecordRules } from '../../policy/policy.js';
import { hasRules } from '../../policy/sections/record-rules.js';
import { formatOf } from '../../records/format.js';
import type { Rulebook } from '../../records/rulebook.js';
import type { Rule } from '../../records/rules/rule.js';
import type { ScanRequest } from '../../records/scan.js';
import type { UpstreamEvidence } from '../evidence.js';
import type { Manifest, ManifestEntry } from '../manifest.js';

export interface PlannedEntry {
  entry: ManifestEntry;
  manifest: string;
  /** One for each part of its file. */
  requests: ScanRequest[];
}

/** Opens a manifest's files, works out what to ask of each, and says what cannot be verified. */
export async function planManifest(
  manifest: Manifest,
  evidence: UpstreamEvidence,
  tools: { checkout: Checkout; rulebook: Rulebook },
) {
  const { upstream, manifests } = evidence;
  const planned: PlannedEntry[] = [];
  const problems: Problem[] = [...manifest.problems];
  const unchecked = new Map<string, number>(
    manifest.elsewhere > 0 ? [['the content of a URL or of inline data', manifest.elsewhere]] : [],
  );
  const leave = (what: string) => unchecked.set(what, (unchecked.get(what) ?? 0) + 1);

  for (const entry of manifest.entries.filter(({ isSealed }) => !isSealed)) {
    const names = entry.paths.map((path) => manifests.locate(path, manifest));
    const declaresContent = entry.hash !== undefined || entry.count !== undefined;
    if (
      names.every((name) => name !== undefined && tools.checkout.files.kindOf(name) === 'folder') &&
      (upstream.fields.manifest || !declaresContent)
    ) {
      leave('the content of a folder');
      continue;
    }
    const opened = names.map((name, index) =>
      name === undefined ? { problem: outside(entry.paths[index] ?? '') } : tools.checkout.files.open(name),
    );
    for (const { problem: found } of opened) {
      if (found)
        problems.push({
          ...found,
          ...entry.place(),
          details: {
            ...found.details,
            ...(found.class === 'INPUT_MISSING' && { expected_manifest_path: manifest.file }),
          },
        });
    }
    const sources = opened.flatMap((part) => (part.problem ? [] : [part.value]));
    if (sources.length < names.length) continue;

    const rules = { ...upstream.records, timestamp: upstream.records.timestamp ?? entry.timeRange?.field };
    const isReadable = sources.every(({ file }) => entry.layout?.format ?? formatOf(file));
    if (!entry.hash && manifest.problems.length === 0) leave('a hash, since none is declared');
    if (entry.count !== undefined && !isReadable) leave('a count, in a format without records');
    if (entry.timeRange && !(isReadable && rules.timestamp)) leave('a time range, with no timestamp field to read');
    const compiled = await tools.rulebook.compile(rules, upstream.placeOf('records', 'schema'));
    planned.push({
      entry,
      manifest: manifest.file,
      requests: sources.map((source) => requestFor(source, entry, rules, compiled)),
    });
  }

  const place = { file: manifest.file, line: 1 };
  if (unchecked.size > 0) {
    const what = listed([...unchecked].map(([thing, count]) => `${thing} (${counted(count, 'entry', 'entries')})`));
    problems.push(problem('input/unchecked', `Left unchecked in ${manifest.file}: ${what}`, place));
  } else if (manifest.entries.length + manifest.problems.length === 0) {
    problems.push(problem('input/unchecked', `${manifest.file} declares nothing to verify`, place));
  }
  return { planned, problems };
}

/** A file is parsed only if a count or a rule needs that. */
function requestFor(source: Source, entry: ManifestEntry, written: RecordRules, rules: Rule[]): ScanRequest {
  const needsRecords = entry.count !== undefined || hasRules(written) || written.keepShape;
  return {
    source,
    hash: entry.hash?.method,
    records: needsRecords ? { rules, layout: entry.layout, at: written.at } : undefined,
  };
}
