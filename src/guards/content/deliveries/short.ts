import { filterMap, range } from '../../../util/collections.js';
import { formatNumber } from '../../../util/text.js';
import { recordsIn, spread } from '../baseline/comparison.js';
import type { Deliveries, DeliveryCheck } from './deliveries.js';

/** How many records the usual deliveries add at least, how far they differ, and by what factor a short one is below them. */
interface Pace {
  fewest: number;
  spread: number;
  factor: number;
}

const PACES: Pace[] = [
  { fewest: 10, spread: 1.25, factor: 2 },
  { fewest: 3, spread: 1, factor: 1.24 },
];
const STEADY_DELIVERIES = 14;
/** After this many, it is the new pace. */
const MOST_SHORT = 14;
const AT_FIRST = 3;
/** A delivery that is nearer than this to the mean is not worth reading more versions for. */
const BELOW_MEAN = 1.2;

/** A table that always grew by about as many records, and now by under half. Or by just as many, and now by a fifth fewer. */
export const short: DeliveryCheck = {
  kind: 'integrity/shrunk',

  judge(deliveries) {
    // The last delivery to a dated file is often split with the next file.
    const added = deliveries.earlier.present.family ? 0 : deliveries.addedBy(-1);
    if (added === 0) return undefined;
    const { now, anchor } = deliveries;
    const older = deliveries.profileAt(anchor);
    if (!older || (recordsIn(now) - recordsIn(older)) / (anchor + 1) <= added * BELOW_MEAN) return undefined;
    // A run that is started by hand soon after the last has little to add.
    if (deliveries.ageOf(0) * 2 < deliveries.ageOf(anchor) / (anchor + 1)) return undefined;
    return filterMap(PACES, (pace) => breakOf(pace, deliveries))[0];
  },
};

function breakOf(pace: Pace, { addedBy }: Deliveries) {
  const added = addedBy(-1);
  let lastGood = 0;
  while (lastGood < MOST_SHORT && addedBy(lastGood) > 0 && addedBy(lastGood) <= added * pace.factor) lastGood++;
  const isSteady = (count: number) => {
    const usual = range(lastGood, count).map(addedBy);
    const least = Math.min(...usual);
    return least >= pace.fewest && least > added * pace.factor && Math.max(...usual) <= least * pace.spread;
  };
  if (!isSteady(AT_FIRST) || !isSteady(STEADY_DELIVERIES)) return undefined;
  const usual = spread(range(lastGood, STEADY_DELIVERIES).map(addedBy));
  return { message: `gained ${usual} records with each delivery, and now ${formatNumber(added)}`, lastGood };
}
