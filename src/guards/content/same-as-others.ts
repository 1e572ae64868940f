import type { Profile } from '../../profile/profile.js';
import type { Earlier } from '../../series/earlier.js';
import type { Verdict } from '../../series/eras.js';
import { isPage } from '../../series/pages.js';
import type { Step, Version } from '../../series/version.js';
import { groupBy, range } from '../../util/collections.js';
import { memoised } from '../../util/once.js';
import { counted } from '../../util/text.js';
import { SETTLING_TIME } from './baseline/assess.js';
import { RECENT, recordsIn } from './baseline/comparison.js';
import { problemSince } from './problem-since.js';

const FEWEST_ALIKE = 3;
/** Fewer may be channels, such as stable and beta, that meet now and then. */
const MANY_ALIKE = 5;
const FEWEST_RECORDS = 5;
const FEWEST_OWN = 5;

/** Files that always differed are delivered with the same bytes, as where an API ignores the page that is asked for. */
export function judgeSameAsOthers(file: string, profile: Profile, earlier: Earlier, now: number): Verdict | undefined {
  const { present } = earlier;
  if (recordsIn(profile) < FEWEST_RECORDS || alikeWith(present) < FEWEST_ALIKE) return undefined;
  const isOwn = (version: Version) => alikeWith(version) === 1;
  let lastGood = 0;
  for (let version; (version = earlier.at(lastGood)) && !isOwn(version); lastGood++)
    if (now - version.commit.time > SETTLING_TIME) return undefined;
  const before = range(lastGood, RECENT).flatMap((index) => earlier.at(index) ?? []);
  const firstBad = earlier.at(lastGood - 1) as Version;
  if (before.length < FEWEST_OWN || !before.every(isOwn) || now - firstBad.commit.time > SETTLING_TIME)
    return undefined;
  const found = problemSince(file, earlier, {
    kind: 'integrity/repeated',
    message: `always had records of its own, and now has the same bytes as ${counted(alikeWith(present) - 1, 'other file')}`,
    lastGood,
    severity: isPage(file) || alikeWith(present) >= MANY_ALIKE ? undefined : 'warning',
    accept: present.path,
  });
  return found && { problems: [found], until: firstBad.commit.time + SETTLING_TIME };
}

/** How many files the same step changed to these bytes. A new file may well be a copy. */
function alikeWith({ step, blob, replaces }: Version): number {
  return replaces.length > 0 ? (sharedBlobs(step).get(blob) ?? 1) : 1;
}

const sharedBlobs = memoised(({ versions }: Step) => {
  const changed = versions.filter(({ replaces }) => replaces.length > 0);
  const shared = groupBy(changed, ({ blob }) => blob).filter(({ length }) => length > 1);
  return new Map(shared.map((alike) => [alike[0].blob, new Set(alike.map(({ series }) => series)).size]));
}, new WeakMap());
