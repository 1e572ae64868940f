import { problem, type Problem } from '../../findings/problem.js';
import type { Publication } from '../../policy/policy.js';
import { CLOCK_TOLERANCE } from '../../policy/time.js';
import type { Profiler } from '../../profile/profiler.js';
import type { Checkout } from '../../sources/checkout.js';
import { judgeDrift } from './drift.js';
import type { MeasuredFile } from './files.js';
import type { Generation, Loaded } from './generation.js';
import { readPublished } from './published.js';

interface Succession {
  staged: Generation;
  files: MeasuredFile[];
  /** Unset if nothing was ever published. */
  current?: Loaded;
  root: string;
}

/** Whether a staged generation may follow the current one. */
export async function judgeSuccession(
  { staged, files, current, root }: Succession,
  publication: Publication,
  { checkout, now, profiler }: { checkout: Checkout; now: number; profiler: Profiler },
): Promise<Problem[]> {
  const { generation_id: id, supersedes, reason } = staged.value;
  const earlier = current?.generation;
  const found = judgeOrder(staged, earlier, now);
  if (supersedes && (supersedes === id || !readPublished(checkout.files, root, supersedes))) {
    const message = `${id} supersedes ${supersedes}, which is not an earlier generation here`;
    found.push(problem('publish/out-of-order', message, staged.placeOf('supersedes')));
  }

  // A current generation that cannot be read is a comparison that cannot be made, which a correction gets past.
  const comparisons = [
    ...(current?.problems ?? []),
    ...(earlier ? await judgeDrift(staged, files, earlier, publication, profiler) : []),
  ];
  const excused = (compared: Problem): Problem => ({
    ...compared,
    severity: 'notice',
    message: `${compared.message}. Accepted as a correction: ${reason ?? ''}`,
    remedy: 'Nothing, if the reason explains it.',
  });
  return [...found, ...(supersedes ? comparisons.map(excused) : comparisons)];
}

function judgeOrder(staged: Generation, current: Generation | undefined, now: number): Problem[] {
  const { generation_id: id, created_at } = staged.value;
  const place = staged.placeOf('created_at');
  // A date in the future would make every later generation look like a rollback.
  if (staged.createdAt > now + CLOCK_TOLERANCE)
    return [problem('integrity/future-date', `${id} was created at ${created_at}, which lies ahead`, place)];
  if (!current) return [];

  const { generation_id: currentId, supersedes } = current.value;
  const rollback = (how: string) => [
    problem('publish/out-of-order', `${id} ${how} the current generation ${currentId}, and would roll it back`, place),
  ];
  if (staged.createdAt < current.createdAt) return rollback('was created before');
  return supersedes === id ? rollback('was superseded by') : [];
}
