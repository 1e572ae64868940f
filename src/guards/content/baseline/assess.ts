import type { Profile } from '../../../profile/profile.js';
import { DAY } from '../../../util/time.js';
import { onlyWarns, type Check, type Deviation } from './check.js';
import { recordsIn, Comparison } from './comparison.js';
import { Habits } from './habits.js';

export const SETTLING_TIME = 14 * DAY;
export const SETTLING_DELIVERIES = 3;

export interface Sample {
  time: number;
  profile: Profile;
  isAccepted?: boolean;
  /** Whether its acceptance came before it, and was meant for a change that had already landed. */
  isAcceptanceSpent?: () => boolean;
  /** Whether the records that it lacks went to other files. */
  isRollover?: (fall: Deviation) => boolean;
}

export interface Assessment<S> {
  /** What is wrong with the newest version, and since when. */
  fault?: { deviations: Deviation[]; lastGood: S; firstBad: S; since: number };
  /** The latest change that became the new normal. */
  settled?: { deviations: Deviation[]; at: number };
  good: S[];
}

/** A run of versions that deviate alike. */
interface Run<S> {
  firstBad: S;
  samples: S[];
  deviations: Deviation[];
}

/**
 * Goes through a series, oldest first, and holds each version to the good ones before it.
 * @param keys Of the fields, only these are looked at.
 */
export function assess<S extends Sample>(
  check: Check,
  samples: readonly S[],
  keys?: ReadonlySet<string>,
): Assessment<S> {
  const judge = ({ profile }: S, baseline: S[], only = keys) =>
    baseline.length > 0
      ? check.judge(
          new Comparison(
            profile,
            baseline.map((good) => good.profile),
            { keys: only },
          ),
        )
      : [];
  const habits = new Habits(onlyWarns(check));
  const earlier: S[][] = [];
  let good: S[] = [];
  let baseline: S[] = [];
  let run: Run<S> | undefined;
  let settled: Assessment<S>['settled'];

  function startAnew(from: S[]): void {
    earlier.push(baseline);
    baseline = [...from];
    good.push(...from);
    run = undefined;
  }

  for (const sample of samples) {
    const all = judge(sample, baseline);
    const deviations = check.despite?.includes('habit')
      ? all
      : habits.unusual(sample.time, all, (only) => judge(sample, baseline, only));
    const count = recordsIn(sample.profile);
    if (all.length === 0) {
      if (run) habits.noteEnd(run.firstBad.time, run.deviations, count);
      run = undefined;
      // A series may begin with replies, which only the first real version shows up.
      const wereReplies =
        check.despite?.includes('acceptance') && baseline.every((old) => judge(old, [sample]).length > 0);
      if (wereReplies) [baseline, good] = [[], []];
      baseline.push(sample);
      good.push(sample);
    } else if (isExcused(sample, check)) {
      startAnew([sample]);
      earlier.push([sample]);
    } else if (
      !check.despite &&
      (habits.isFreshStart(sample.time, all) || all.every((one) => sample.isRollover?.(one)))
    ) {
      baseline = [sample];
      good.push(sample);
      run = undefined;
    } else if (run && check.isErratic?.((run.samples.at(-1) as S).profile, sample.profile)) {
      startAnew([...run.samples, sample]);
    } else if (deviations.length === 0) {
      run = undefined;
    } else {
      const former = earlier.findLast((old) => judge(sample, old).length === 0);
      if (former) {
        startAnew([sample]);
        baseline = [...former, sample];
        continue;
      }
      // A second fault on top of the first has its own time to run.
      const alike = run && (check.neverSettles ?? judge(sample, run.samples).length === 0) ? run.samples : [];
      alike.push(sample);
      run = { firstBad: run?.firstBad ?? sample, samples: alike, deviations };
      const { time } = alike[0] as S;
      if (!check.neverSettles && sample.time - time >= SETTLING_TIME && alike.length > SETTLING_DELIVERIES) {
        settled = { deviations, at: sample.time };
        const hasRegrown = habits.noteSettling(
          time,
          alike.map(({ profile }) => recordsIn(profile)),
          deviations,
        );
        startAnew(alike);
        if (hasRegrown) earlier.pop();
      }
    }
  }

  const lastGood = baseline.at(-1);
  const since = run?.samples[0]?.time ?? 0;
  return {
    good,
    settled,
    fault: run && lastGood && { deviations: run.deviations, firstBad: run.firstBad, lastGood, since },
  };
}

/** Who accepts a renamed column has not said that the next delivery may hold no data. */
function isExcused({ isAccepted = false, isAcceptanceSpent }: Sample, { despite, neverSettles }: Check): boolean {
  if (despite) return isAccepted && !despite.includes('acceptance');
  return isAccepted && !(neverSettles && isAcceptanceSpent?.());
}
