import { range } from '../../../util/collections.js';
import { formatNumber } from '../../../util/text.js';
import { recordsIn, spread } from '../baseline/comparison.js';
import type { DeliveryCheck } from './deliveries.js';

const FEWEST_ADDED = 10;
const STEADY = { deliveries: 14, spread: 1.25 };
/** After this many, it is the new pace. */
const MOST_SHORT = 14;
const AT_FIRST = 3;

/** A table that always grew by about as many records, and now by under half. */
export const short: DeliveryCheck = {
  kind: 'integrity/shrunk',

  judge(deliveries, anchor) {
    const { addedBy } = deliveries;
    const added = addedBy(-1);
    const [now, older] = [deliveries.profileAt(-1), deliveries.profileAt(anchor)];
    if (!now || !older || (recordsIn(now) - recordsIn(older)) / (anchor + 1) <= added * STEADY.spread) return undefined;
    // A run that is started by hand soon after the last has little to add.
    if (deliveries.ageOf(0) * 2 < deliveries.ageOf(anchor) / (anchor + 1)) return undefined;

    let lastGood = 0;
    while (lastGood < MOST_SHORT && addedBy(lastGood) > 0 && addedBy(lastGood) <= added * 2) lastGood++;
    const isSteady = (count: number) => {
      const usual = range(lastGood, count).map(addedBy);
      const least = Math.min(...usual);
      return least >= FEWEST_ADDED && least > added * 2 && Math.max(...usual) <= least * STEADY.spread;
    };
    if (!isSteady(AT_FIRST) || !isSteady(STEADY.deliveries)) return undefined;
    const usual = spread(range(lastGood, STEADY.deliveries).map(addedBy));
    return { message: `gained ${usual} records with each delivery, and now ${formatNumber(added)}`, lastGood };
  },
};
