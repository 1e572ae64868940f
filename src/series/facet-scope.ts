import type { Place } from '../findings/problem.js';
import type { Reached, Repositories } from '../git/repositories.js';
import type { Facet } from '../policy/policy.js';
import { createPattern, isHousekeeping, isWithin, type Pattern } from '../sources/pattern.js';
import { followLinks } from './links.js';

/** Which paths belong to a facet. A link stands for its target. */
export interface FacetScope {
  /** The facet's paths and, under `each`, its links. Each must match a file. */
  demands: { text: string; matches: (file: string) => boolean }[];
  patterns: Pattern[];
  matches: (file: string) => boolean;
  /** For each pattern, its base and then the repositories below that. */
  reached: [Reached, ...Reached[]][];
  /** How reports name one file, as in `prices:data/a.csv`. A file that got in by a link goes by the link's name. */
  subjectOf: (file: string) => string;
}

export async function scopeOf(facet: Facet, repositories: Repositories): Promise<FacetScope> {
  const { checkout } = repositories;
  const isExcluded = excluder(
    await Promise.all(facet.exclude.map((text) => patternOf(text, facet.placeOf('exclude'), repositories))),
  );
  // A glob that takes a name so unlikely takes everything.
  const skips = (folder: string) => isExcluded(`${folder}/\0`);
  const schema =
    facet.records && facet.records.schema && checkout.locate(facet.records.schema, facet.placeOf('records', 'schema'));
  const isAboutData = (file: string, pattern: Pattern) =>
    isHousekeeping(file, pattern) || isSidecar(file, pattern) || file === schema;
  const admits = (pattern: Pattern, file: string) =>
    pattern.matches(file) && !isAboutData(file, pattern) && !isExcluded(file);

  const reached: FacetScope['reached'] = [];
  const linkTo = new Map<string, string>();
  const linked: FacetScope['demands'] = [];
  const groups: { text: string; patterns: Pattern[] }[] = [];
  for (const text of facet.paths) {
    const { base, glob } = await patternOf(text, facet.placeOf('paths'), repositories);
    const patterns = [createPattern(text, (await followLinks(repositories, base)) ?? base, glob)];
    if (!glob && patterns[0]) linkTo.set(patterns[0].base, base);
    // The list grows while it is read, since a linked folder may hold more links.
    for (const pattern of patterns) {
      const own = await repositories.reachedBy(pattern, skips);
      reached.push(own);
      for (const link of (await linksIn(own)).filter((file) => admits(pattern, file))) {
        const target = await followLinks(repositories, link);
        if (target !== undefined && isExcluded(target)) continue;
        linked.push({
          text: checkout.relative(link),
          matches: (file) => target !== undefined && isWithin(file, target),
        });
        if (target === undefined || patterns.some(({ matches }) => matches(target))) continue;
        patterns.push(createPattern(text, target));
        linkTo.set(target, link);
      }
    }
    groups.push({ text, patterns });
  }

  const patterns = groups.flatMap((group) => group.patterns);
  const anyOf = (some: Pattern[]) => (file: string) => some.some((pattern) => admits(pattern, file));
  return {
    demands: [
      ...groups.map(({ text, patterns }) => ({ text, matches: anyOf(patterns) })),
      ...(facet.each ? linked : []),
    ],
    patterns,
    matches: anyOf(patterns),
    reached,
    subjectOf: (file) => `${facet.name}:${checkout.relative(linkTo.get(file) ?? file)}`,
  };
}

/** What `stopline manifest` writes beside a file is new on every run, and would keep frozen data fresh. */
function isSidecar(file: string, { text }: Pattern): boolean {
  return /\.\w+\.manifest\.json$/.test(file) && !text.endsWith('.manifest.json');
}

/** What a sparse checkout leaves out exists all the same. */
async function patternOf(text: string, place: Place | undefined, repositories: Repositories): Promise<Pattern> {
  const { checkout } = repositories;
  const { holder } = await repositories.reach(checkout.locate(text, place));
  const tree = await holder?.repository.tree();
  return checkout.pattern(text, place, (name) => {
    if (checkout.files.kindOf(name)) return true;
    if (!holder || !name.startsWith(holder.prefix)) return false;
    const path = name.slice(holder.prefix.length);
    if (!name.includes('*')) for (const file of tree?.keys() ?? []) if (isWithin(file, path)) return true;
    return tree?.has(path) ?? false;
  });
}

/** A pattern that matches a folder leaves out all that is in it. */
function excluder(patterns: Pattern[]): (file: string) => boolean {
  const folders = new Map([['', false]]);
  return function isExcluded(name: string): boolean {
    if (patterns.length === 0) return false;
    const folder = name.slice(0, Math.max(0, name.lastIndexOf('/')));
    if (!folders.has(folder)) folders.set(folder, isExcluded(folder));
    return folders.get(folder) === true || patterns.some(({ matches }) => matches(name));
  };
}

async function linksIn(reached: Reached[]): Promise<string[]> {
  const links = reached.map(async ({ holder }) =>
    holder ? (await holder.repository.pathsOf('link')).map((path) => holder.prefix + path) : [],
  );
  return (await Promise.all(links)).flat();
}
