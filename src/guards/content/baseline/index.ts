import { problem, type Place, type Problem } from '../../../findings/problem.js';
import { historyProblem } from '../../../git/unavailable.js';
import type { Profile } from '../../../profile/profile.js';
import { dateOf, familyGlob } from '../../../series/dated.js';
import type { Earlier } from '../../../series/earlier.js';
import type { Verdict } from '../../../series/eras.js';
import { markOf, type Version } from '../../../series/version.js';
import { memoised } from '../../../util/once.js';
import { formatDay } from '../../../util/time.js';
import { SETTLING_TIME, type Assessment } from './assess.js';
import { onlyWarns, type Check, type Deviation } from './check.js';
import { Comparison, recordsIn } from './comparison.js';
import { isUsable, LONGEST_NOTICED, LONGEST_UNSETTLED, LOOKBACK, screen, type Suspicion } from './screen.js';
import { assessWindow, type Indexed } from './window.js';

const FEWEST_GOOD = 5;
const FEWEST_TO_INHERIT = 10;
const MOST_DEVIATIONS = 3;

const NO_VERDICT: Verdict = { problems: [], until: Infinity };

/** The longer look is asked again after each round of reading. The quick look need not be. */
const suspicions = new WeakMap<Version, Suspicion>();

/** Those that still count for an old version, and those that have something to say of a file with hardly any past. */
const subsetsOf = memoised(
  (checks: Check[]) => ({
    lasting: checks.filter(({ neverSettles }) => neverSettles),
    stopping: checks.filter((check) => !onlyWarns(check)),
  }),
  new WeakMap(),
);

export function notCompared(cause: string, place?: Place): Problem {
  return historyProblem('Files could not be compared with their earlier versions', cause, place);
}

/** Holds a version that parses to the good ones before it. */
export function judgeAgainstBaseline(
  file: string,
  profile: Profile,
  earlier: Earlier,
  checks: Check[],
  now: number,
): Verdict {
  const isOld = now - earlier.time > LONGEST_NOTICED;
  const { lasting, stopping } = subsetsOf(checks);
  const live = isOld ? lasting : earlier.at(FEWEST_GOOD - 2) ? checks : stopping;
  const known = isOld ? undefined : suspicions.get(earlier.present);
  const suspicion = known ?? (live.length > 0 ? screen(profile, earlier, live) : undefined);
  if (!isOld && suspicion?.checks.size) suspicions.set(earlier.present, suspicion);
  const cause = suspicion?.missing?.absence?.details.cause;
  if (typeof cause === 'string')
    return {
      problems: [{ ...notCompared(cause), severity: suspicion?.missing?.absence?.severity ?? 'error' }],
      until: Infinity,
    };
  if (suspicion?.missing && checks.some(({ despite, kind }) => despite && kind === 'integrity/shrunk')) {
    const message = `max-shrink was not checked for ${file}: its earlier version is not in git`;
    return { problems: [problem('input/unchecked', message, { file, line: 1 })], until: Infinity };
  }
  const assessed = suspicion?.checks.size ? assessWindow(profile, earlier, live, suspicion) : undefined;

  const verdicts = [...(assessed ?? [])].map(([check, assessment]) =>
    verdictOf({ file, path: earlier.present.path }, check, assessment, now),
  );
  const problems = verdicts.flatMap((verdict) => verdict.problems).filter(isFirstOfItsKind);
  const errors = problems.filter(({ severity }) => severity === 'error');
  return {
    // What only warns beside a stop mostly follows from it.
    problems: errors.length > 0 ? errors : problems,
    until: Math.min(...verdicts.map(({ until }) => until)),
  };
}

/** Holds a version to a single one that is known to be good, such as the current generation's. */
export function judgeAgainstOne(file: string, now: Profile, before: Profile, checks: Check[]): Problem[] {
  if (!isUsable(now) || !isUsable(before)) return [];
  const comparison = new Comparison(now, [before]);
  const found = checks.flatMap((check) => {
    const deviations = check.judge(comparison);
    return deviations.length > 0 ? problemOf(file, check, deviations) : [];
  });
  return found.filter(isFirstOfItsKind);
}

function problemOf(file: string, { kind }: Check, deviations: Deviation[], extra: Partial<Problem> = {}): Problem {
  const counts = deviations.find((deviation) => deviation.counts)?.counts;
  const details = counts && { observed_counts: { records: counts.now }, declared_counts: { records: counts.before } };
  return problem(kind, describe(file, deviations), { file, line: 1, details, ...extra });
}

function verdictOf(
  { file, path }: { file: string; path: string },
  check: Check,
  { fault, settled, good }: Assessment<Indexed>,
  now: number,
): Verdict {
  const place = { file, line: 1 };
  // The first file of a family was often written whole, and the next month's or year's starts small.
  const isAboutSize = check.kind === 'integrity/shrunk';
  const mayStartSmall = isAboutSize && (dateOf(path)?.period ?? 'day') !== 'day';
  const until = fault && !check.neverSettles ? fault.since + LONGEST_UNSETTLED : Infinity;
  if (!fault || now > until) {
    const latest = fault ? { deviations: fault.deviations, at: until } : settled;
    if (!latest || (mayStartSmall && !fault) || now - latest.at > LOOKBACK - SETTLING_TIME) return NO_VERDICT;
    const message = `${describe(file, latest.deviations)}. That has stood long enough to count as normal since ${formatDay(latest.at)}`;
    const remedy =
      'Nothing, if the change was meant. Otherwise mend the producer: going back to the old state always passes.';
    return { problems: [problem(check.kind, message, { ...place, severity: 'notice', remedy })], until: Infinity };
  }

  const { deviations, lastGood, firstBad } = fault;
  const { follows } = firstBad.version;
  const inherited = follows?.isFamily ? follows.series.versions.length : 0;
  // The next file of a family has the fields of the last one, if not its size.
  const isAboutFields = !check.isFinal && !isAboutSize && !onlyWarns(check);
  const known = good.length + (isAboutFields && recordsIn(lastGood.profile) >= FEWEST_TO_INHERIT ? inherited : 0);
  const isYoung = !check.needsOneVersion && known < FEWEST_GOOD;
  // What only warns anyway needs a past to be worth saying.
  if (isYoung && onlyWarns(check)) return NO_VERDICT;
  if (isYoung && follows && (mayStartSmall || (isAboutSize && inherited > 1))) return NO_VERDICT;
  if (check.kind === 'integrity/grown' && isFilling(lastGood.version, firstBad.version)) return NO_VERDICT;
  const note = isYoung
    ? `. It has only ${good.length} good ${good.length === 1 ? 'version' : 'versions'}, so this does not stop the line`
    : '';
  const found = problemOf(file, check, deviations, {
    severity: isYoung || deviations.every(({ isDoubtful }) => isDoubtful) ? 'warning' : undefined,
    history: { lastGood: markOf(lastGood.version), firstBad: markOf(firstBad.version) },
    // Tomorrow's snapshot has another name, so it is the family that is accepted.
    accept: check.despite?.includes('acceptance') ? undefined : familyGlob(path),
  });
  return { problems: [{ ...found, message: found.message + note }], until };
}

/** Whether a dated file has just begun, and is being added to as the one before it was. */
function isFilling({ follows, series }: Version, next: Version): boolean {
  return series === next.series && follows?.isFamily === true && follows.series.versions.length > 1;
}

function describe(file: string, deviations: Deviation[]): string {
  const sure = deviations.toSorted((a, b) => Number(a.isDoubtful ?? false) - Number(b.isDoubtful ?? false));
  const shown = sure.slice(0, MOST_DEVIATIONS).map(({ message }) => message);
  const more = deviations.length - shown.length;
  return `${file} ${shown.join('. It also ')}${more > 0 ? `. There ${more === 1 ? 'is' : 'are'} ${more} more like this` : ''}`;
}

/** max-shrink and the baseline may both find the same fall. */
function isFirstOfItsKind(found: Problem, index: number, all: Problem[]): boolean {
  return !all.slice(0, index).some(({ kind, severity }) => kind === found.kind && severity !== 'notice');
}
