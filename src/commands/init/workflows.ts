// Finds the workflows that really write the data.
import path from 'node:path';
import { CronExpressionParser } from 'cron-parser';
import { readDocument } from '../../formats/documents.js';
import { readText } from '../../formats/text-file.js';
import { isSwitchedOff, stepsOf } from '../../guards/stages/workflow-table.js';
import { withoutOverlaps } from '../../policy/due-times.js';
import type { Checkout } from '../../sources/checkout.js';
import { isCode } from '../../sources/code.js';
import { createPattern } from '../../sources/pattern.js';
import { groupBy } from '../../util/collections.js';
import { memoised } from '../../util/once.js';
import { sum } from '../../util/statistics.js';
import { DAY } from '../../util/time.js';
import { isObject, toList, valueAt } from '../../util/values.js';
import { commitsOf, rhythmOf, type Activity } from './activity.js';
import { homeOf } from './places.js';
import { openingOf, wordsOf } from './producers.js';
import { commits, commitsAtEndOfJob, doesWork, textAt, usesStopline } from './steps.js';

/** Scheduled work that tends the repository, and delivers no data. */
const CHORES = /^(github\/codeql-action|actions\/stale|ossf\/scorecard-action|dessant\/lock-threads)\b/;
/** In a script, or in the name of an action that is not known. */
const MAY_COMMIT = /\b(commit|push)\b|update_file|to_another_repo/i;
/** A rare job of such a name commits to the data, and delivers none. */
const CLEAN_UP = /clean|prune|purge|squash|tidy/i;
const LARGEST_SCRIPT = 2 ** 20;
const RECENT_COMMITS = 30;

export interface Workflow {
  /** From the repository's root. */
  file: string;
  value: unknown;
  /** Those that do some work. */
  jobs: [name: string, job: unknown][];
}

export function readWorkflows(checkout: Checkout): Workflow[] {
  return checkout.list(createPattern('', '.github/workflows', '*.{yml,yaml}')).map((file) => {
    const value = readDocument(checkout.files, file).value?.value;
    return { file, value, jobs: jobsOf(value).filter(([, job]) => isWorker(job)) };
  });
}

export function hasStopline({ value }: Workflow): boolean {
  return jobsOf(value).some(([, job]) => [job, ...stepsOf(job)].some(usesStopline));
}

/**
 * A workflow writes the data if it commits, and two of these hold: it has the words of the data's commits, it names the
 * data, and it runs often enough. Failing that, the scheduled ones with the most evidence are taken. Busiest first.
 * @param facets The feeds of each.
 * @param tracked Every file of the repository.
 */
export function writersAmong(all: Workflow[], facets: Activity[][], tracked: string[], checkout: Checkout): Workflow[] {
  const openings = new Set(
    [
      ...facets,
      ...facets
        .flat()
        .filter(isBusy)
        .map((feed) => [feed]),
    ].flatMap(usualOpening),
  );
  const scripts = groupBy(tracked.filter(isCode), (file) => path.posix.basename(file));
  const usualGapOf = memoised((feeds: Activity[]) => rhythmOf(feeds)?.usualGap ?? 0);
  const scored = all
    .filter(({ jobs }) => jobs.length > 0)
    .map((workflow) => {
      const steps = workflow.jobs.flatMap(([, job]) => stepsOf(job));
      const own = steps.flatMap((step) => [textAt(step, 'run'), textAt(step, 'uses'), ...inputsOf(step)]).join('\n');
      const called = scripts.filter(([file]) => own.includes(path.posix.basename(file))).flat();
      const text = [own, ...called.map((file) => readText(checkout.files, file, LARGEST_SCRIPT).value?.text)].join(
        '\n',
      );
      const tokens = new Set(text.split(/[^\p{L}\p{N}._-]+/u));
      const named = facets.flat().filter(({ file }) => tokens.has(path.posix.basename(file)));
      const words = ` ${wordsOf(text).join(' ')} `;
      const runs = sum(
        [workflow, ...all.filter((other) => calls(other, workflow))].map(({ value }) => runsADay(value)),
      );
      const isOftenEnough = (feeds: Activity[]) => runs * usualGapOf(feeds) >= DAY / 2;
      const evidence = [
        steps.some(commitsAtEndOfJob) || [...openings].some((opening) => words.includes(` ${opening} `)),
        named.length > 0 || facets.flat().some(({ file }) => tokens.has(homeOf(file).split('/').at(-1) || '/')),
        facets.some(isOftenEnough) || (named.length > 0 && isOftenEnough(named)),
      ];
      const writes = steps.some((step) => commits(step) || commitsAtEndOfJob(step)) || MAY_COMMIT.test(text);
      const isCleanUp =
        !evidence[2] && facets.length > 0 && CLEAN_UP.test(`${workflow.file} ${textAt(workflow.value, 'name')}`);
      return {
        workflow,
        runs,
        writes: writes && !isCleanUp,
        isPaced: evidence[2],
        score: evidence.filter(Boolean).length,
      };
    })
    .sort((a, b) => b.runs - a.runs);
  const scheduled = scored.filter(({ runs }) => runs > 0);
  const choices = [
    scheduled.filter(({ writes, score }) => writes && score >= 2),
    scheduled.filter(({ writes, isPaced, score }) => isPaced && (writes || score >= 2)),
    scored.filter(({ runs, writes, score }) => runs === 0 && writes && score >= 2),
    ...(facets.length === 0 ? [scheduled.filter(({ writes }) => writes), scheduled.slice(0, 1)] : []),
  ];
  return (choices.find(({ length }) => length > 0) ?? []).map(({ workflow }) => workflow);
}

function jobsOf(workflow: unknown): [string, unknown][] {
  const jobs = valueAt(workflow, '/jobs');
  return isObject(jobs) ? Object.entries(jobs) : [];
}

function calls({ jobs }: Workflow, { file }: Workflow): boolean {
  return jobs.some(([, job]) => textAt(job, 'uses') === `./${file}`);
}

function isWorker(job: unknown): boolean {
  const steps = stepsOf(job);
  if (isSwitchedOff(job) || usesStopline(job)) return false;
  if (steps.length === 0) return !CHORES.test(textAt(job, 'uses'));
  return steps.some(commits) || (steps.some(doesWork) && !steps.some((step) => CHORES.test(textAt(step, 'uses'))));
}

function inputsOf(step: unknown): string[] {
  const inputs = valueAt(step, '/with');
  return isObject(inputs) ? Object.values(inputs).filter((value) => typeof value === 'string') : [];
}

function isBusy({ versions }: Activity): boolean {
  return versions.length >= RECENT_COMMITS / 3;
}

/** How most of the recent commits to these files begin. */
function usualOpening(feeds: Activity[]): string[] {
  const openings = commitsOf(feeds).slice(0, RECENT_COMMITS).map(openingOf);
  const usual = groupBy(openings, String).find(({ length }) => length * 2 >= openings.length)?.[0];
  return usual?.includes(' ') ? [usual] : [];
}

function runsADay(workflow: unknown): number {
  return sum(toList(valueAt(workflow, '/on/schedule')).map((entry) => runsOf(textAt(entry, 'cron'))));
}

function runsOf(cron: string): number {
  try {
    const { minute, hour, dayOfMonth, month, dayOfWeek } = CronExpressionParser.parse(withoutOverlaps(cron)).fields;
    const days = Math.min(dayOfMonth.values.length / 31, dayOfWeek.values.length / 7, 1);
    return (minute.values.length * hour.values.length * days * month.values.length) / 12;
  } catch {
    // GitHub never runs a line that does not parse.
    return 0;
  }
}
