import { formatDuration } from '../util/time.js';
import type { Band, BandOrigin } from './report.js';

const BAND_ORIGINS: Record<BandOrigin, string> = {
  flag: 'from the --max-age flag',
  env: 'from the environment',
  input: 'from the max-age input',
  file: 'from the policy file',
  default: 'by default',
  learnt: 'learnt from its history',
  facet: 'from its own max-age',
};

/** `4d, from the policy file`. */
export function describeBand({ ms, from }: Band): string {
  return `${formatDuration(ms)}, ${BAND_ORIGINS[from]}`;
}
