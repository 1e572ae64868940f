// Tells the commits of a scheduled job from those of people. Many jobs commit under their owner's name.
import { isAutomation } from '../../git/authors.js';
import type { Commit } from '../../git/page.js';
import { isCode } from '../../sources/code.js';
import { groupBy } from '../../util/collections.js';
import { gapsBetween } from '../../util/statistics.js';
import { DAY, HOUR } from '../../util/time.js';

/** These tend a project, and deliver no data. */
const CARETAKERS = /dependabot|renovate|pre-commit|imgbot|allcontributors|weblate|crowdin/i;
/** What GitHub's editor proposes. */
const WEB_EDIT = /^(Add files via upload|(Update|Create) \S+\.\w+)( \(#\d+\))?$/;
const TIMESTAMP = /\d{4}-\d\d-\d\d|\d\d:\d\d/;
const CALENDAR_WORDS = /\b(mon|tue|wed|thu|fri|sat|sun|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*/g;

const FEWEST_STAMPED = 3;
const FEWEST_ON_SCHEDULE = 5;
/** Nobody writes the same message this often. */
const MANY_ALIKE = 20;

/** The ids of the commits that a job made. */
export function madeByJobs(commits: Commit[]): Set<string> {
  const candidates = commits.filter((commit) => !CARETAKERS.test(authorOf(commit)));
  const others = candidates.filter((commit) => !isByAutomation(commit) && !changesCode(commit));
  const routines = groupBy(others, (commit) => `${authorOf(commit)} ${openingOf(commit)}`).filter(isRoutine);
  const known = new Set(routines.flat());
  // Some jobs word each message anew.
  const onTheClock = groupBy(
    others.filter((commit) => !known.has(commit)),
    authorOf,
  ).filter((own) => own.length >= MANY_ALIKE && isOnSchedule(own, 0.9));
  return new Set([candidates.filter(isByAutomation), ...routines, ...onTheClock].flat().map(({ id }) => id));
}

export function changesCode({ diff }: Commit): boolean {
  for (const path of diff.keys()) if (isCode(path) || path.startsWith('.github/')) return true;
  return false;
}

function subjectOf({ message }: Commit): string {
  return message.split('\n', 1).join();
}

/** The first words of a message, which a job repeats while the dates and counts in it change. */
export function openingOf(commit: Commit): string {
  return wordsOf(subjectOf(commit)).slice(0, 2).join(' ');
}

export function wordsOf(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replace(CALENDAR_WORDS, '')
      .match(/\p{L}{2,}/gu) ?? []
  );
}

function authorOf({ author: { name, email } }: Commit): string {
  return `${name} ${email}`;
}

function isByAutomation(commit: Commit): boolean {
  return isAutomation(authorOf(commit));
}

function isRoutine(commits: Commit[]): boolean {
  const subjects = commits.map(subjectOf);
  return (
    subjects.filter((subject) => TIMESTAMP.test(subject)).length >= Math.max(FEWEST_STAMPED, commits.length / 2) ||
    subjects.filter((subject) => !WEB_EDIT.test(subject)).length >= MANY_ALIKE ||
    isOnSchedule(commits, 0.75)
  );
}

/** Whether a share of the commits come at the time of day of the one before, or soon after it, as a scheduler's do. */
function isOnSchedule(commits: Commit[], share: number): boolean {
  const gaps = gapsBetween(commits.map(({ time }) => time)).filter((gap) => gap > HOUR / 2);
  const isOnTheDay = (gap: number) => Math.abs(gap - Math.round(gap / DAY) * DAY) <= 1.5 * HOUR;
  const onTime = gaps.filter((gap) => isOnTheDay(gap) || gap < DAY / 2 + HOUR);
  return onTime.length >= Math.max(FEWEST_ON_SCHEDULE, gaps.length * share);
}
