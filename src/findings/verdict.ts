import { hasError, type Severity } from './problem.js';

export type Verdict = 'pass' | 'warn' | 'stop';

export const FAIL_ON = ['error', 'warning', 'never'] as const;
export type FailOn = (typeof FAIL_ON)[number];

export const EXIT_USAGE = 2;
/** The line stops, but what quarantine left is safe to commit. */
export const EXIT_SAFE_TO_COMMIT = 3;

export function verdictOf(findings: readonly { severity: Severity }[]): Verdict {
  if (hasError(findings)) return 'stop';
  return findings.some(({ severity }) => severity === 'warning') ? 'warn' : 'pass';
}

export function exitCode(verdict: Verdict, failOn: FailOn = 'error'): 0 | 1 {
  if (failOn === 'never') return 0;
  return verdict === 'stop' || (verdict === 'warn' && failOn === 'warning') ? 1 : 0;
}
