// What a file that parses is held to, beside its past.
import { hasError, type Problem } from '../../findings/problem.js';
import type { RecordRules } from '../../policy/record-rules.js';
import type { Profile } from '../../profile/profile.js';
import type { Earlier } from '../../series/earlier.js';
import type { Verdict } from '../../series/eras.js';
import type { Check } from './baseline/check.js';
import { isBaselineOn } from './baseline/checks/index.js';
import { judgeAgainstBaseline } from './baseline/index.js';
import { deliveryJudge } from './deliveries/index.js';
import { allowingForLastPage } from './last-page.js';
import { judgeNeverData } from './never-data.js';
import { judgeSameAsOthers } from './same-as-others.js';
import { judgeSnapshotDates } from './snapshot-missing.js';

/** Gives a verdict in place of the one so far, or nothing to let that stand. */
export type Judge = (
  soFar: Verdict,
  file: string,
  profile: Profile,
  earlier: Earlier,
  now: number,
) => Verdict | undefined;

const neverData: Judge = (_, file, profile, earlier, now) => judgeNeverData(file, profile, earlier, now);

const lastPage: Judge = (soFar, _, profile, earlier) =>
  withProblems(soFar, allowingForLastPage(soFar.problems, profile, earlier));

const sameAsOthers: Judge = (soFar, file, profile, earlier, now) => {
  const copied = hasError(soFar.problems) ? undefined : judgeSameAsOthers(file, profile, earlier, now);
  return copied && { ...copied, until: Math.min(soFar.until, copied.until) };
};

const snapshotDates: Judge = (soFar, file, _, earlier) => withMore(soFar, judgeSnapshotDates(file, earlier));

/** The judges that some rules ask for, in the order in which they have their say. */
export function judgesFor(rules: RecordRules, checks: Check[]): Judge[] {
  const judgeDeliveries = deliveryJudge(rules);
  const baseline: Judge = ({ problems }, file, profile, earlier, now) =>
    problems.length === 0 ? judgeAgainstBaseline(file, profile, earlier, checks, now) : undefined;
  const deliveries: Judge = (soFar, file, profile, earlier) =>
    soFar.problems.length === 0 && !earlier.isWaiting()
      ? withMore(soFar, judgeDeliveries(file, profile, earlier))
      : undefined;

  return [
    checks.some(({ kind }) => kind === 'structure/shape-lost') && neverData,
    baseline,
    rules.maxShrink === undefined && lastPage,
    isBaselineOn(rules, 'integrity/repeated') && sameAsOthers,
    deliveries,
    isBaselineOn(rules, 'input/date-missing') && snapshotDates,
  ].filter((judge) => judge !== false);
}

function withProblems(soFar: Verdict, problems: Problem[]): Verdict {
  return problems === soFar.problems ? soFar : { ...soFar, problems };
}

function withMore(soFar: Verdict, more: Problem[]): Verdict {
  return more.length === 0 ? soFar : withProblems(soFar, [...soFar.problems, ...more]);
}
