import type { Problem } from '../../../findings/problem.js';
import type { RecordRules } from '../../../policy/record-rules.js';
import type { Profile } from '../../../profile/profile.js';
import type { Earlier } from '../../../series/earlier.js';
import { filterMap } from '../../../util/collections.js';
import { isBaselineOn } from '../baseline/checks/index.js';
import { problemSince } from '../problem-since.js';
import { Deliveries } from './deliveries.js';
import { frozenList } from './frozen-list.js';
import { sameValues } from './same-values.js';
import { short } from './short.js';

/** Gives the function that judges a file's last deliveries. */
export function deliveryJudge(rules: RecordRules): (file: string, profile: Profile, earlier: Earlier) => Problem[] {
  const checks = [short, sameValues, frozenList].filter(({ kind }) => isBaselineOn(rules, kind));

  return (file, profile, earlier) => {
    if (!earlier.at(1)) return [];
    const deliveries = new Deliveries(profile, earlier);
    return filterMap(checks, ({ kind, judge }) => {
      const found = judge(deliveries);
      return found && problemSince(file, earlier, { ...found, kind, severity: 'warning' });
    });
  };
}
