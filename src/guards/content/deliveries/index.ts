import { problem, type Problem } from '../../../findings/problem.js';
import type { RecordRules } from '../../../policy/record-rules.js';
import type { Profile } from '../../../profile/profile.js';
import { familyGlob } from '../../../series/dated.js';
import type { Earlier } from '../../../series/earlier.js';
import { markOf, type Version } from '../../../series/version.js';
import { filterMap } from '../../../util/collections.js';
import { isBaselineOn } from '../baseline/checks/index.js';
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
      if (!found || earlier.isAcceptedAfter(found.lastGood)) return undefined;
      const [lastGood, firstBad] = [found.lastGood, found.lastGood - 1].map((at) => markOf(earlier.at(at) as Version));
      return problem(kind, `${file} ${found.message}`, {
        file,
        line: 1,
        severity: 'warning',
        history: { lastGood, firstBad },
        accept: familyGlob(earlier.present),
      });
    });
  };
}
