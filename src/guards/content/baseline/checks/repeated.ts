import { RECORD_HASHES, type ListProfile } from '../../../../profile/contents.js';
import { filterMap } from '../../../../util/collections.js';
import { formatNumber, formatShare } from '../../../../util/text.js';
import type { Check, Deviation } from '../check.js';
import { isDetail, type PairedList, RECENT } from '../comparison.js';

const FEWEST_REPEATS = 5;
const LEAST_RISE = 0.2;
/** Up to this many records, repeats are counted and not estimated. */
const EXACT = 2 * RECORD_HASHES;
/** Among that many, a few hashes are the same by chance. */
const BY_CHANCE = 1e-4;

export const repeated: Check = {
  kind: 'integrity/repeated',

  judge({ lists, inner, isQuickLook }) {
    const pages = inner.filter(({ last }) => last.count !== last.parents && !isDetail(last));
    return filterMap([...lists, ...pages], (list) => repeatsOf(list, isQuickLook));
  },
};

function repeatsOf({ path, before, last, now, where, added }: PairedList, isQuickLook: boolean): Deviation | undefined {
  if (now?.distinct === undefined || before.some(({ distinct }) => distinct === undefined)) return undefined;
  const usual = Math.max(...before.slice(-RECENT).map((version) => repeatsIn(version) / (version.count || 1)));
  const repeats = repeatsIn(now);
  const isBulk = repeats / now.count > usual * 2 + LEAST_RISE;
  const areNewJudged = now.parents === undefined && now.count <= EXACT && (usual < BY_CHANCE || isQuickLook);
  const isNew = areNewJudged && added > 0 && repeats - repeatsIn(last) >= added * 0.4;
  // Short lines and plain values repeat by chance.
  if (repeats < FEWEST_REPEATS || !(isBulk || (isNew && last.kind !== 'lines'))) return undefined;
  const had = usual < BY_CHANCE ? 'no repeats' : `at most ${formatShare(usual)} repeats`;
  const about = now.count > EXACT ? 'about ' : '';
  const message = `had ${had}${where}, and now ${about}${formatNumber(repeats)} of its ${formatNumber(now.count)} records repeat another`;
  return { key: path, message };
}

function repeatsIn({ count, distinct = count }: ListProfile): number {
  return Math.max(0, count - distinct);
}
