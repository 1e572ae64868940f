import { counted } from '../../../../util/text.js';
import type { Check } from '../check.js';
import { countAt, listsOf, mainList, RECENT } from '../comparison.js';
import { keysOf } from './reply.js';

/** Over half of a file's keys are gone, and fewer have come in their place. */
export const shapeLost: Check = {
  kind: 'structure/shape-lost',
  needsOneVersion: true,
  isFinal: true,
  // Keys that are names or ids come and go.
  isErratic: (one, next) => ![...keysOf(next)].some((key) => keysOf(one).has(key)),

  judge({ now, last, baseline }) {
    const keys = keysOf(now);
    if (keys.size >= keysOf(last).size) return [];
    const before = [...keysOf(last)];
    // Records that are gone take their keys with them.
    const isEmptied = listsOf(last).some(({ path, count }) => count > 0 && countAt(now, path) === 0);
    if (isEmptied) return [];
    if (now.contents?.isCut || (mainList(now)?.kind === 'map') !== (mainList(last)?.kind === 'map')) return [];
    const recent = baseline.slice(-RECENT);
    const gone = before.filter((key) => !keys.has(key) && recent.every((profile) => keysOf(profile).has(key))).length;
    if (gone * 2 <= before.length) return [];
    return [
      {
        key: '',
        message: `lost its shape: ${gone} of its ${counted(before.length, 'key')} ${gone === 1 ? 'is' : 'are'} gone`,
      },
    ];
  },
};
