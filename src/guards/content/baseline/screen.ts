// The quick look that a healthy file gets: at its previous version, and at one from before any fault could have settled.
import type { Profile } from '../../../profile/profile.js';
import type { Earlier } from '../../../series/earlier.js';
import type { Version } from '../../../series/version.js';
import { memoised } from '../../../util/once.js';
import { DAY } from '../../../util/time.js';
import type { Check } from './check.js';
import { emptied } from './checks/emptied.js';
import { errorMessage } from './checks/error-message.js';
import { reply } from './checks/reply.js';
import { Comparison, innerOf, listAt, listsOf, mainList, recordsIn } from './comparison.js';

/** A week more than it takes to settle, in which a notice says that something has. */
export const LOOKBACK = 21 * DAY;
/** A file that is no longer delivered cannot settle by deliveries. It does after this long. */
export const LONGEST_UNSETTLED = 90 * DAY;
/** Until then a notice says that it has. */
export const LONGEST_NOTICED = LONGEST_UNSETTLED + 7 * DAY;
export const LONGEST_MEMORY = 370 * DAY;
const VERSIONS_BACK = 5;
const LONG_LOOKS = [60 * DAY, 180 * DAY, LONGEST_MEMORY];
const TRIES = 4;
const SMALL_FILE = 2048;

export interface Suspicion {
  /** With the keys of what each one found. */
  checks: Map<Check, Set<string>>;
  /** The earlier versions against which something looked wrong. */
  unlike: Version[];
  /** Those that were looked for in vain, if not one could be had. */
  missing?: Profile;
}

export function isUsable({ absence, problems, ragged }: Profile): boolean {
  const faults = ragged ? problems.filter(({ kind }) => kind !== 'parse/csv') : problems;
  return !absence && !faults.some(({ kind }) => kind.startsWith('parse/') || kind.startsWith('unsupported/'));
}

/** Whether it could have been a reply, empty or without a field for so long that the last weeks show nothing. */
export function mayHoldNoData(profile: Profile): boolean {
  if (profile.isErrorMessage) return true;
  const lists = [...listsOf(profile), ...innerOf(profile)];
  if (!profile.contents || profile.outline === 'bytes' || profile.outline === 'page') return false;
  if (recordsIn(profile) < 10 && profile.size < SMALL_FILE * (profile.outline === 'lines' ? 1 : 16)) return true;
  return lists.some(({ count, fields }) => count === 0 || fields.some(({ filled, present }) => filled * 100 < present));
}

/** The index of the version from before any fault could have settled. */
export function anchorOf(earlier: Earlier): number {
  return earlier.indexWhere((version, index) => {
    const age = earlier.time - version.commit.time;
    return index + 1 >= VERSIONS_BACK ? age >= LOOKBACK : age > LONGEST_UNSETTLED;
  });
}

/**
 * The checks that deserve a longer look. Undefined while something that it needs has not been read. Estimates of large
 * versions may clear a file, and never accuse it.
 */
export function screen(now: Profile, earlier: Earlier, checks: Check[]): Suspicion | undefined {
  const hasExactLimit = checks.some(({ neverSettles, kind }) => neverSettles && kind === 'integrity/shrunk');
  const hasOlder = earlier.at(1) !== undefined;
  const anchor = hasOlder ? anchorOf(earlier) : 0;

  const lookAt = (mayEstimate: boolean, isSparse: boolean): Suspicion | undefined => {
    const lasting = checks.filter(
      ({ neverSettles, kind }) => neverSettles && (kind === 'integrity/shrunk' || isSparse),
    );
    const looks = lasting.length === 0 || !hasOlder ? [] : hasExactLimit ? [...LONG_LOOKS, Infinity] : LONG_LOOKS;
    const indexes = [0, anchor, ...looks.map((look) => earlier.inForceAt(earlier.time - look))];
    if (earlier.isWaiting()) return undefined;
    const sound = indexes.map(memoised((index: number) => firstSound(now, earlier, index, mayEstimate)));
    if (earlier.isWaiting()) return undefined;
    if (!isSparse && sound[1] && hasStalledField(now, earlier.time, sound[1])) return lookAt(mayEstimate, true);
    const suspicion = compareWith(sound, now, earlier, checks, lasting);
    return suspicion.checks.size > 0 && sound.some((one) => one?.profile.isEstimate)
      ? lookAt(false, isSparse)
      : suspicion;
  };
  return lookAt(!hasExactLimit, mayHoldNoData(now));
}

/** Whether a table grew for weeks without a value in a field, which at that pace may have been full within memory. */
function hasStalledField(now: Profile, time: number, { version, profile }: Sound): boolean {
  const turns = LONGEST_MEMORY / (time - version.commit.time);
  if (time - version.commit.time < LOOKBACK || recordsIn(now) <= recordsIn(profile)) return false;
  return new Comparison(now, [profile]).fields.some(({ list, last, now: field }) => {
    const gaps = last.count - last.filled;
    return list.added > 0 && field?.filled === last.filled && gaps <= list.added * turns + last.count * 0.05;
  });
}

/** @param lasting The checks that also look at the oldest. */
function compareWith(
  [previous, older, ...oldest]: (Sound | undefined)[],
  now: Profile,
  earlier: Earlier,
  checks: Check[],
  lasting: Check[],
): Suspicion {
  const found = new Map<Check, Set<string>>();
  const unlike = new Set<Version>();
  const compare = (some: Check[], ...baseline: (Sound | undefined)[]) => {
    if (baseline.includes(undefined)) return;
    const comparison = new Comparison(
      now,
      (baseline as Sound[]).map(({ profile }) => profile),
      { isQuickLook: true },
    );
    for (const check of some) {
      const deviations = check.judge(comparison);
      if (deviations.length === 0) continue;
      found.set(check, new Set([...(found.get(check) ?? []), ...deviations.map(({ key }) => key)]));
      for (const { version } of baseline as Sound[]) unlike.add(version);
    }
  };
  compare(checks, previous);
  if (older?.version !== previous?.version) {
    compare(checks, older);
    compare(checks, older, previous);
    if (previous && older && hasGrownTooLittle(now, earlier.time, previous, older)) {
      for (const check of checks) if (check.kind === 'integrity/shrunk') found.set(check, new Set());
    }
  }
  for (const sound of new Set(oldest)) {
    if (sound?.version === older?.version) continue;
    compare(lasting, sound);
    compare(lasting, sound, older);
  }

  const first = earlier.at(0);
  const isBlind = !previous && !older && first && earlier.profileOf(first)?.absence;
  return { checks: found, unlike: [...unlike], missing: isBlind ? earlier.profileOf(first) : undefined };
}

interface Sound {
  version: Version;
  profile: Profile;
}

/** The version at an index or, if that was itself a fault, one from a little before it. */
function firstSound(now: Profile, earlier: Earlier, index: number, mayEstimate: boolean): Sound | undefined {
  let fallback: Sound | undefined;
  for (let tries = 0; tries < TRIES; tries++) {
    const version = earlier.at(index + (3 ** tries - 1) / 2);
    const profile = version && earlier.profileOf(version, mayEstimate ? now : undefined);
    if (!version || !profile) break;
    if (!isUsable(profile)) continue;
    // A reply or an emptied file has no records, or is far smaller.
    if (profile.size * 2 > now.size && mainList(profile)?.count && !profile.isErrorMessage) return { version, profile };
    const backwards = new Comparison(profile, [now]);
    if ([reply, errorMessage, emptied].every((check) => check.judge(backwards).length === 0))
      return { version, profile };
    fallback ??= { version, profile };
  }
  return fallback;
}

/** A table that grows quickly can lose half its records, and still have as many as three weeks before. */
function hasGrownTooLittle(now: Profile, time: number, previous: Sound, older: Sound): boolean {
  const turns = (time - older.version.commit.time) / (time - previous.version.commit.time);
  return new Comparison(now, [previous.profile]).lists.some(({ path, added, now: list }) => {
    const before = listAt(older.profile, path)?.count ?? 0;
    return list && added * turns > list.count / 4 && list.count - before < (added * turns) / 2;
  });
}
