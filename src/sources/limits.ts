import { problem, type Place, type Problem } from '../findings/problem.js';
import { formatSize } from '../util/text.js';

const MIB = 2 ** 20;

/** Input past one of these is refused. docs/limits.md states them, and a test keeps the two in step. */
export const LIMITS = {
  /** The policy, and any other YAML: its parser needs far more time and memory for each byte than JSON's. */
  yamlBytes: 1 * MIB,
  /** A run record, a manifest, a checksum list, a table of stages or a schema. */
  evidenceBytes: 64 * MIB,
  jsonBytes: 128 * MIB,
  recordBytes: 16 * MIB,
  nesting: 500,
  /** Objects and lists in one JSON document. Three bytes of text make one, and it takes twenty times that in memory. */
  containers: 10_000_000,
  /** Gzip may always expand to `gzipBytes`, and beyond that to `gzipRatio` times its size. */
  gzipBytes: 256 * MIB,
  gzipRatio: 200,
  /** Those whose content is checked, in all facets together. Each takes about 3 KB. */
  files: 500_000,
  /** The changes to files that are read from one repository's history. Each takes about half a KB. */
  changes: 3_000_000,
  /** Past these, a data file is not refused: it gets only the checks on its bytes. */
  yamlDataBytes: 8 * MIB,
  /** The values that the aliases of one YAML file stand for. */
  yamlAliasedValues: 5_000_000,
  xmlBytes: 256 * MIB,
  /** In one record, or outside all records. */
  xmlElements: 1_000_000,
  /** Different paths from the root to an element. */
  xmlPaths: 100_000,
  sqliteBytes: 512 * MIB,
  /** Defaults, and damaged pages that point to one another, can make a small database give rows without end. */
  sqliteRatio: 200,
  zipMembers: 500_000,
  parquetFooterBytes: 32 * MIB,
  /** Of the columns that are read, in one row group, once unpacked. */
  parquetGroupBytes: 512 * MIB,
  parquetGroupValues: 32_000_000,
};

export function tooLarge(what: string, limit: number, place: Place): Problem {
  return problem('unsupported/too-large', `${what} is larger than the limit of ${formatSize(limit)}`, place);
}
