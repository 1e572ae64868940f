import type { Profile } from '../profile/profile.js';
import { range } from '../util/collections.js';
import { firstIndexFrom, LazyList } from '../util/lazy-list.js';
import type { Past } from './past.js';
import { selection, type Versions } from './selection.js';
import type { Content, Version } from './version.js';

const unskipped = selection(({ isSkipped }) => !isSkipped);

/**
 * The versions before one version, newest first, read only as far as they are asked for. Before the first version of a
 * dated file come the first versions of the earlier files in its family.
 */
export class Earlier {
  private readonly versions: Versions;

  /** @param asOf The step at which it is judged. Later acceptances do not count. */
  constructor(
    readonly present: Version,
    private readonly past: Past,
    private readonly asOf: number,
  ) {
    this.versions = present.family ? new LazyList(versionsBefore(present, past)) : ownVersionsBefore(present, past);
  }

  get time(): number {
    return this.present.commit.time;
  }

  isWaiting(): boolean {
    return this.past.isWaiting;
  }

  profileOf(version: Content, later?: Profile): Profile | undefined {
    return this.past.profileOf(version, later);
  }

  /** 0 is the previous version, and -1 the present one. */
  at(index: number): Version | undefined {
    return index < 0 ? this.present : this.versions.at(index);
  }

  /** The first that passes a test which all older ones pass too, or else the oldest. */
  indexWhere(test: (version: Version, index: number) => boolean): number {
    const known = this.versions.knownLength;
    // Past what is known it goes one by one, so as to ask for no more history than it needs.
    let index = firstIndexFrom(0, (other) => other >= known || test(this.at(other) as Version, other));
    for (let version; (version = this.at(index)); index++) if (test(version, index)) return index;
    return Math.max(0, index - 1);
  }

  /** Of a version that `at` has given. */
  indexOf(version: Version): number {
    let index = this.indexWhere(({ step }) => step.index >= version.step.index);
    while (this.at(index) !== version && this.at(index + 1)) index++;
    return index;
  }

  /** The newest that was written by then, or else the oldest. */
  inForceAt(time: number): number {
    return this.indexWhere(({ commit }) => commit.time <= time);
  }

  /**
   * The newest whose profile passes a test, in a series where the failures come in one run. It strides back and then
   * halves, so that a long run costs few reads. One past the oldest if none passes, and undefined while it waits.
   */
  firstWhere(test: (profile: Profile) => boolean): number | undefined {
    const passes = (index: number) => {
      const version = this.at(index);
      const profile = version && !this.isWaiting() ? this.profileOf(version) : undefined;
      return !profile || profile.absence !== undefined || test(profile);
    };
    const index = firstIndexFrom(0, passes);
    return this.isWaiting() ? undefined : index;
  }

  /**
   * An acceptance covers the version at its commit, and the next one.
   * @param isAhead Whether one that came before the version counts.
   */
  isAccepted(index: number, isAhead = true): boolean {
    const [newer, version, older] = [index < 0 ? undefined : this.at(index - 1), this.at(index), this.at(index + 1)];
    return this.past.acceptances.some(({ step, matches }) => {
      if (!version || step.index < this.asOf || (newer && step.index <= newer.step.index)) return false;
      if (step.index <= version.step.index) return matches(version.path) || matches(this.present.path);
      return isAhead && step.index <= (older?.step.index ?? 0) && (matches(version.path) || matches(older?.path ?? ''));
    });
  }

  /** Whether an acceptance covers any version that is newer than that one, the present one included. */
  isAcceptedAfter(index: number): boolean {
    return range(-1, index + 1).some((newer) => this.isAccepted(newer));
  }

  /** Up to an index. */
  acceptedIndexes(last: number): number[] {
    if (this.past.acceptances.length === 0) return [];
    return range(0, last + 1).filter((index) => this.isAccepted(index));
  }
}

/** The same as `versionsBefore` for a file of no family, without a walk through the versions between. */
function ownVersionsBefore(present: Version, past: Past): Versions {
  const { at, knownLength } = unskipped(past, present.series, present.step.index);
  // A merge may bring several versions in one step.
  let start = 0;
  while (!present.isSkipped && start < knownLength && at(start++) !== present);
  return { knownLength: knownLength - start, at: (index) => at(start + index) };
}

function* versionsBefore(present: Version, past: Past): Generator<Version> {
  let oldest = present;
  let hasPassed = false;
  if (!startsInFamily(present)) {
    const { series, step } = present;
    for (const version of past.versionsOf(series, step.index)) {
      if (hasPassed && !version.isSkipped) yield (oldest = version);
      hasPassed ||= version === present;
      if (startsInFamily(oldest)) break;
    }
  }

  while (startsInFamily(oldest)) {
    const { follows, step } = oldest;
    let first: Version | undefined;
    for (first of past.versionsOf(follows.series, step.index + 1)) if (first.replaces.length === 0) break;
    if (!first || first.replaces.length > 0) return;
    yield (oldest = first);
  }
}

function startsInFamily(version: Version): version is Version & Required<Pick<Version, 'follows'>> {
  return version.follows?.isFamily === true;
}
