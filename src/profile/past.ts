import { problem, type Problem } from '../findings/problem.js';
import type { Layout } from '../formats/format.js';
import type { Change } from '../git/diffs.js';
import type { Repository } from '../git/repository.js';
import { causeOf, historyProblem } from '../git/unavailable.js';
import { findPasts, type Past } from '../git/versions.js';
import type { RecordRules } from '../policy/policy.js';
import type { Source } from '../sources/folder.js';
import { formatNumber, formatShare } from '../util/text.js';
import { shapeLoss } from './metrics/shape.js';
import type { Profile } from './profile.js';
import { Profiler } from './profiler.js';

const NOT_COMPARED = 'Files could not be compared with their earlier versions';

/** A file that was profiled, to be compared with its earlier versions. */
export interface Present {
  file: string;
  profile: Profile;
  layout?: Layout;
  rules: Pick<RecordRules, 'at' | 'maxShrink' | 'keepShape'>;
}

interface Tracked extends Present {
  /** In the repository that holds it. */
  path: string;
  uncommitted?: Change;
  /** One band ago. */
  since: number;
}

export function needsPast({ rules, profile }: Present): boolean {
  const comparesShapes = rules.keepShape === true && profile.shape !== undefined;
  return profile.count !== undefined && (comparesShapes || rules.maxShrink !== undefined);
}

/** Applies `keep-shape` and `max-shrink` to each file, against its versions in git. */
export async function compareWithHistory<File extends Tracked>(
  repository: Repository,
  files: File[],
): Promise<Map<File, Problem[]>> {
  const requests = files.map((file) => ({ ...file, needsPrevious: file.rules.maxShrink !== undefined }));
  const pasts = await findPasts(repository, requests);
  const plans = files.map((file, index) => {
    const past: Past = pasts[index] ?? { isRecent: false, isDated: false };
    const shapes = file.rules.keepShape && past.isRecent ? [...new Set([past.previous, past.earliest])] : [];
    return {
      file,
      past,
      shapes: shapes.filter((blob) => blob !== undefined),
      counted: file.rules.maxShrink === undefined ? undefined : past.previous,
    };
  });

  const found = new Map<File, Problem[]>();
  try {
    await repository.store.readBlobs(plans.flatMap(({ shapes, counted }) => (counted ? [...shapes, counted] : shapes)));
  } catch (error) {
    const unknown = historyProblem(NOT_COMPARED, causeOf(error));
    return new Map(files.map((file) => [file, [unknown]]));
  }
  for (const { file, past, shapes, counted } of plans) {
    const version = async (blob: string) => ({ ...(await repository.store.readBlob(blob)), file: file.file });
    const problems = await compareWithVersions(
      file,
      await Promise.all(shapes.map(version)),
      counted ? await version(counted) : undefined,
    );
    if (past.cutShort !== undefined) {
      // Once the version before is known, only the older one went unchecked.
      const unknown = historyProblem(NOT_COMPARED, past.cutShort);
      problems.push(past.isDated ? { ...unknown, class: 'INPUT_MISSING', severity: 'warning', details: {} } : unknown);
    }
    found.set(file, problems);
  }
  return found;
}

/** Compares a file's shape with each of `shapes`, and its count with that of `counted`. */
export async function compareWithVersions(
  { file, profile, layout, rules }: Present,
  shapes: Source[],
  counted?: Source,
): Promise<Problem[]> {
  const profiler = new Profiler();
  const problems: Problem[] = [];
  for (const source of shapes) {
    const { shape: before } = await profiler.profileOne({ source, plan: { layout, depth: 'shape' } });
    const loss = before && profile.shape && shapeLoss(before, profile.shape);
    if (!loss) continue;
    problems.push(problem('structure/shape-lost', `${file} lost its shape: ${loss}`, { file, line: 1 }));
    break;
  }
  if (!counted || rules.maxShrink === undefined || profile.count === undefined) return problems;

  const { count: before, absence } = await profiler.profileOne({ source: counted, plan: { layout, at: rules.at } });
  if (absence) {
    const message = `max-shrink was not checked for ${file}: its earlier version is not in git`;
    problems.push(problem('input/unchecked', message, { file, line: 1 }));
  }
  // A version that did not parse has no count to fall from: this one is the recovery.
  const shrink = before ? (before - profile.count) / before : 0;
  // The margin keeps a fall of exactly the limit within it, whatever the rounding.
  if (before && shrink > rules.maxShrink * (1 + 1e-12)) {
    const message = `${file} shrank from ${formatNumber(before)} to ${formatNumber(profile.count)} records, by ${formatShare(shrink)}; the limit is ${formatShare(rules.maxShrink)}`;
    const details = { observed_counts: { records: profile.count }, declared_counts: { records: before } };
    problems.push(problem('integrity/shrunk', message, { file, line: 1, details }));
  }
  return problems;
}
