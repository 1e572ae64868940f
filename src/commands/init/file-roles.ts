// Tells a pipeline's data from the rest of a repository: by a file's name, and by who changes it.
import { isCode } from '../../sources/code.js';
import { isNote } from '../../sources/pattern.js';
import { filterMap } from '../../util/collections.js';
import { commitsOf, rhythmOf, type Activity } from './activity.js';
import { extensionOf } from './globs.js';
import { changesCode, madeByJobs } from './producers.js';

const PROJECT_FILES = [
  /(^|\/)(\.|node_modules\/)/,
  /(^|\/)(licen[cs]e|changelog|contributing|citation|notice|codeowners)(\.(md|rst|txt|cff))?$/i,
  /(^|\/)(package(-lock)?|[jt]sconfig[^/]*|composer|renovate|deno|import_map|[^/]*\.schema)\.json$/,
  /(^|\/)(stopline|action|mkdocs|dbt_project|environment|pnpm-lock|(docker-)?compose|_config)\.ya?ml$/,
  /(^|\/)(([^/]*[-_])?requirements[^/]*\.txt|go\.(mod|sum)|pom\.xml)$/,
];
/** What a glob at the top would take for data, once somebody adds it. */
const LATER_PROJECT_FILES = new Map([
  ['.json', '{.*,package,package-lock,[jt]sconfig*,renovate}.json'],
  ['.txt', '*requirements*.txt'],
  ['.yml', '{.*,action,mkdocs,*compose}.yml'],
  ['.yaml', '{.*,action,pnpm-lock,*compose}.yaml'],
]);
const SAMPLES = /(^|\/)(vendor|tests?|__tests__|testdata|fixtures|examples?)\//i;
const PROSE_AND_SETTINGS = /\.(md|mdx|rst|adoc|html?|ya?ml)$|(^|[/._-])(config|settings|locales?|i18n)([/._-]|$)/i;
const METADATA =
  /(^|\/)(meta(dat[a-z]+)?|datapackage|codemeta|zenodo|sitemap|last[-_]?(updated?|run|modified)|timestamp)(\/|\.\w+$|$)/i;
const TABLES = /\.([ct]sv|jsonl|ndjson|parquet)(\.gz)?$/i;
const PICTURES = /\.(svg|png|jpe?g|gif|webp|pdf)$/i;
const PAGES = /\.html?$/i;
const SITE_PARTS = /\.s?css$|(^|\/)index\.html?$/i;
/** With more, the metadata is what the job collects. */
const MOST_METADATA = 10;

/**
 * - `feed`: a job delivers it.
 * - `by-product`: a job makes it along with its data, such as a chart, a page of a site or a log.
 * - `handmade`: people edit it.
 * - `still`: it could be data, and has hardly changed.
 * - `project`: code, settings and the like.
 */
type Role = 'feed' | 'by-product' | 'handmade' | 'still' | 'project';

export type FileWithRole = Activity & { role: Role };

export function couldBeData(file: string): boolean {
  return !isCode(file) && !isNote(file) && !PROJECT_FILES.some((pattern) => pattern.test(file));
}

export function laterProjectFiles(data: string[]): string[] {
  const atTop = new Set(data.filter((file) => !file.includes('/')).map(extensionOf));
  return filterMap(atTop, (extension) => LATER_PROJECT_FILES.get(extension));
}

export function isSample(file: string): boolean {
  return SAMPLES.test(file);
}

export function withRoles(activities: Activity[], isEvidence: (file: string) => boolean): FileWithRole[] {
  const byJobs = madeByJobs(commitsOf(activities));
  const roleOf = ({ file, isDated, versions }: Activity): Role => {
    // Run records and manifests change with every run, and say nothing about whether the data does.
    if (!couldBeData(file) || isEvidence(file)) return 'project';
    // The commit that adds a file is often a person's, made along with the code.
    const delivered = versions.filter(({ commit }) => byJobs.has(commit.id));
    const edited = versions.filter(({ commit, replaces }) => !byJobs.has(commit.id) && replaces.length > 0);
    if (
      delivered.length > Number(isSample(file)) &&
      (delivered.length >= edited.length || delivered[0] === versions[0])
    )
      return 'feed';
    if (isSample(file) || (PROSE_AND_SETTINGS.test(file) && !isDated)) return 'project';
    return edited.length > 1 ? 'handmade' : 'still';
  };
  const files = activities.map((activity) => ({ ...activity, role: roleOf(activity) }));
  if (!files.some(({ role, exists }) => exists && role === 'feed'))
    for (const one of keptUpByHand(files)) one.role = 'feed';
  for (const one of byProducts(files)) one.role = 'by-product';
  return files;
}

/** Where no job is to be seen, the data is whatever keeps changing apart from the code. */
function keptUpByHand(files: FileWithRole[]): FileWithRole[] {
  const apart = files.filter(
    ({ role, versions }) =>
      role !== 'project' && versions.filter(({ commit }) => !changesCode(commit)).length * 2 > versions.length,
  );
  return rhythmOf(apart) ? apart : [];
}

/** A job that makes nothing else delivers these as its data. */
function byProducts(files: FileWithRole[]): FileWithRole[] {
  const topOf = (file: string) => file.slice(0, file.indexOf('/') + 1);
  const sites = new Set(files.filter(({ file }) => SITE_PARTS.test(file)).map(({ file }) => topOf(file)));
  const feeds = files.filter(({ role }) => role === 'feed');
  const hasLittleMetadata = feeds.filter(({ file }) => METADATA.test(file)).length <= MOST_METADATA;
  const isSuspect = ({ file, isDated }: FileWithRole) =>
    file.endsWith('.log') ||
    (hasLittleMetadata && METADATA.test(file) && !TABLES.test(file)) ||
    (PICTURES.test(file) && !isDated) ||
    ((PAGES.test(file) || !/\.[^/]+$/.test(file)) && sites.has(topOf(file)));
  const ofData = new Set(commitsOf(feeds.filter((feed) => !isSuspect(feed))).map(({ id }) => id));
  const suspects = feeds.filter(isSuspect);
  return commitsOf(suspects).some(({ id }) => ofData.has(id)) ? suspects : [];
}
