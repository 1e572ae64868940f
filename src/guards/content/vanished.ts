import { posix } from 'node:path';
import { problem, type Problem } from '../../findings/problem.js';
import { formatOf } from '../../formats/index.js';
import { isAutomation } from '../../git/authors.js';
import type { Profile } from '../../profile/profile.js';
import { familyGlob } from '../../series/dated.js';
import type { Past } from '../../series/past.js';
import { deliveryOf, learnRhythm, LONGEST_LEARNING_TIME, type Delivery, type Rhythm } from '../../series/rhythm.js';
import { isEmpty, markOf, WORKING_TREE, type Move, type Step, type Version } from '../../series/version.js';
import { filterMap, groupsByKey, uniqueBy } from '../../util/collections.js';
import { globOver } from '../../util/glob-over.js';
import { counted, formatNumber, listed } from '../../util/text.js';
import { formatDuration } from '../../util/time.js';
import { SETTLING_DELIVERIES, SETTLING_TIME } from './baseline/assess.js';
import { listsOf, RECENT } from './baseline/comparison.js';
import { LONGEST_MEMORY, LONGEST_UNSETTLED } from './baseline/screen.js';
import { isFall } from './baseline/swings.js';

const FEWEST_GONE = 3;
const FEWEST_STEPS = 5;
/** After this many deletions that were never undone, a facet's files are known to come and go. */
const FEWEST_FOR_HABIT = 3;
/** More new files than this, for as many deleted ones, are taken for a renaming without being read. */
const MOST_COMPARED = 20;
/** What a failed run leaves behind: an unfinished download, a log, or the page that it got and a picture of that. */
const LEFTOVERS = [/\.(te?mp|part|partial)$/i, /\.(log|err|error)$/i, /\.(html?|har)$/i, /\.(png|jpe?g|webp)$/i];

export interface Vanishing {
  /** From the root of their repository. */
  paths: string[];
  problem: Problem;
  until: number;
}

type Deletion = Move & { from: string };

/** The files that are missed: most of a facet at once, or one that came like clockwork while the others arrived. */
export function judgeVanished(name: string, past: Past, asOf: number, now: number): Vanishing[] {
  const found: Vanishing[] = [];
  const returned = new Set<string | undefined>();
  let deliveries = 0;
  let latest: number | undefined;
  for (const step of unsettledSteps()) {
    const missed = deletionsIn(step).filter(
      ({ from, isSparePage }) => !isSparePage && !returned.has(from) && !isAccepted(from, step),
    );
    if (missed.length > 0) found.push(...(mostGone(name, step, missed, past) ?? singlyGone(step, missed, past)));
    for (const { to } of step.moves) returned.add(to);
    if (step.versions.length > 0) [deliveries, latest] = [deliveries + 1, latest ?? step.landedAt];
  }
  return found;

  function* unsettledSteps(): Generator<Step> {
    for (const step of past.stepsOf(asOf, now - LONGEST_UNSETTLED)) {
      if (deliveries >= SETTLING_DELIVERIES && step.landedAt <= (latest ?? now) - SETTLING_TIME) return;
      yield step;
    }
  }

  function isAccepted(path: string, deleted: Step): boolean {
    return past.acceptances.some(({ step, matches }) => {
      if (step.index < asOf || !matches(path, 'deletion')) return false;
      // One that came before the deletion covers it if that is the file's next change.
      const [last] = past.versionsOf((deleted.moves.find(({ from }) => from === path) as Move).series, deleted.index);
      return step.index <= (last?.step.index ?? 0);
    });
  }
}

function deletionsIn({ moves }: Step): Deletion[] {
  return moves.filter((move): move is Deletion => move.isDeletion === true);
}

function mostGone(name: string, step: Step, missed: Deletion[], past: Past): Vanishing[] | undefined {
  const gone = missed.filter(({ hasSuccessor }) => !hasSuccessor);
  const before =
    step.files + step.moves.reduce((net, { from, to }) => net + Number(Boolean(from)) - Number(Boolean(to)), 0);
  // With no file left, the facet is missing altogether.
  if (gone.length < FEWEST_GONE || gone.length * 2 <= before || step.files === 0) return undefined;

  const earlier: Step[] = [];
  for (const other of past.stepsOf(step.index + 1, step.landedAt - LONGEST_LEARNING_TIME))
    if (earlier.push(other) === RECENT) break;
  const counts = [
    ...earlier
      .slice(1)
      .map(({ files }) => files)
      .reverse(),
    before,
  ];
  if (!isFall(counts, step.files, 0.5)) return undefined;
  const paths = gone.map(({ from }) => from);
  const message = `${name} had ${counted(before, 'file')}, and ${formatNumber(paths.length)} vanished at once: ${listed(paths, 3)}`;
  const severity = earlier.length < FEWEST_STEPS ? 'warning' : undefined;
  return [vanishing(paths, message, step, earlier[0], { severity, accept: globOver(paths) })];
}

/**
 * A commit may retire a file, by deleting it alone or once it is late. A working tree may not: the producer has just run
 * there, and the commit that follows would end the watch on the very file that failed.
 */
function clockworkGone(step: Step, missed: Deletion[], past: Past): Vanishing[] {
  const isCommitted = step.index !== WORKING_TREE;
  const isAlone = isCommitted && !step.versions.some(({ replaces, dated }) => replaces.length > 0 || dated);
  if (isAlone && !isAutomation(step.commit.author.name)) return [];
  const born = bornIn(step, past);
  const stemOf = (path: string) => posix.parse(path).name;
  const byStem = groupsByKey(born, stemOf);
  const written = new Map(step.versions.map((version) => [version.path, version]));
  // As many new files as deleted ones may be the same data under new names.
  const names = new Set(born.length === missed.length ? born : []);
  const heirs = step.versions.filter(({ path }) => names.has(path));
  // One that was moved in from outside the facet has no version here to compare.
  if (heirs.length < names.size || names.size > MOST_COMPARED) return [];
  const found = missed.flatMap(({ from, series }) => {
    const dated = past.dateOf(from);
    const mayInherit = (path: string) => LEFTOVERS.every((kind) => !kind.test(path) || kind.test(from));
    const namesakes = (byStem.get(stemOf(from)) ?? []).filter(mayInherit).map((path) => written.get(path));
    if ((dated && !dated.mayBe) || namesakes.some((heir) => !heir || isInDataFormat(heir))) return [];
    const [last] = past.versionsOf(
      series,
      step.index,
      step.landedAt - (isCommitted ? LONGEST_UNSETTLED : LONGEST_MEMORY),
    );
    const rhythm = last?.dated ? undefined : last && rhythmUpTo(last, past);
    if (!last || !rhythm?.isClockwork) return [];
    const isLate = step.landedAt > last.commit.time + rhythm.limit;
    if (isLate && (isCommitted || hasNewFilesSince(last.commit.time - rhythm.limit, step, past))) return [];
    if (namesakes.some((heir) => heir && hasAsMuch(last, heir, past))) return [];
    const others = heirs.filter((heir) => mayInherit(heir.path) && !namesakes.includes(heir));
    if (others.some((heir) => mayBeRenamed(last, heir, past))) return [];
    const inCommit = isAlone ? 'a job deleted it' : 'vanished in a commit that delivered other files';
    const how = isCommitted ? inCommit : 'is gone from the working tree';
    const message = `${from} came every ${formatDuration(rhythm.usualGap)}, and ${how}`;
    return vanishing([from], message, step, last.step, {
      file: from,
      accept: from,
      severity: isAlone ? 'warning' : undefined,
    });
  });
  return found.length > 0 && comeAndGo(step, past) ? [] : found;
}

/** If so, a file that fell silent then may have been finished, as that of last month is. */
function hasNewFilesSince(time: number, step: Step, past: Past): boolean {
  return [...past.stepsOf(step.index + 1, time)].some((other) => bornIn(other, past).length > 0);
}

/** Snapshots aside. */
function bornIn({ moves }: Step, past: Past): string[] {
  return filterMap(moves, ({ from, to }) => (from === undefined && to && !past.dateOf(to) ? to : undefined));
}

/** Plain text may be a message instead. */
function isInDataFormat(version: Version): boolean {
  return formatOf(version.path).name !== 'text' && !isEmpty(version);
}

/** Whether a new file has at least half as many records or bytes as a deleted one, or is binary data. */
function hasAsMuch(last: Version, heir: Version, past: Past): boolean {
  const [before, after] = [past.profileOf(last), past.profileOf(heir)];
  if (after?.isErrorMessage) return false;
  return (after?.count ?? Infinity) * 2 >= (before?.count ?? 1) || (after?.size ?? 0) * 2 >= (before?.size ?? Infinity);
}

/** Whether a new file has at least half of a deleted one's fields. One that cannot be had is given the benefit of the doubt. */
function mayBeRenamed(last: Version, heir: Version, past: Past): boolean {
  const [before, after] = [past.profileOf(last), past.profileOf(heir)];
  if (!before || !after || before.absence || after.absence) return true;
  const fieldsOf = (profile: Profile) => listsOf(profile).flatMap(({ fields }) => fields.map(({ name }) => name));
  const [old, kept] = [fieldsOf(before), new Set(fieldsOf(after))];
  return old.filter((name) => kept.has(name)).length * 2 >= old.length;
}

function singlyGone(step: Step, missed: Deletion[], past: Past): Vanishing[] {
  const dated = missed.filter(({ from, hasSuccessor }) => !hasSuccessor && past.dateOf(from));
  const lastOfEach = uniqueBy(dated, ({ from }) => past.dateOf(from)?.family);
  return [...clockworkGone(step, missed, past), ...filterMap(lastOfEach, (last) => prunedAway(step, last, past))];
}

/** Pruning goes on when a feed has died, and with its last snapshot it would take away the clock that is late. */
function prunedAway(step: Step, { from, series }: Deletion, past: Past): Vanishing | undefined {
  const [last] = past.versionsOf(series, step.index, step.landedAt - LONGEST_UNSETTLED);
  if (!last?.family) return undefined;
  const recent = [...past.versionsOf(last.family, step.index, last.step.landedAt - LONGEST_UNSETTLED)];
  const prunings = new Set(filterMap(recent, (version) => version.series.deletedAt));
  const rhythm = prunings.size >= FEWEST_STEPS ? learnRhythm(deliveries(recent)) : undefined;
  if (!rhythm?.isClockwork) return undefined;
  const message = `${from} was the last of a run of snapshots that came every ${formatDuration(rhythm.usualGap)}, and was deleted with no newer one`;
  return vanishing([from], message, step, last.step, {
    file: from,
    accept: familyGlob({ path: from, dated: past.dateOf(from) }),
  });
}

/** A replay asks about one deletion at each of the steps that follow it. */
const rhythms = new WeakMap<Version, Rhythm | undefined>();

function rhythmUpTo(last: Version, past: Past): Rhythm | undefined {
  if (rhythms.has(last)) return rhythms.get(last);
  const rhythm = learnRhythm(deliveries(past.versionsOf(last.series, last.step.index)));
  if (!past.isWaiting) rhythms.set(last, rhythm);
  return rhythm;
}

function* deliveries(versions: Iterable<Version>): Generator<Delivery> {
  for (const version of versions) if (!isEmpty(version)) yield deliveryOf(version);
}

function comeAndGo(step: Step, past: Past): boolean {
  const returned = new Set<string | undefined>();
  let times = 0;
  for (const other of past.stepsOf(step.index + 1, step.landedAt - LONGEST_UNSETTLED)) {
    if (other.versions.length > 0 && deletionsIn(other).some(({ from }) => !returned.has(from) && !past.dateOf(from)))
      times++;
    for (const { to } of other.moves) returned.add(to);
  }
  return times >= FEWEST_FOR_HABIT;
}

function vanishing(
  paths: string[],
  message: string,
  step: Step,
  before: Step | undefined,
  extra: Partial<Problem>,
): Vanishing {
  const history = { lastGood: before && markOf(before), firstBad: markOf(step) };
  const details = { expected_path: paths[0], total: paths.length };
  return {
    paths,
    until: step.landedAt + LONGEST_UNSETTLED,
    problem: problem('input/vanished', message, { ...extra, history, details }),
  };
}
