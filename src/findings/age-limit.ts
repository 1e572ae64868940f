import { formatDuration } from '../util/time.js';
import type { AgeLimit, LimitOrigin } from './report.js';

const LIMIT_ORIGINS: Record<LimitOrigin, string> = {
  flag: 'from the --max-age flag',
  env: 'from the environment',
  input: 'from the max-age input',
  file: 'from the policy file',
  default: 'by default',
  learnt: 'learnt from its history',
  facet: 'from its own max-age',
};

/** `4d, from the policy file`. */
export function describeAgeLimit({ ms, from }: AgeLimit): string {
  return `${formatDuration(ms)}, ${LIMIT_ORIGINS[from]}`;
}
