import type { KnownKind } from '../../../findings/kinds/index.js';
import type { ListProfile } from '../../../profile/contents.js';
import type { Profile } from '../../../profile/profile.js';
import type { Earlier } from '../../../series/earlier.js';
import type { Version } from '../../../series/version.js';
import { memoised } from '../../../util/once.js';
import { Comparison, listAt, recordsIn, type PairedList } from '../baseline/comparison.js';
import { anchorOf, isUsable } from '../baseline/screen.js';

/** Something that a file's last deliveries show, and that no one version does. It only warns. */
export interface DeliveryCheck {
  kind: KnownKind;
  /** The message follows the file's name. */
  judge: (deliveries: Deliveries) => { message: string; lastGood: number } | undefined;
}

/** What each version of a file added to the one before it. As for `earlier`, the present version's index is -1. */
export class Deliveries {
  constructor(
    readonly now: Profile,
    readonly earlier: Earlier,
  ) {}

  /** The index of the older version that the quick look has read. */
  get anchor(): number {
    return anchorOf(this.earlier);
  }

  /** Nothing for an estimate, or a version that does not parse. */
  profileAt(index: number): Profile | undefined {
    const version = this.earlier.at(index);
    const profile = index < 0 ? this.now : version && this.earlier.profileOf(version, this.now);
    return profile && isUsable(profile) && !profile.isEstimate ? profile : undefined;
  }

  listAt(index: number, path: string): ListProfile | undefined {
    const profile = this.profileAt(index);
    return profile && listAt(profile, path);
  }

  /** A dated file starts anew, so it adds nothing to the one before it. */
  areOfOneFile(newer: number, older: number): boolean {
    return this.earlier.at(newer)?.series === this.earlier.at(older)?.series;
  }

  /** The file's longest list, if that version added records to it and kept the old ones. */
  readonly grownAt = memoised((index: number): PairedList | undefined => {
    if (!this.areOfOneFile(index, index + 1)) return undefined;
    const [after, before] = [this.profileAt(index), this.profileAt(index + 1)];
    if (!after || !before || recordsIn(after) <= recordsIn(before)) return undefined;
    return new Comparison(after, [before]).lists.find(({ isMain, added }) => isMain && added > 0);
  });

  readonly addedBy = (index: number): number => this.grownAt(index)?.added ?? 0;

  /** How long before the present version that one was written. */
  ageOf(index: number): number {
    return this.earlier.time - (this.earlier.at(index) as Version).commit.time;
  }
}
