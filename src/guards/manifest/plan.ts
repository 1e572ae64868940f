import { problem, type Problem, type Result } from '../../findings/problem.js';
import type { Layout } from '../../formats/format.js';
import { formatOf, hasFields, isGzipped } from '../../formats/index.js';
import type { RecordRules } from '../../policy/policy.js';
import { hasRules } from '../../policy/record-rules.js';
import { layoutUnder, type Plan, type ProfileRequest } from '../../profile/profile.js';
import type { Rule } from '../../profile/rules/rule.js';
import type { Checkout } from '../../sources/checkout.js';
import { outside, type Source } from '../../sources/folder.js';
import type { UpstreamEvidence } from '../../upstreams/evidence.js';
import type { Manifest, ManifestEntry } from '../../upstreams/manifest.js';
import { groupBy } from '../../util/collections.js';
import { memoised } from '../../util/once.js';
import { counted, listed } from '../../util/text.js';
import { ruledAmong } from '../content/whole-file-rules.js';
import type { GuardContext } from '../guard.js';
import { prepareForeignKeys } from './foreign-keys.js';

export interface PlannedEntry {
  entry: ManifestEntry;
  manifest: string;
  /** One for each part of its file. */
  requests: ProfileRequest[];
  /** Whether the upstream's record rules are about its file. */
  isRuled: boolean;
}

type Tools = Pick<GuardContext, 'checkout' | 'rulebook' | 'profiler'>;

/** Opens the manifests' files, works out what to ask of each, and says what cannot be verified. */
export async function planManifests(
  found: Manifest[],
  evidence: UpstreamEvidence,
  { checkout, rulebook, profiler }: Tools,
): Promise<{ entries: PlannedEntry[]; problems: Problem[] }> {
  const { records, placeOf } = evidence.upstream;
  const entries: PlannedEntry[] = [];
  const problems: Problem[][] = [];
  // Compiling can mean reading a file, and entries differ only in their time field.
  const rulesWith = memoised((timestamp: string | undefined) =>
    rulebook.compile({ ...records, timestamp }, placeOf('records', 'schema')),
  );

  const declared = found.flatMap((manifest) => manifest.entries);
  const files = declared.map((entry) => ({ entry, file: entry.paths[0] ?? '', layout: entry.layout }));
  const ruled = new Set(ruledAmong(files, records).map(({ entry }) => entry));

  for (const manifest of found) {
    const unchecked = [...manifest.unchecked];
    const open = (entry: ManifestEntry) => openEntry(entry, manifest, evidence, checkout);
    const readAll = (entry: ManifestEntry) =>
      open(entry).sources.map((source) => ({ source, plan: readingOf(source, entry, records) }));
    problems.push(manifest.problems);
    for (const entry of manifest.entries.filter(({ isSealed }) => !isSealed)) {
      const { sources, obstacles, isFolder } = open(entry);
      if (isFolder) unchecked.push('the content of a folder');
      else problems.push(obstacles);
      if (obstacles.length > 0) continue;

      const withFields = sources.every((source) => hasFields(source.file, layoutOf(source, entry)));
      const isRuled = withFields || ruled.has(entry);
      const timestamp = records.timestamp ?? (withFields ? entry.timeRange?.field : undefined);
      const written: RecordRules = isRuled ? { ...records, timestamp } : {};
      const ownRules = await rulesWith(written.timestamp);
      // A hash that is malformed has a finding of its own.
      if (!entry.hash && !entry.folder && manifest.problems.length === 0)
        unchecked.push('a hash, since none is declared');
      unchecked.push(...unreadClaims(entry, sources, withFields, timestamp));

      const tableSchema = withFields ? entry.tableSchema : undefined;
      const keys = tableSchema ? await prepareForeignKeys(entry, readAll, profiler, unchecked) : [];
      const requests: ProfileRequest[] = [];
      for (const source of sources) {
        const isLaterPart = requests.length > 0;
        const rules = [
          ...(isRuled ? ownRules : []),
          ...(tableSchema ? [await rulebook.tableSchema(tableSchema, isLaterPart)] : []),
          ...keys.map((ruleFor) => ruleFor(isLaterPart)),
        ];
        requests.push(requestFor(source, entry, written, rules));
      }
      entries.push({ entry, manifest: manifest.file, requests, isRuled });
    }
    problems.push(judgeUnchecked(manifest, unchecked));
  }
  return { entries, problems: problems.flat() };
}

/** What an entry declares, and its file's format gives no means to verify. */
function unreadClaims(entry: ManifestEntry, sources: Source[], withFields: boolean, timestamp?: string): string[] {
  const hasRecords = sources.every((source) => formatOf(source.file, layoutOf(source, entry)).records);
  return [
    entry.count !== undefined && !hasRecords && 'a count, in a format without records',
    entry.timeRange && !(withFields && timestamp) && 'a time range, with no timestamp field to read',
    entry.tableSchema && !withFields && 'a schema, in a format without fields',
  ].filter((claim) => typeof claim === 'string');
}

function openEntry(entry: ManifestEntry, manifest: Manifest, { manifests }: UpstreamEvidence, { files }: Checkout) {
  const opened = entry.paths.map((written): Result<Source> & { name?: string } => {
    const name = manifests.locate(written, manifest);
    return name === undefined ? { problem: outside(written) } : { ...files.open(name), name };
  });
  const isFolder = opened.every(
    ({ problem: found, name = '' }) =>
      found?.kind === 'input/missing' && entry.mayBeFolder && files.kindOf(name) === 'folder',
  );
  const obstacles = opened
    .flatMap((part) => part.problem ?? [])
    .map((found) => {
      const expected = found.class === 'INPUT_MISSING' ? { expected_manifest_path: manifest.file } : {};
      return { ...found, ...entry.place(), details: { ...found.details, ...expected } };
    });
  return { sources: opened.flatMap((part) => part.value ?? []), obstacles, isFolder };
}

/**
 * A file of no bytes may be declared empty whatever its format. Read as JSONL it has no records, and rules still apply.
 */
function layoutOf({ file, size }: Source, { count, layout }: ManifestEntry): Layout | undefined {
  return size === 0 && count === 0 && !isGzipped(file) ? { format: 'jsonl' } : layout;
}

function readingOf(source: Source, entry: ManifestEntry, written: RecordRules): Plan {
  return { layout: layoutUnder(written, layoutOf(source, entry)), at: written.at ?? entry.at };
}

/** A file is parsed only if its manifest, a count or a rule needs that. */
function requestFor(source: Source, entry: ManifestEntry, written: RecordRules, rules: Rule[]): ProfileRequest {
  const needsRecords = entry.isParsed === true || entry.count !== undefined || hasRules(written) || written.keepShape;
  const records = { rules, ...readingOf(source, entry, written) };
  return {
    source,
    plan: {
      hash: (entry.hash ?? entry.folder?.hash)?.method,
      ...(needsRecords ? records : { bytesOnly: true, layout: entry.layout }),
    },
  };
}

function judgeUnchecked({ file, entries, problems }: Manifest, unchecked: string[]): Problem[] {
  const place = { file, line: 1 };
  if (unchecked.length + entries.length + problems.length === 0)
    return [problem('structure/empty-manifest', `${file} lists no file, so it verifies nothing`, place)];
  if (unchecked.length === 0) return [];
  const kinds = groupBy(unchecked, (what) => what).map(
    (all) => `${all[0]} (${counted(all.length, 'entry', 'entries')})`,
  );
  return [problem('input/unchecked', `Left unchecked in ${file}: ${listed(kinds, kinds.length)}`, place)];
}
