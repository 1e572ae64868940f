import { isDeepStrictEqual } from 'node:util';
import { problem, type Problem } from '../../findings/problem.js';
import { isAbsent } from '../../formats/fields.js';
import type { Publication, RecordRules } from '../../policy/policy.js';
import { layoutUnder } from '../../profile/profile.js';
import type { Profiler } from '../../profile/profiler.js';
import { joinWithin } from '../../sources/folder.js';
import { formatNumber, formatShare, listed } from '../../util/text.js';
import { checksFor } from '../content/baseline/checks/index.js';
import { judgeAgainstOne } from '../content/baseline/index.js';
import { numberOf } from './bounds.js';
import { rulesFor } from './file-rules.js';
import type { MeasuredFile } from './files.js';
import type { Generation } from './generation.js';
import { findUnstableIds } from './stable-ids.js';

/** What decides the meaning of the output. */
const RECIPE = ['config_fingerprint', 'schema_version', 'embedding'];

/** How a staged generation differs from the current one in ways that nothing it records explains. */
export async function judgeDrift(
  staged: Generation,
  files: MeasuredFile[],
  current: Generation,
  publication: Publication,
  profiler: Profiler,
): Promise<Problem[]> {
  const found = [
    ...judgeNumbers(staged, current, publication),
    ...judgeEmptied(staged, current, publication),
    ...judgeIdentity(staged, current),
  ];
  for (const file of files) found.push(...(await judgeFile(file, current, rulesFor(publication, file.name), profiler)));
  return found;
}

async function judgeFile(
  { name, source, profile }: MeasuredFile,
  current: Generation,
  rules: RecordRules,
  profiler: Profiler,
): Promise<Problem[]> {
  const comparesCounts = rules.maxShrink !== undefined;
  const isCompared = comparesCounts || rules.keepShape === true || rules.digest !== undefined;
  if (!isCompared || !current.value.files.some(({ path }) => joinWithin('', path) === name)) return [];

  const { value: earlier, problem: unopened } = current.folder.open(name);
  if (!earlier)
    return [{ ...unopened, message: `${source.file} cannot be compared with the current one: ${unopened.message}` }];
  const plan = { at: rules.at, layout: layoutUnder(rules), contents: rules.keepShape };
  const checks = checksFor({ ...rules, baseline: false });
  const before = checks.length > 0 ? await profiler.profileOne({ source: earlier, plan }) : undefined;
  return [
    ...(before ? judgeAgainstOne(source.file, profile, before, checks) : []),
    ...(await findUnstableIds(source, earlier, rules, current.value.generation_id, profiler)),
  ];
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
    const message = `${name} went from ${formatNumber(before)} in ${id} to ${formatNumber(after)}${by}`;
    return [problem('integrity/drift', `${message}; the limit is ${formatShare(limit)}`, extra)];
  });
}

/** A build that read nothing adds up as well as any, and would leave consumers with nothing. */
function judgeEmptied(staged: Generation, current: Generation, { drift }: Publication): Problem[] {
  const [before, after] = [current.value.counts.emitted, staged.value.counts.emitted];
  if (after > 0 || before === 0 || drift.has('emitted') || drift.has('counts.emitted')) return [];
  const message = `emitted went from ${formatNumber(before)} in ${current.value.generation_id} to 0`;
  const details = { manifest_path: staged.file, observed_counts: { emitted: 0 }, declared_counts: { emitted: before } };
  const remedy = 'Find out why the build gave no records. If a generation may be empty, set drift: { emitted: 100% }.';
  return [problem('integrity/drift', message, { ...staged.placeOf('counts', 'emitted'), details, remedy })];
}

function judgeIdentity(staged: Generation, current: Generation): Problem[] {
  const [now, before] = [staged.value.identity, current.value.identity];
  const id = current.value.generation_id;
  const isSame = (field: string) => isDeepStrictEqual(now[field] ?? null, before[field] ?? null);
  const isRecorded = (field: string) => !isAbsent(now[field]) && !isAbsent(before[field]);
  const changed = RECIPE.filter((field) => !isSame(field));
  const extra = (field: string) => ({ ...staged.placeOf('identity', field), details: { manifest_path: staged.file } });
  const isKept = (field: string) => isRecorded(field) && isSame(field);

  if (changed.length > 0) {
    const message = `${listed(changed)} changed since ${id}, and cache_namespace did not`;
    return isKept('cache_namespace') ? [problem('integrity/stale-cache', message, extra('cache_namespace'))] : [];
  }
  const isUnexplained = isKept('source_digest') && isRecorded('normalized_digest') && !isSame('normalized_digest');
  const message = `The same source and configuration as in ${id} gave another normalized_digest`;
  return isUnexplained ? [problem('integrity/not-reproducible', message, extra('normalized_digest'))] : [];
}
