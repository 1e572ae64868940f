import type { Checkout } from '../checkout/checkout.js';
import { problem, type Problem } from '../findings/problem.js';
import type { Publication } from '../policy/policy.js';
import { CLOCK_TOLERANCE } from '../policy/time.js';
import { judgeDrift } from './drift.js';
import type { ScannedFile } from './gate.js';
import { readPublished, type Generation, type Loaded } from './generation.js';

export interface Succession {
  staged: Generation;
  files: ScannedFile[];
  /** Unset if nothing was ever published. */
  current?: Loaded;
  root: string;
}

/** Whether a staged generation may follow the current one. */
export async function judgeSuccession(
  { staged, files, current, root }: Succession,
  publication: Publication,
  { checkout, now }: { checkout: Checkout; now: number },
): Promise<Problem[]> {
  const { generation_id: id, supersedes, reason, created_at } = staged.value;
  const earlier = current?.generation;
  const found: Problem[] = [];
  // A date in the future would make every honest successor look like a rollback.
  if (staged.createdAt > now + CLOCK_TOLERANCE)
    found.push(
      problem(
        'integrity/future-date',
        `${id} was created at ${created_at}, which lies ahead`,
        staged.placeOf('created_at'),
      ),
    );
  if (earlier && staged.createdAt < earlier.createdAt) {
    found.push(
      problem(
        'publish/out-of-order',
        `${id} was created before the current generation ${earlier.value.generation_id}, and would roll it back`,
        staged.placeOf('created_at'),
      ),
    );
  }
  if (supersedes && (supersedes === id || !readPublished(checkout.files, root, supersedes))) {
    found.push(
      problem(
        'publish/out-of-order',
        `${id} supersedes ${supersedes}, which is not an earlier generation here`,
        staged.placeOf('supersedes'),
      ),
    );
  }

  const comparisons = [
    ...(current?.problems ?? []),
    ...(earlier ? await judgeDrift(staged, files, earlier, publication) : []),
  ];
  const excused = (compared: Problem): Problem => ({
    ...compared,
    severity: 'notice',
    message: `${compared.message}. Accepted as a correction: ${reason ?? ''}`,
  });
  return [...found, ...(supersedes ? comparisons.map(excused) : comparisons)];
}
