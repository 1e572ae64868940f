import { keptShare } from '../../../../profile/contents.js';
import { filterMap } from '../../../../util/collections.js';
import { formatShare } from '../../../../util/text.js';
import type { Check } from '../check.js';
import { RECENT } from '../comparison.js';

const FEWEST_RECORDS = 20;
const LEAST_SHARE = 0.1;

export const rewritten: Check = {
  kind: 'integrity/rewritten',

  judge: ({ lists }) =>
    filterMap(lists, ({ path, before, last, now, where }) => {
      const recent = before.slice(-RECENT);
      const lost = now && last.count >= FEWEST_RECORDS ? 1 - keptShare(last, now) : 0;
      if (!now || !(lost >= LEAST_SHARE) || now.count < last.count * 0.75) return undefined;
      const onlyGrew = recent.every((version, index) => !(keptShare(recent[index - 1] ?? version, version) < 1));
      const growths = new Set(recent.map(({ count }) => count)).size - 1;
      // Every record changes when a column is added.
      if (!onlyGrew || growths < Math.max(1, recent.length / 2) || now.fields.length !== last.fields.length)
        return undefined;
      const share = formatShare(Math.round(lost * 10) / 10);
      return {
        key: path,
        message: `only ever gained records${where}, and now about ${share} of its old ones are changed or gone`,
      };
    }),
};
