import type { Profile } from '../../../../profile/profile.js';
import type { Check } from '../check.js';
import { mainList } from '../comparison.js';

const LONGEST_STATUS = 16;

/** A server's error in a text or a page, where no count shows it. It can be accepted, since some pages are about errors. */
export const errorMessage: Check = {
  kind: 'structure/shape-lost',
  neverSettles: true,
  needsOneVersion: true,
  isFinal: true,

  judge: ({ now, last }) =>
    now.isErrorMessage && hasNoKeys(now) && !last.isErrorMessage && !isStatus(last)
      ? [{ key: '', message: 'holds an error message in place of its data' }]
      : [],
};

/** A monitor writes `200 OK` or `up`, and an outage is its data. */
function isStatus(profile: Profile): boolean {
  return profile.size <= LONGEST_STATUS && mainList(profile)?.fields[0]?.types.text === 1;
}

/** Elsewhere the keys tell a reply from a record of one, which a monitor may well keep. */
function hasNoKeys({ outline }: Profile): boolean {
  return outline === 'lines' || outline === 'page';
}
