// The longer look, once something seems wrong: which earlier versions to read, and what they show.
import type { Profile } from '../../../profile/profile.js';
import type { Earlier } from '../../../series/earlier.js';
import type { Version } from '../../../series/version.js';
import { range } from '../../../util/collections.js';
import { once } from '../../../util/once.js';
import { DAY } from '../../../util/time.js';
import { rolloverTest } from '../rollover.js';
import { assess, type Assessment, type Sample } from './assess.js';
import { onlyWarns, type Check } from './check.js';
import { Comparison, RECENT } from './comparison.js';
import { BEATS, TURNS } from './habits.js';
import { isUsable, type Suspicion } from './screen.js';

const DAYS_READ = 100;
/** Past this many bytes, only the versions that the verdict cannot do without are read. */
const BUDGET = 128 * 2 ** 20;
const FEWEST_BEFORE_FAULT = 6;
const [FEW, SOME] = [4, 10];
const MOST_HALVINGS = 200;

export interface Indexed extends Sample {
  /** Its place among the earlier versions. The present one is -1. */
  index: number;
  version: Version;
}

interface Look {
  now: Profile;
  earlier: Earlier;
  suspicion: Suspicion;
}

/** Most of what would only warn is chance or drift, as a few more versions show. The cheapest come first. */
const EXPLANATIONS: ((index: number, look: Look) => boolean)[] = [
  (index, look) => fitsRun(index, FEW, look),
  (index, look) => fitsRun(index, SOME, look) || (!look.earlier.isWaiting() && hasDrifted(index, look)),
];

/** Each check's assessment, in order. Undefined while something that it needs has not been read. */
export function assessWindow(
  now: Profile,
  earlier: Earlier,
  checks: Check[],
  suspicion: Suspicion,
): Map<Check, Assessment<Indexed>> | undefined {
  const room = Math.floor(
    BUDGET / Math.max(now.size, ...suspicion.unlike.map((one) => earlier.profileOf(one)?.size ?? 0)),
  );
  const unlikeAt = suspicion.unlike.map((version) => earlier.indexOf(version));
  if ([...suspicion.checks.keys()].every(onlyWarns)) {
    let unexplained = unlikeAt;
    for (const explains of EXPLANATIONS) {
      unexplained = unexplained.filter((index) => !explains(index, { now, earlier, suspicion }));
      if (earlier.isWaiting()) return undefined;
      if (unexplained.length === 0) return new Map();
    }
  }

  const indexes = new Set(firstPicks(earlier, unlikeAt, room));
  for (let turn = 0; ; turn++) {
    const samples = earlier.isWaiting() ? undefined : samplesAt(indexes, now, earlier);
    if (!samples) return undefined;
    const assessed = assessAll(checks, suspicion, withSpentAcceptances(samples, checks, earlier));

    // Between two versions that lie far apart, a slow drift looks like a fall. Halving finds the commit, if there is one.
    const known = indexes.size;
    for (const { fault } of assessed.values()) {
      if (!fault || turn > MOST_HALVINGS) continue;
      const { index } = fault.firstBad;
      const next = Math.min(...[...indexes].filter((other) => other > index));
      const run = Math.max(FEWEST_BEFORE_FAULT, Math.min(RECENT, room / 4));
      const more = next > index + 1 ? [(index + next) >> 1] : range(fault.lastGood.index, run);
      for (const other of more) if (earlier.at(other)) indexes.add(other);
    }
    if (indexes.size === known) return earlier.isWaiting() ? undefined : assessed;
  }
}

/** Whether the present version fits a run of versions that goes back from an index. */
function fitsRun(index: number, length: number, look: Look): boolean {
  const profiles = profilesAt(range(index, length), look);
  return profiles.length > 1 && isUsual(profiles, profiles.length - 1, look);
}

/** Whether the data came from that run to where it is in small steps, as a counter does. */
function hasDrifted(index: number, look: Look): boolean {
  if (index === 0) return false;
  const between = range(0, Math.ceil(Math.log2(index))).map((power) => index - 2 ** power);
  const steps = profilesAt([...between, 0], look).length;
  const profiles = profilesAt([...range(index, FEW), ...between, 0], look);
  return profiles.length > steps && range(profiles.length - steps, steps).every((at) => isUsual(profiles, at, look));
}

/** Oldest first, and ending with the present one. */
function profilesAt(indexes: number[], { now, earlier }: Look): Profile[] {
  const samples = samplesAt(new Set(indexes.filter((index) => earlier.at(index))), now, earlier);
  return samples?.map(({ profile }) => profile) ?? [];
}

function isUsual(profiles: Profile[], at: number, { suspicion }: Look): boolean {
  return [...suspicion.checks].every(([check, keys]) => {
    const comparison = new Comparison(profiles[at] as Profile, profiles.slice(0, at), { isQuickLook: true, keys });
    return check.judge(comparison).length === 0;
  });
}

function firstPicks(earlier: Earlier, unlikeAt: number[], room: number): number[] {
  const inForceAt = (time: number) => earlier.inForceAt(time);
  const beats = BEATS.flatMap(({ before, tolerance }) =>
    TURNS.map((turns) => inForceAt(before(earlier.time, turns) + tolerance / 2)),
  );
  const days = Array.from({ length: DAYS_READ }, (_, day) => inForceAt(earlier.time - (day + 1) * DAY));
  const needed = [
    ...range(0, FEWEST_BEFORE_FAULT),
    ...unlikeAt,
    ...earlier.acceptedIndexes(Math.max(...days, ...unlikeAt)),
  ];
  const weeks = days.filter((_, day) => day % 7 === 3);
  const useful = [...beats, ...days.slice(0, 14), ...range(0, RECENT), ...weeks, ...days];
  return [...needed, ...[...new Set(useful)].slice(0, Math.max(beats.length, room))].filter((index) =>
    earlier.at(index),
  );
}

/** Oldest first, less those that do not parse or cannot be had. */
function samplesAt(indexes: Set<number>, now: Profile, earlier: Earlier): Indexed[] | undefined {
  const samples = [...indexes, -1]
    .sort((a, b) => b - a)
    .flatMap((index) => {
      const version = earlier.at(index) as Version;
      const profile = index < 0 ? now : earlier.profileOf(version);
      if (!profile || !isUsable(profile)) return [];
      const isRollover = rolloverTest(profile, earlier, index);
      return { index, version, profile, time: version.commit.time, isAccepted: earlier.isAccepted(index), isRollover };
    });
  return earlier.isWaiting() ? undefined : samples;
}

function withSpentAcceptances(samples: Indexed[], checks: Check[], earlier: Earlier): Indexed[] {
  return samples.map((sample, at) => {
    const previous = samples[at - 1];
    if (!previous || !sample.isAccepted || earlier.isAccepted(sample.index, false)) return sample;
    const unaccepted = [...samples.slice(0, at - 1), { ...previous, isAccepted: false }];
    const hadFault = () => checks.some((check) => !onlyWarns(check) && assess(check, unaccepted).fault);
    return { ...sample, isAcceptanceSpent: once(hadFault) };
  });
}

/** The checks that find a file without data run first whatever is suspected, to keep such versions out of the rest. */
function assessAll(checks: Check[], { checks: suspected }: Suspicion, all: Indexed[]): Map<Check, Assessment<Indexed>> {
  const assessed = new Map<Check, Assessment<Indexed>>();
  const present = all.at(-1) as Indexed;
  let samples = all;
  for (const check of checks.filter((one) => one.isFinal ?? suspected.has(one))) {
    const assessment = assess(check, samples, suspected.get(check));
    assessed.set(check, assessment);
    if (!check.isFinal) continue;
    // A version that is empty by habit is no fault, and has nothing for the other checks either.
    if (!assessment.good.includes(present)) break;
    samples = assessment.good;
  }
  return assessed;
}
