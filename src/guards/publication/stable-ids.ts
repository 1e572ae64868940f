import type { Problem } from '../../findings/problem.js';
import { keyOf } from '../../formats/fields.js';
import type { RecordRules } from '../../policy/policy.js';
import { KeyIndex } from '../../profile/key-index.js';
import { layoutUnder } from '../../profile/profile.js';
import type { Profiler } from '../../profile/profiler.js';
import { overFields } from '../../profile/rules/rule.js';
import { idOf } from '../../profile/rules/unique.js';
import type { Source } from '../../sources/folder.js';

/** Content that the current generation's file has too must have kept its id. */
export async function findUnstableIds(
  source: Source,
  earlier: Source,
  rules: RecordRules,
  currentId: string,
  profiler: Profiler,
): Promise<Problem[]> {
  const { id, digest, at } = rules;
  const layout = layoutUnder(rules);
  if (!id || !digest) return [];
  const [digests, pairs] = [new KeyIndex(), new KeyIndex()];
  const what = `unchanged content has another ${id.join(' and ')} than in ${currentId}`;

  const remember = overFields([digest, ...id], () => ({
    take(values) {
      digests.add(keyOf(values[0]), 0);
      pairs.add(idOf(values), 0);
    },
  }));
  const compare = overFields([digest, ...id], ({ tally }) => ({
    take(values, position) {
      const isKnownContent = digests.get(keyOf(values[0])) !== undefined;
      if (isKnownContent && pairs.get(idOf(values)) === undefined) tally.add('integrity/unstable-id', position, what);
    },
  }));

  const { absence } = await profiler.profileOne({ source: earlier, plan: { rules: [remember], at, layout } });
  if (absence) return [absence];
  // The gate's own pass has reported whatever else is wrong with the file.
  const { problems } = await profiler.profileOne({ source, plan: { rules: [compare], at, layout } });
  return problems.filter(({ kind }) => kind === 'integrity/unstable-id');
}
