import { isDeepStrictEqual } from 'node:util';
import type { ListProfile } from '../../../profile/contents.js';
import { counted } from '../../../util/text.js';
import { formatDuration } from '../../../util/time.js';
import { listsOf, whereIs } from '../baseline/comparison.js';
import type { DeliveryCheck } from './deliveries.js';
import { standstillOf } from './standstill.js';

const FEWEST_RECORDS = 5;
/** Many lists change in bursts, and rest for days between them. */
const EVERY_DAY = { turns: 21, rests: 1 };

/** One list of a file has frozen, while another source, a counter or a log of runs keeps the file's content changing. */
export const frozenList: DeliveryCheck = {
  kind: 'integrity/constant',

  judge(deliveries) {
    const lists = listsOf(deliveries.now);
    const previous = lists.length > 1 ? deliveries.profileAt(0) : undefined;
    // Where nothing but times has changed, the content clock has the case.
    if (!previous || previous.contents?.digest.rest === deliveries.now.contents?.digest.rest) return undefined;

    for (const list of lists.filter(({ count }) => count >= FEWEST_RECORDS)) {
      const at = (index: number) => deliveries.listAt(index, list.path);
      const isSameSince = (index: number) => areSame(list, at(index));
      // One that is as it was weeks ago is taken for a list that seldom changes, which spares healthy files all reading.
      if (!isSameSince(0) || isSameSince(deliveries.anchor)) continue;
      const differs = (newer: number, older: number) => {
        const [one, other] = [at(newer), at(older)];
        return one !== undefined && other !== undefined && !areSame(one, other);
      };
      const lastGood = standstillOf({ isSameSince, differs, usually: EVERY_DAY }, deliveries);
      if (lastGood === undefined) continue;
      const where = whereIs(list.path);
      const time = formatDuration(deliveries.ageOf(lastGood));
      return {
        message: `still changes, but has had the same ${counted(list.count, 'record')}${where} for ${time}`,
        lastGood,
      };
    }
    return undefined;
  },
};

/** A sample leaves out most records of a long list, and the sums of its fields do not. */
function areSame(list: ListProfile, other?: ListProfile): boolean {
  return list.count === other?.count && isDeepStrictEqual([list.sample, list.fields], [other.sample, other.fields]);
}
