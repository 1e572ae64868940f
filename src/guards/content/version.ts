import type { RecordRules } from '../../policy/record-rules.js';
import type { Profile } from '../../profile/profile.js';
import { Earlier } from '../../series/earlier.js';
import { NO_VERDICT, type Verdict } from '../../series/eras.js';
import type { Past } from '../../series/past.js';
import { markOf, type Version, type Series } from '../../series/version.js';
import { DAY } from '../../util/time.js';
import { checksFor } from './baseline/checks/index.js';
import { notCompared } from './baseline/index.js';
import { isUsable, LONGEST_MEMORY, LONGEST_NOTICED, mayHoldNoData } from './baseline/screen.js';
import { judgesFor } from './judges.js';
import { isMeantForErrors } from './never-data.js';
import { isPageAsText, judgePage } from './page.js';
import { judgeRagged } from './ragged.js';

/** Where history ends longer ago than this, what is not compared was at least there for earlier runs to check. */
const RECENTLY = 2 * DAY;

/** A file as it stood at one step. */
export interface FileAt {
  /** Its name in reports. */
  file: string;
  series: Series;
  profile: Profile;
  asOf: number;
}

/** Gives the function that says all that is wrong with one file, by itself and against its past. */
export function fileJudge(rules: RecordRules, past: Past): (file: FileAt, now: number) => Verdict {
  const checks = checksFor(rules);
  const judges = judgesFor(rules, checks);

  return ({ file, series, profile, asOf }, now) => {
    const plain: Verdict = { problems: profile.problems, until: Infinity };
    if (profile.absence) return plain;
    if (!isUsable(profile)) return judgeBroken(profile, series, past, asOf, now);
    const own = profile.ragged ? judgeBroken(profile, series, past, asOf, now) : plain;
    if (checks.length === 0 || own.problems.some(({ kind }) => kind === 'parse/csv')) return own;

    // What has not changed for this long has nothing left to be blamed for.
    const memory =
      rules.maxShrink === undefined ? (mayHoldNoData(profile) ? LONGEST_MEMORY : LONGEST_NOTICED) : Infinity;
    const [present] = past.versionsOf(series, asOf, now - memory);
    if (!present || isSuperseded(present, asOf)) return own;
    if (present.isUndated) {
      const severity = now - present.commit.time <= RECENTLY ? 'error' : 'warning';
      return { ...own, problems: [...own.problems, { ...notCompared(past.failure ?? ''), severity }] };
    }

    const earlier = new Earlier(present, past, asOf);
    const judged =
      profile.isErrorMessage && isMeantForErrors(file, profile) ? { ...profile, isErrorMessage: false } : profile;
    let verdict = NO_VERDICT;
    for (const judge of judges) verdict = judge(verdict, file, judged, earlier, now) ?? verdict;
    return {
      problems: [...own.problems, ...verdict.problems],
      until: Math.min(verdict.until, present.step.landedAt + memory),
    };
  };
}

/** Once the next snapshot has come, it is the one that counts. */
function isSuperseded({ series, step }: Version, asOf: number): boolean {
  return series.followedAt !== undefined && series.followedAt >= asOf && series.followedAt < step.index;
}

/** A file that does not parse needs no past to be found out, only to say since when. */
function judgeBroken(profile: Profile, series: Series, past: Past, asOf: number, now: number): Verdict {
  const byHabit = profile.ragged ? judgeRagged : isPageAsText(profile) ? judgePage : undefined;
  const [present] = past.versionsOf(series, asOf, byHabit ? undefined : now - LONGEST_MEMORY);
  if (!present) return { problems: profile.problems, until: Infinity };
  const earlier = new Earlier(present, past, asOf);
  const { problems, until } = byHabit?.(profile, earlier, now) ?? { ...profile, until: Infinity };
  if (isUsable({ ...profile, problems, ragged: undefined }) || present.isUndated) return { problems, until };

  const index = earlier.firstWhere((before) => isUsable(before) && !(profile.ragged && before.ragged));
  const [firstBad, lastGood] = index === undefined ? [] : [earlier.at(index - 1), earlier.at(index)];
  const history = firstBad && { firstBad: markOf(firstBad), lastGood: lastGood && markOf(lastGood) };
  return { problems: problems.map((found) => ({ ...found, history })), until };
}
