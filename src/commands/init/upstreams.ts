import path from 'node:path';
import { isOwnRecord } from '../../findings/own-commands.js';
import { versionsByFamily, type Version } from '../../findings/run-record.js';
import { readText } from '../../formats/text-file.js';
import type { Upstream } from '../../policy/policy.js';
import { defaultUpstream } from '../../policy/sections/upstream.js';
import type { Checkout } from '../../sources/checkout.js';
import { UpstreamEvidence } from '../../upstreams/evidence.js';
import { parseRecords } from '../../upstreams/load-runs.js';
import { RUN_FORMATS } from '../../upstreams/tools/index.js';
import { filterMap, groupBy } from '../../util/collections.js';
import { MANIFEST_SUFFIX } from '../manifest.js';
import { escaped, folderGlob, globbed, matcherOf, seriesGlob } from './globs.js';

const LARGEST = 8 * 2 ** 20;
const EVIDENCE_NAMES = /\.(jsonl?|ndjson|ya?ml|txt|md5|sha\d+)$|sums?$/i;
/** Parsing every data file to find out that it is none of these would take far longer. */
const MARKERS =
  /"(run_record_version|manifest_version|dbt_schema_version|schemaURL|eventTime|resources)"|^resources:|^\\?([0-9a-f]{32,}\s|\w+ ?\(.+\) ?= )/im;
const HAS_ID = /(?<![a-z\d])(?=\d*[a-f])(?=[a-f]*\d)[\da-f]{7,}(?![a-z\d])/i;
const MOST_STAGES = 30;

export interface FoundUpstream {
  runRecords: string[];
  manifests: string[];
  stages: string[];
  versions: Record<string, Version[]>;
  /** Also true of one that has since been deleted. */
  isRunRecord: (file: string) => boolean;
}

interface FoundEvidence {
  upstreams: FoundUpstream[];
  /** Manifests that do not give every file a hash. */
  unverifiable: string[];
  isEvidence: (file: string) => boolean;
}

type Role = 'run' | 'manifest' | 'unverifiable';

/** Finds run records and manifests by their markers. */
export function findUpstreams(tracked: string[], checkout: Checkout, now: number): FoundEvidence {
  const upstreamOf = (runs: string[], manifests: string[]) => {
    const written = (patterns: string[]) => patterns.map((pattern) => checkout.relative(pattern));
    return defaultUpstream(now, { 'run-records': written(runs), manifests: written(manifests) });
  };
  const blank = defaultUpstream(now);
  const roles = new Map(tracked.map((file) => [file, roleOf(file, checkout, blank)]));
  const having = (role: Role) => tracked.filter((file) => roles.get(file) === role);

  const withIds = [...new Set(having('run').map(globOverIds))].filter((glob) => glob.includes('*'));
  const overIds = (file: string) => withIds.find((glob) => matcherOf(glob)(file));
  const producers = groupBy(having('run'), (file) => path.posix.dirname(overIds(file) ?? seriesGlob(file)));
  const manifests = having('manifest');
  // With one producer the manifests are surely its own. With several, nothing says whose they are.
  const sets =
    producers.length === 1
      ? [{ runs: producers.flat(), manifests }]
      : [...producers.map((runs) => ({ runs, manifests: [] })), { runs: [], manifests }];
  const upstreams = sets
    .filter((set) => set.runs.length + set.manifests.length > 0)
    .map((set) => {
      const patterns = [
        ...new Set(filterMap(set.runs, overIds)),
        ...namingOf(
          set.runs.filter((file) => !overIds(file)),
          tracked,
        ),
      ];
      const upstream = upstreamOf(patterns, namingOf(set.manifests, tracked));
      const matchers = patterns.map(matcherOf);
      return {
        runRecords: upstream.runRecords,
        manifests: upstream.manifests,
        ...contractOf(new UpstreamEvidence(upstream, checkout), set.manifests),
        isRunRecord: (file: string) => matchers.some((matches) => matches(file)),
      };
    });
  return { upstreams, unverifiable: having('unverifiable'), isEvidence: (file) => roles.get(file) !== undefined };
}

function roleOf(file: string, checkout: Checkout, blank: Upstream): Role | undefined {
  const text = EVIDENCE_NAMES.test(file) ? readText(checkout.files, file, LARGEST).value : undefined;
  if (!text || !MARKERS.test(text.text)) return undefined;
  const value = parseRecords(text).value?.[0]?.value;
  if (isOwnRecord(value)) return undefined;
  const isDbtGraph = /(^|\/)(manifest|catalog)\.json$/.test(file);
  if (!isDbtGraph && RUN_FORMATS.some((format) => format.recognises(value, blank))) return 'run';
  const entries = new UpstreamEvidence(blank, checkout).manifests.get(file)?.entries ?? [];
  if (entries.length === 0) return undefined;
  return entries.every(({ hash, folder }) => hash ?? folder) ? 'manifest' : 'unverifiable';
}

/** The stages of the newest run, and every version that the evidence declares. */
function contractOf(evidence: UpstreamEvidence, manifests: string[]): Pick<FoundUpstream, 'stages' | 'versions'> {
  // dbt's tests and hooks come and go with its models.
  const stages = evidence.runs.runs
    .flatMap((run) => run.stages)
    .filter(({ result, name }) => result !== 'skipped' && !/^(test|operation)\./.test(name));
  for (const file of manifests) evidence.manifests.get(file);
  const seen = evidence.inputs.flatMap(({ versions }) => Object.entries(versions));
  return {
    stages: [...new Set(stages.map(({ name }) => name))].slice(0, MOST_STAGES),
    versions: versionsByFamily(seen.filter(([family]) => !family.startsWith('dbt_'))),
  };
}

/** The widest globs that match these files and no others, so that tomorrow's file is matched too. */
function namingOf(files: string[], tracked: string[]): string[] {
  const own = new Set(files);
  const others = tracked.filter((file) => !own.has(file));
  return globbed(files, others, [widestGlob, seriesGlob]);
}

/** A run may have a folder that is named by its id. */
function globOverIds(file: string): string {
  return escaped(file).replace(/[^/]+(?=\/)/g, (folder) => (HAS_ID.test(folder) ? '*' : folder));
}

function widestGlob(file: string): string {
  if (file.endsWith(MANIFEST_SUFFIX)) return folderGlob(file).replace(/\.json$/, MANIFEST_SUFFIX);
  const name = path.posix.basename(file);
  // A name that a tool gives, such as SHA256SUMS, stays as it is.
  if (/^(datapackage|run_results|sources)\.|sums?(\.txt)?$/i.test(name))
    return seriesGlob(file.slice(0, -name.length)) + name;
  return file === name ? seriesGlob(file) : folderGlob(file);
}
