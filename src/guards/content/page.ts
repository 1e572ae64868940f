import { SETTLING_TIME } from './baseline/assess.js';
import { extensionOf } from '../../formats/head.js';
import type { Profile } from '../../profile/profile.js';
import type { Earlier } from '../../series/earlier.js';
import type { Verdict } from '../../series/eras.js';
import { DAY } from '../../util/time.js';

/** These names promise plain text, so a new file that is a web page is not believed at first. */
const PLAIN_TEXT = /^(txt|text|list|lst|md|log|dat|m3u8?|ics)$/;
const LOOKS_BACK = [0, 7 * DAY, 60 * DAY, 370 * DAY];

export function isPageAsText({ format, outline }: Profile): boolean {
  return format === 'text' && outline === 'page';
}

/** What is wrong with a text file that is a web page, which is nothing if it always was one. */
export function judgePage(profile: Profile, earlier: Earlier, now: number): Verdict {
  const { present } = earlier;
  const versions = LOOKS_BACK.flatMap((age) => earlier.at(earlier.inForceAt(earlier.time - age)) ?? []);
  const others = profile.problems.filter(({ kind }) => kind !== 'parse/html');
  if (versions.length === 0) {
    const until = PLAIN_TEXT.test(extensionOf(present.path)) ? earlier.time + SETTLING_TIME : -Infinity;
    if (present.isUndated) return { problems: profile.problems, until: Infinity };
    return now <= until ? { problems: profile.problems, until } : { problems: others, until: Infinity };
  }
  const alwaysWas =
    !earlier.isWaiting() &&
    versions.map((version) => earlier.profileOf(version)).every((before) => before?.outline === 'page');
  return { problems: alwaysWas ? others : profile.problems, until: Infinity };
}
