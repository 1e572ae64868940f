import type { Profile } from '../profile/profile.js';
import type { Past } from './past.js';
import type { Version } from './version.js';

/**
 * The versions before one version, newest first, read only as far as they are asked for. Before the first version of a
 * dated file come the first versions of the earlier files in its family.
 */
export class Earlier {
  private readonly known: Version[] = [];
  private readonly rest: Iterator<Version>;

  constructor(
    readonly present: Version,
    private readonly past: Past,
  ) {
    this.rest = versionsBefore(present, past);
  }

  get time(): number {
    return this.present.commit.time;
  }

  get isWaiting(): boolean {
    return this.past.isWaiting;
  }

  profileOf(version: Version): Profile | undefined {
    return this.past.profileOf(version);
  }

  /** 0 is the previous version, and -1 the present one. */
  at(index: number): Version | undefined {
    while (this.known.length <= index) {
      const next = this.rest.next();
      if (next.done) break;
      this.known.push(next.value);
    }
    return index < 0 ? this.present : this.known[index];
  }

  /** The first that passes a test, or else the oldest. */
  indexWhere(test: (version: Version, index: number) => boolean): number {
    for (let index = 0; ; index++) {
      const version = this.at(index);
      if (!version) return Math.max(0, index - 1);
      if (test(version, index)) return index;
    }
  }
}

function* versionsBefore(present: Version, past: Past): Generator<Version> {
  let oldest = present;
  let hasPassed = false;
  if (!startsInFamily(present)) {
    for (const version of past.versionsOf(present.series, present.step.index)) {
      if (hasPassed) yield (oldest = version);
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
