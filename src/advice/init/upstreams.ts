import path from 'node:path';
import type { Checkout } from '../../checkout/checkout.js';
import { readText } from '../../checkout/documents.js';
import { createPattern } from '../../checkout/pattern.js';
import { UpstreamEvidence } from '../../evidence/evidence.js';
import { RUN_FORMATS } from '../../evidence/formats/index.js';
import { readManifest } from '../../evidence/manifests/load.js';
import { parseRecords } from '../../evidence/runs/load.js';
import { groupBy } from '../../findings/grouping.js';
import { isOwnRecord, type Version } from '../../findings/run-record.js';
import { Cursor } from '../../policy/cursor.js';
import { readUpstream } from '../../policy/sections/upstream.js';
import { folderGlob, numberedGlob } from './feeds.js';

const LARGEST = 8 * 2 ** 20;
/** Parsing every data file to find out that it is none of these would take far longer. */
const MARKERS =
  /"(run_record_version|manifest_version|dbt_schema_version|schemaURL|eventTime|resources)"|^resources:|^\\?([0-9a-f]{32,}\s|\w+ ?\(.+\) ?= )/im;
const MOST_STAGES = 30;

export interface FoundUpstream {
  runRecords: string[];
  manifests: string[];
  stages: string[];
  versions: Record<string, Version[]>;
  /** The run records and manifests themselves. */
  files: string[];
}

/** Finds run records and manifests by their markers. `unverifiable` are manifests that declare no hash. */
export function findUpstreams(
  tracked: string[],
  checkout: Checkout,
  now: number,
): { upstreams: FoundUpstream[]; unverifiable: string[] } {
  const upstreamOf = (runRecords: string[], manifests: string[]) =>
    readUpstream('found', { 'run-records': runRecords, manifests }, new Cursor(now));
  const blank = upstreamOf([], ['*']);
  const roleOf = (file: string) => {
    const text = /\.(jsonl?|ndjson|ya?ml|txt|md5|sha\d+)$|sums?$/i.test(file)
      ? readText(checkout.files, file, LARGEST).value
      : undefined;
    if (!text || !MARKERS.test(text.text)) return undefined;
    const value = parseRecords(text).value?.[0]?.value;
    if (isOwnRecord(value)) return undefined;
    if (RUN_FORMATS.some((format) => format.recognises(value, blank)) && !/(^|\/)(manifest|catalog)\.json$/.test(file))
      return 'run';
    const { entries } = readManifest(text, blank).manifest;
    if (entries.length === 0) return undefined;
    return entries.every(({ hash }) => hash) ? 'manifest' : 'unverifiable';
  };
  const roles = new Map(tracked.map((file) => [file, roleOf(file)]));
  const having = (role: string) => tracked.filter((file) => roles.get(file) === role);
  const patternsOf = (files: string[]) => namingOf(files, tracked).map((pattern) => checkout.relative(pattern));

  const runs = groupBy(having('run'), (file) => numberedGlob(path.posix.dirname(file)));
  const manifests = having('manifest');
  // With one producer the manifests are surely its own. With several, nothing says whose they are.
  const sets =
    runs.length === 1
      ? [{ runs: runs.flat(), manifests }]
      : [...runs.map((files) => ({ runs: files, manifests: [] })), { runs: [], manifests }];
  const upstreams = sets
    .filter((set) => set.runs.length + set.manifests.length > 0)
    .map((set) => {
      const upstream = upstreamOf(patternsOf(set.runs), patternsOf(set.manifests));
      const evidence = new UpstreamEvidence(upstream, checkout);
      const stages = evidence.runs.runs
        .flatMap((run) => run.stages)
        .filter(({ result, name }) => result !== 'skipped' && !/^(test|operation)\./.test(name));
      for (const file of set.manifests) evidence.manifests.get(file);
      const seen = evidence.inputs
        .flatMap(({ versions }) => Object.entries(versions))
        .filter(([family]) => !family.startsWith('dbt_'));
      return {
        runRecords: upstream.runRecords,
        manifests: upstream.manifests,
        stages: [...new Set(stages.map(({ name }) => name))].slice(0, MOST_STAGES),
        versions: Object.fromEntries(
          groupBy(seen, ([family]) => family).map((group) => [
            group[0][0],
            [...new Set(group.map(([, version]) => version))],
          ]),
        ),
        files: [...set.runs, ...set.manifests],
      };
    });
  return { upstreams, unverifiable: having('unverifiable') };
}

/** The widest globs that match these files and no others, so that tomorrow's file is matched too. */
function namingOf(files: string[], tracked: string[]): string[] {
  const own = new Set(files);
  const verdicts = new Map<string, boolean>();
  const isExact = (glob: string) => {
    if (!verdicts.has(glob))
      verdicts.set(
        glob,
        tracked.filter(createPattern(glob, '', glob).matches).every((file) => own.has(file)),
      );
    return verdicts.get(glob);
  };
  const globsOf = (file: string) => {
    const isSidecar = /\.manifest\.json$/.test(file);
    const isFixedName =
      /^(datapackage|run_results|sources)\.|sums?(\.txt)?$/i.test(path.posix.basename(file)) || !file.includes('/');
    return [
      isSidecar
        ? folderGlob(file).replace(/\.json$/, '.manifest.json')
        : isFixedName
          ? numberedGlob(file)
          : folderGlob(file),
      numberedGlob(file),
    ];
  };
  return [...new Set(files.map((file) => (/sums?$/i.test(file) ? file : (globsOf(file).find(isExact) ?? file))))];
}
