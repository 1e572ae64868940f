import type { AgeLimit, LimitOrigin } from '../findings/report.js';
import { UsageError } from '../findings/usage-error.js';
import { HOUR } from '../util/time.js';
import type { Policy } from './policy.js';
import type { Override, Settings } from './settings.js';
import type { MaxAge } from './time.js';

const DEFAULT_AGE_LIMIT = 48 * HOUR;
const HOURS_VARIABLE = 'WATCHDOG_MAX_CORPUS_AGE_HOURS';

/**
 * The one place that decides how old data may be. It reads the environment on every call and nothing keeps its answer,
 * so the guard, the watchdog, replay and the library cannot drift apart.
 */
export function resolveAgeLimit(
  settings: Settings,
  policy: Pick<Policy, 'maxAge' | 'watchdog'>,
  own?: MaxAge,
): AgeLimit {
  const given = settings.layers('max-age');
  if (policy.watchdog && given.input !== undefined) {
    throw new UsageError(
      "The max-age input cannot be used with a policy that has a watchdog, which cannot see another workflow's inputs. " +
        'Set max-age in the policy file, or STOPLINE_MAX_AGE for both workflows.',
      { input: 'max-age' },
    );
  }
  const hours = ageLimitFromHours(settings.env[HOURS_VARIABLE]?.trim());
  const layers: [MaxAge | undefined, LimitOrigin][] = [
    [own, 'facet'],
    [given.flag, 'flag'],
    [given.env, 'env'],
    [hours, 'env'],
    [given.input, 'input'],
    [policy.maxAge, 'file'],
  ];
  const set = layers.filter(([maxAge]) => maxAge !== undefined);
  const [ms, from] = set.find(([maxAge]) => maxAge !== 'auto') ?? [DEFAULT_AGE_LIMIT, 'default'];
  return { ms: ms as number, from, ...(set[0]?.[0] === 'auto' && { isAuto: true }) };
}

function ageLimitFromHours(text: string | undefined): number | undefined {
  if (!text) return undefined;
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text) * HOUR;
  throw new UsageError(`${HOURS_VARIABLE}: "${text}" is not a positive number of hours.`);
}

/** A line for the log about each setting that the environment decides. */
export function describeOverrides(settings: Settings): string[] {
  return [...settings.overrides(), ...hoursOverride(settings)].map(({ name, variable }) => {
    const scope = name === 'max-age' ? ', for all that has no max-age of its own in the policy' : '';
    return `${name} is set by ${variable} in the environment${scope}`;
  });
}

/** The age limit's second variable, when that is the one in force. */
function hoursOverride(settings: Settings): Override[] {
  const { flag, env } = settings.layers('max-age');
  const inForce = flag === undefined && env === undefined && settings.env[HOURS_VARIABLE]?.trim();
  return inForce ? [{ name: 'max-age', variable: HOURS_VARIABLE }] : [];
}
