// Finds the workflows that really write the data.
import path from 'node:path';
import { CronExpressionParser } from 'cron-parser';
import { readText } from '../../formats/text-file.js';
import { stepsOf } from '../../guards/stages/workflow-table.js';
import { withoutOverlaps } from '../../policy/due-times.js';
import type { Checkout } from '../../sources/checkout.js';
import { isCode } from '../../sources/code.js';
import { groupBy } from '../../util/collections.js';
import { memoised } from '../../util/once.js';
import { sum } from '../../util/statistics.js';
import { DAY } from '../../util/time.js';
import { isObject, toList, valueAt } from '../../util/values.js';
import { commitsOf, rhythmOf, type Activity } from './activity.js';
import { homeOf } from './places.js';
import { openingOf, wordsOf } from './producers.js';
import { commits, commitsAtEndOfJob, textAt } from './steps.js';
import type { Workflow } from './workflows.js';

/** In a script, or in the name of an action that is not known. */
const MAY_COMMIT = /\b(commit|push)\b|update_file|to_another_repo/i;
/** A rare job of such a name commits to the data, and delivers none. */
const CLEAN_UP = /clean|prune|purge|squash|tidy/i;
const LARGEST_SCRIPT = 2 ** 20;
const RECENT_COMMITS = 30;

interface Candidate {
  workflow: Workflow;
  runsADay: number;
  writes: boolean;
  runsOftenEnough: boolean;
  /** How many of the three signs of a writer it has. */
  signs: number;
}

/**
 * A workflow writes the data if it commits, and two of these hold: it has the words of the data's commits, it names the
 * data, and it runs often enough. Failing that, the scheduled ones with the most evidence are taken. Busiest first.
 * @param facets The feeds of each.
 * @param tracked Every file of the repository.
 */
export function writersAmong(all: Workflow[], facets: Activity[][], tracked: string[], checkout: Checkout): Workflow[] {
  const feeds = facets.flat();
  const openings = [...facets, ...feeds.filter(isBusy).map((feed) => [feed])].flatMap(usualOpening);
  const scripts = groupBy(tracked.filter(isCode), (file) => path.posix.basename(file));
  const usualGapOf = memoised((some: Activity[]) => rhythmOf(some)?.usualGap ?? 0);

  const candidateOf = (workflow: Workflow): Candidate => {
    const steps = workflow.jobs.flatMap(([, job]) => stepsOf(job));
    const text = textOfSteps(steps, scripts, checkout);
    const tokens = new Set(text.split(/[^\p{L}\p{N}._-]+/u));
    const words = ` ${wordsOf(text).join(' ')} `;
    const named = feeds.filter(({ file }) => tokens.has(path.posix.basename(file)));
    const runsADay = sum([workflow, ...all.filter((other) => calls(other, workflow))].map(scheduledRunsADay));
    const keepsUpWith = (some: Activity[]) => runsADay * usualGapOf(some) >= DAY / 2;

    const hasCommitWords = steps.some(commitsAtEndOfJob) || openings.some((opening) => words.includes(` ${opening} `));
    const namesData = named.length > 0 || feeds.some(({ file }) => tokens.has(homeOf(file).split('/').at(-1) || '/'));
    const runsOftenEnough = facets.some(keepsUpWith) || (named.length > 0 && keepsUpWith(named));
    const mayCommit = steps.some((step) => commits(step) || commitsAtEndOfJob(step)) || MAY_COMMIT.test(text);
    const isCleanUp =
      !runsOftenEnough && facets.length > 0 && CLEAN_UP.test(`${workflow.file} ${textAt(workflow.value, 'name')}`);
    const signs = [hasCommitWords, namesData, runsOftenEnough].filter(Boolean).length;
    return { workflow, runsADay, writes: mayCommit && !isCleanUp, runsOftenEnough, signs };
  };

  const candidates = all.filter(({ jobs }) => jobs.length > 0).map(candidateOf);
  const scheduled = candidates.filter(({ runsADay }) => runsADay > 0).sort((a, b) => b.runsADay - a.runsADay);
  const bestFirst = [
    scheduled.filter(({ writes, signs }) => writes && signs >= 2),
    scheduled.filter(({ writes, runsOftenEnough, signs }) => runsOftenEnough && (writes || signs >= 2)),
    candidates.filter(({ runsADay, writes, signs }) => runsADay === 0 && writes && signs >= 2),
    ...(facets.length === 0 ? [scheduled.filter(({ writes }) => writes), scheduled.slice(0, 1)] : []),
  ];
  return (bestFirst.find(({ length }) => length > 0) ?? []).map(({ workflow }) => workflow);
}

/** With the text of each script that they name. */
function textOfSteps(steps: unknown[], scriptsByName: [string, ...string[]][], { files }: Checkout): string {
  const own = steps.flatMap((step) => [textAt(step, 'run'), textAt(step, 'uses'), ...inputsOf(step)]).join('\n');
  const called = scriptsByName.filter(([file]) => own.includes(path.posix.basename(file))).flat();
  return [own, ...called.map((file) => readText(files, file, LARGEST_SCRIPT).value?.text)].join('\n');
}

function calls({ jobs }: Workflow, { file }: Workflow): boolean {
  return jobs.some(([, job]) => textAt(job, 'uses') === `./${file}`);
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

function scheduledRunsADay({ value }: Workflow): number {
  return sum(toList(valueAt(value, '/on/schedule')).map((entry) => runsOf(textAt(entry, 'cron'))));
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
