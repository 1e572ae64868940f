import { problem, type Place, type Problem } from '../../../findings/problem.js';
import { historyProblem } from '../../../git/unavailable.js';
import type { Profile } from '../../../profile/profile.js';
import { familyGlob } from '../../../series/dated.js';
import type { Earlier } from '../../../series/earlier.js';
import { NO_VERDICT, type Verdict } from '../../../series/eras.js';
import { markOf, type Version } from '../../../series/version.js';
import { memoised } from '../../../util/once.js';
import { counted } from '../../../util/text.js';
import { formatDay } from '../../../util/time.js';
import { SETTLING_TIME, type Assessment } from './assess.js';
import { onlyWarns, type Check, type Deviation } from './check.js';
import { Comparison } from './comparison.js';
import { inheritedVersions, isFilling, mayStartSmall } from './family.js';
import { isUsable, LONGEST_NOTICED, LONGEST_UNSETTLED, LOOKBACK, screen, type Suspicion } from './screen.js';
import { assessWindow, type Indexed } from './window.js';

const FEWEST_GOOD = 5;
const MOST_DEVIATIONS = 3;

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
    verdictOf(file, profile, earlier, check, assessment, now),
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
  file: string,
  profile: Profile,
  earlier: Earlier,
  check: Check,
  { fault, settled, good }: Assessment<Indexed>,
  now: number,
): Verdict {
  const { present } = earlier;
  const place = { file, line: 1 };
  const until = fault && !check.neverSettles ? fault.since + LONGEST_UNSETTLED : Infinity;
  if (!fault || now > until) {
    const latest = fault ? { deviations: fault.deviations, at: until } : settled;
    if (!latest || (!fault && mayStartSmall(check, present)) || now - latest.at > LOOKBACK - SETTLING_TIME)
      return NO_VERDICT;
    const message = `${describe(file, latest.deviations)}. That has stood long enough to count as normal since ${formatDay(latest.at)}`;
    const remedy =
      'Nothing, if the change was meant. Otherwise mend the producer: going back to the old state always passes.';
    return { problems: [problem(check.kind, message, { ...place, severity: 'notice', remedy })], until: Infinity };
  }

  const { deviations, lastGood, firstBad } = fault;
  const isYoung =
    !check.needsOneVersion && good.length + inheritedVersions(check, good, firstBad, profile) < FEWEST_GOOD;
  // What only warns anyway needs a past to be worth saying.
  if (isYoung && onlyWarns(check)) return NO_VERDICT;
  if (isYoung && firstBad.version.follows && mayStartSmall(check, firstBad.version)) return NO_VERDICT;
  if (isFilling(check, lastGood, firstBad)) return NO_VERDICT;
  const canBeAccepted = !check.despite?.includes('acceptance');
  const notes = [];
  if (present.dated && lastGood.version.series !== present.series)
    notes.push('It is compared with the snapshots before it');
  if (isYoung) notes.push(`It has only ${counted(good.length, 'good version')}, so this does not stop the line`);
  if (!canBeAccepted && earlier.isAcceptedAfter(lastGood.index)) notes.push('Stopline-Accept does not cover a reply');
  const found = problemOf(file, check, deviations, {
    severity: isYoung || deviations.every(({ isDoubtful }) => isDoubtful) ? 'warning' : undefined,
    history: { lastGood: markOf(lastGood.version), firstBad: markOf(firstBad.version) },
    // Tomorrow's snapshot has another name, so it is the family that is accepted.
    accept: canBeAccepted ? familyGlob(present) : undefined,
  });
  return { problems: [{ ...found, message: [found.message, ...notes].join('. ') }], until };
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
