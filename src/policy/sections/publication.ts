import type { WrittenPublication } from '../../schemas/written-policy.generated.js';
import { toList } from '../../util/values.js';
import type { Cursor } from '../cursor.js';
import type { Publication } from '../policy.js';
import { readFieldReference, readRulesWithoutBaseline } from '../record-rules.js';

const DEFAULT_IDENTITY = ['source_digest', 'normalized_digest', 'config_fingerprint', 'schema_version'];

export function readPublication(name: string, written: WrittenPublication, here: Cursor): Publication {
  const drift = Object.entries(written.drift ?? {});
  const files = Object.entries(written.files ?? {});
  return {
    name,
    placeOf: here.placeOf,
    owner: written.owner,
    root: here.path(written.root),
    needs: written.needs === undefined ? undefined : toList(written.needs),
    maxAge: here.at('max-age').duration(written['max-age']),
    keep: written.keep,
    require: toList(written.require ?? DEFAULT_IDENTITY),
    maxFailed: written['max-failed'] ?? 0,
    drift: new Map(drift.map(([number, share]) => [number, here.at('drift', number).share(share)])),
    golden: written.golden && here.path(written.golden),
    limits: new Map(Object.entries(written.limits ?? {})),
    files: new Map(
      files.map(([file, rules]) => [here.path(file), readRulesWithoutBaseline(rules, here.at('files', file))]),
    ),
    references: (written.references ?? []).map(({ from, to }) => ({
      from: readFieldReference(from, here),
      to: readFieldReference(to, here),
    })),
  };
}
