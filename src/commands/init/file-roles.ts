// Tells a pipeline's data from what people write: by a file's name, and by who changes it and how.
import { groupBy } from '../../util/collections.js';
import { gapsBetween } from '../../util/statistics.js';
import { DAY, HOUR } from '../../util/time.js';
import type { Activity, Touch } from './activity.js';
import { deliveriesOf } from './cadence.js';
import { folderGlob } from './globs.js';

const CODE = [
  /\.([cm]?[jt]sx?|py|ipynb|r|rmd|qmd|jl|rb|go|rs|java|kt|scala|c|h|cc|cpp|cs|php|pl|lua|swift|exs?)$/i,
  /\.(sh|bash|ps1|bat|sql|s?css|vue|svelte|astro|toml|ini|cfg|lock|mk|nix|tf|gradle)$/i,
  /(^|\/)(makefile|dockerfile|justfile|gemfile|pipfile)$/i,
];
const PROJECT_FILES = [
  /(^|\/)(\.|node_modules\/)/,
  /(^|\/)(readme[^/]*|(licen[cs]e|changelog|contributing|citation|notice|codeowners)(\.(md|rst|txt|cff))?)$/i,
  /(^|\/)(package(-lock)?|[jt]sconfig[^/]*|composer|renovate|[^/]*\.schema)\.json$/,
  /(^|\/)(stopline|action|mkdocs|dbt_project|environment|pnpm-lock|(docker-)?compose|_config)\.ya?ml$/,
  /(^|\/)(requirements[^/]*\.txt|go\.(mod|sum)|pom\.xml)$/,
];
const SAMPLES = /(^|\/)(vendor|tests?|__tests__|testdata|fixtures|examples?)\//i;
/** Data only where a machine is seen to write them. */
const SELDOM_DATA = [SAMPLES, /\.(md|mdx|rst|adoc|log)$/i, /(^|[/._-])(config|settings|locales?|i18n)([/._-]|$)/i];
/** Data if they change like clockwork. */
const SOMETIMES_DATA = [/\.(html?|svg|png|jpe?g|gif|ya?ml)$/i];

const FEWEST_TICKS = 8;
/** Nobody edits a data file by hand this often, apart from code. */
const MANY_CHANGES = 20;

const isAny = (patterns: RegExp[], file: string) => patterns.some((pattern) => pattern.test(file));

export function isCode(file: string): boolean {
  return isAny(CODE, file);
}

export function isSample(file: string): boolean {
  return SAMPLES.test(file);
}

export function couldBeData(file: string): boolean {
  return !isCode(file) && !isAny(PROJECT_FILES, file);
}

/** @param nameOf A file's path below the working directory, since the folders above it say nothing about it. */
export function keepPipelineData(activities: Activity[], nameOf: (file: string) => string): Activity[] {
  const hasAutomation = activities.some(({ touches }) => touches.some(({ byAutomation }) => byAutomation));
  const isData = (file: string, changes: Touch[]) => {
    const mostly = (test: (touch: Touch) => boolean) => changes.filter(test).length * 2 >= changes.length;
    if (mostly(({ byAutomation }) => byAutomation)) return true;
    if (isAny(SELDOM_DATA, nameOf(file))) return false;
    // A first commit often holds everything.
    if (changes.length > 1 && mostly(({ withCode }) => withCode)) return false;
    if (isClockwork(changes)) return true;
    return !isAny(SOMETIMES_DATA, file) && (!hasAutomation || changes.length >= MANY_CHANGES);
  };

  // A file that was written once has no habits. Its neighbours of the same sort do, together.
  const writtenOnce = activities.filter(({ touches }) => touches.length === 1);
  const neighbours = groupBy(writtenOnce, ({ file }) => folderGlob(file));
  const touchesOf = (set: Activity[]) => set.flatMap(({ touches }) => touches);
  const kept = new Set(neighbours.filter((set) => isData(set[0].file, touchesOf(set))).flat());
  return activities.filter((activity) => {
    const { file, touches, born } = activity;
    if (touches.length === 1) return kept.has(activity) || touches.some(({ byAutomation }) => byAutomation);
    // The commit that adds a file is often a person's, made along with the code.
    const later = touches.filter(({ time }, index) => index === 0 || time !== born);
    return isData(file, later);
  });
}

/** Whether most changes come at the time of day of the one before, or soon after it, as a scheduler makes them. */
function isClockwork(changes: Touch[]): boolean {
  const gaps = gapsBetween(deliveriesOf(changes.map(({ time }) => time)));
  const isOnTheDay = (gap: number) => Math.abs(gap - Math.round(gap / DAY) * DAY) <= 1.5 * HOUR;
  const ticks = gaps.filter((gap) => isOnTheDay(gap) || gap < DAY / 2 + HOUR);
  return ticks.length >= FEWEST_TICKS && ticks.length >= gaps.length * 0.75;
}
