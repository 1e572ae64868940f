import type { Band } from '../findings/report.js';
import { UsageError } from '../findings/usage-error.js';
import { HOUR } from '../util/time.js';
import type { Policy } from './policy.js';
import type { Settings } from './settings.js';

const DEFAULT_BAND = 48 * HOUR;
const HOURS_VARIABLE = 'WATCHDOG_MAX_CORPUS_AGE_HOURS';

/**
 * The one place that decides how old data may be. It reads the environment on every call and nothing keeps its answer,
 * so the guard, the watchdog, replay and the library cannot drift apart.
 */
export function resolveBand(settings: Settings, policy: Pick<Policy, 'maxAge' | 'watchdog'>, own?: number): Band {
  const given = settings.layers('max-age');
  if (policy.watchdog && given.input !== undefined) {
    throw new UsageError(
      "The max-age input cannot be used with a policy that has a watchdog, which cannot see another workflow's inputs. " +
        'Set max-age in the policy file, or STOPLINE_MAX_AGE for both workflows.',
      { input: 'max-age' },
    );
  }
  const hours = bandFromHours(settings.env[HOURS_VARIABLE]?.trim());
  if (own !== undefined) return { ms: own, from: 'facet' };
  if (given.flag !== undefined) return { ms: given.flag, from: 'flag' };
  if (given.env !== undefined) return { ms: given.env, from: 'env' };
  if (hours !== undefined) return { ms: hours, from: 'env' };
  if (given.input !== undefined) return { ms: given.input, from: 'input' };
  if (policy.maxAge !== undefined) return { ms: policy.maxAge, from: 'file' };
  return { ms: DEFAULT_BAND, from: 'default' };
}

function bandFromHours(text: string | undefined): number | undefined {
  if (!text) return undefined;
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text) * HOUR;
  throw new UsageError(`${HOURS_VARIABLE}: "${text}" is not a positive number of hours.`);
}

/** The log's line for the band's second variable, when that is the one in force. */
export function hoursOverride(settings: Settings): string[] {
  const { flag, env } = settings.layers('max-age');
  const inForce = flag === undefined && env === undefined && settings.env[HOURS_VARIABLE]?.trim();
  return inForce ? [`max-age is set by ${HOURS_VARIABLE} in the environment`] : [];
}
