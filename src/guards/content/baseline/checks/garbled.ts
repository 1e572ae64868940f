import type { Profile } from '../../../../profile/profile.js';
import { sum } from '../../../../util/statistics.js';
import { counted } from '../../../../util/text.js';
import type { Check } from '../check.js';
import { innerOf, listsOf, type PairedList, RECENT } from '../comparison.js';

type Letters = 'garbled' | 'accented';

const FEWEST_GARBLED = 3;
const FEWEST_ACCENTED = 20;

/** Text was decoded wrongly. A few such values among many sound ones come from the source, and are no fault. */
export const garbled: Check = {
  kind: 'integrity/garbled',

  judge({ now, last, baseline, lists, inner, fields }) {
    const recent = baseline.slice(-RECENT);
    const shared = inner.filter(({ before }) => before.length >= recent.length);
    const total = (profile: Profile, what: Letters) => totalOf(profile, what, shared);
    const [bad, sound] = [total(now, 'garbled'), total(now, 'accented')];
    const rise = bad - Math.max(...recent.map((profile) => total(profile, 'garbled')));
    const hasGrown = [...lists, ...inner].some(({ added }) => added > 0);
    const newSound = hasGrown ? sound - total(last, 'accented') : sound;
    const isAll = bad > 0 && sound === 0 && recent.every((profile) => total(profile, 'accented') > 0);
    if ((rise >= FEWEST_GARBLED && rise * 2 >= bad && rise > newSound) || (isAll && rise === bad))
      return [
        { key: '', message: `had sound text, and now has ${counted(bad, 'value')} in which letters are garbled` },
      ];

    const fewest = Math.min(...recent.map((profile) => total(profile, 'accented')));
    if (bad + sound > 0 || now.size * 2 < last.size) return [];
    // They may have gone with their field, which has checks of its own.
    if (fewest - sum(fields.map((field) => (field.now?.filled ? 0 : field.last.accented))) < FEWEST_ACCENTED) return [];
    return [{ key: '', message: `had letters beyond ASCII in at least ${counted(fewest, 'value')}, and now has none` }];
  },
};

/** Only the inner lists that every version has can be compared. */
function totalOf(profile: Profile, what: Letters, paired: PairedList[]): number {
  const inner = innerOf(profile).filter((list) => paired.some(({ path }) => path === list.path));
  let total = 0;
  for (const { fields } of [...listsOf(profile), ...inner]) for (const field of fields) total += field[what];
  return total;
}
