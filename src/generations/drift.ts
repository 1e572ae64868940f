import { isDeepStrictEqual } from 'node:util';
import { problem, type Problem } from '../findings/problem.js';
import { formatNumber, formatShare, listed } from '../findings/wording.js';
import type { Publication, RecordRules } from '../policy/policy.js';
import { isAbsent, keyOf } from '../records/fields.js';
import { KeyIndex } from '../records/key-index.js';
import { compareWithVersions } from '../records/past.js';
import { overFields } from '../records/rules/rule.js';
import { idOf } from '../records/rules/unique.js';
import { scanOne } from '../records/scan.js';
import type { Source } from '../checkout/folder.js';
import { numberOf } from './bounds.js';
import { rulesFor } from './file-rules.js';
import type { ScannedFile } from './gate.js';
import type { Generation } from './generation.js';

/** What decides the meaning of the output. */
const RECIPE = ['config_fingerprint', 'schema_version', 'embedding'];

/** How a staged generation differs from the current one in ways that nothing it records explains. */
export async function judgeDrift(
  staged: Generation,
  files: ScannedFile[],
  current: Generation,
  publication: Publication,
): Promise<Problem[]> {
  const found = [...judgeNumbers(staged, current, publication), ...judgeIdentity(staged, current)];
  for (const { name, source, scan } of files) {
    const rules = rulesFor(publication, name);
    const earlier = current.folder.open(name).value;
    if (!earlier) continue;
    const counted = rules.maxShrink === undefined ? undefined : earlier;
    found.push(
      ...(await compareWithVersions({ file: source.file, scan, rules }, rules.keepShape ? [earlier] : [], counted)),
    );
    found.push(...(await judgeIds(source, earlier, rules, current.value.generation_id)));
  }
  return found;
}

function judgeNumbers(staged: Generation, current: Generation, { drift }: Publication): Problem[] {
  const id = current.value.generation_id;
  return [...drift].flatMap(([name, limit]) => {
    const [before, after] = [numberOf(current, name), numberOf(staged, name)];
    if (after === undefined || after === before) return [];
    const details = {
      manifest_path: staged.file,
      observed_counts: { [name]: after },
      declared_counts: { [name]: before ?? null },
    };
    const extra = { ...staged.placeOf(name in staged.value.counts ? 'counts' : 'metrics', name), details };
    if (before === undefined)
      return [problem('integrity/drift', `${name} cannot be compared with ${id}, which does not record it`, extra)];
    // The margin keeps a move of exactly the limit within it, whatever the rounding.
    if (Math.abs(after - before) <= Math.abs(before) * limit * (1 + 1e-12)) return [];
    const by = before === 0 ? '' : `, by ${formatShare(Math.abs((after - before) / before))}`;
    return [
      problem(
        'integrity/drift',
        `${name} went from ${formatNumber(before)} in ${id} to ${formatNumber(after)}${by}; the limit is ${formatShare(limit)}`,
        extra,
      ),
    ];
  });
}

function judgeIdentity(staged: Generation, current: Generation): Problem[] {
  const [now, before] = [staged.value.identity, current.value.identity];
  const id = current.value.generation_id;
  const isSame = (field: string) => isDeepStrictEqual(now[field] ?? null, before[field] ?? null);
  const isRecorded = (field: string) => !isAbsent(now[field]) && !isAbsent(before[field]);
  const changed = RECIPE.filter((field) => !isSame(field));
  const extra = (field: string) => ({ ...staged.placeOf('identity', field), details: { manifest_path: staged.file } });

  if (changed.length > 0) {
    const isCacheStale = isRecorded('cache_namespace') && isSame('cache_namespace');
    return isCacheStale
      ? [
          problem(
            'integrity/stale-cache',
            `${listed(changed)} changed since ${id}, and cache_namespace did not`,
            extra('cache_namespace'),
          ),
        ]
      : [];
  }
  const isUnexplained =
    isRecorded('source_digest') &&
    isSame('source_digest') &&
    isRecorded('normalized_digest') &&
    !isSame('normalized_digest');
  const message = `The same source and configuration as in ${id} gave another normalized_digest`;
  return isUnexplained ? [problem('integrity/not-reproducible', message, extra('normalized_digest'))] : [];
}

/** Content that the current generation has too must have kept its id. */
async function judgeIds(
  source: Source,
  earlier: Source,
  { id, digest, at }: RecordRules,
  currentId: string,
): Promise<Problem[]> {
  if (!id || !digest) return [];
  const [digests, pairs] = [new KeyIndex(), new KeyIndex()];
  const pairOf = ([content, ...parts]: unknown[]) => `${keyOf(content)}\0${idOf(parts)}`;
  const remember = overFields([digest, ...id], () => ({
    take(values) {
      digests.add(keyOf(values[0]), 0);
      pairs.add(pairOf(values), 0);
    },
  }));
  const compare = overFields([digest, ...id], ({ tally }) => ({
    take(values, position) {
      if (digests.get(keyOf(values[0])) === undefined || pairs.get(pairOf(values)) !== undefined) return;
      tally.add(
        'integrity/unstable-id',
        position,
        `unchanged content has another ${id.join(' and ')} than in ${currentId}`,
      );
    },
  }));
  await scanOne({ source: earlier, records: { rules: [remember], at } });
  const { problems } = await scanOne({ source, records: { rules: [compare], at } });
  return problems.filter(({ kind }) => kind === 'integrity/unstable-id');
}
