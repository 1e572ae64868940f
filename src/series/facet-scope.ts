import type { Repository } from '../git/repository.js';
import type { Facet } from '../policy/policy.js';
import type { Checkout } from '../sources/checkout.js';
import { createPattern, isHousekeeping, isWithin, type Pattern } from '../sources/pattern.js';
import { followLinks } from './links.js';

/** Which paths belong to a facet. A link stands for its target. */
export interface FacetScope {
  /** The facet's paths and, under `each`, its links. Each must match a file. */
  demands: { text: string; matches: (file: string) => boolean }[];
  patterns: Pattern[];
  matches: (file: string) => boolean;
  /** Whether `exclude` leaves out all of a folder. */
  excludes: (folder: string) => boolean;
  /** How reports name one file, as in `prices:data/a.csv`. A file that got in by a link goes by the link's name. */
  subjectOf: (file: string) => string;
}

export async function scopeOf(facet: Facet, checkout: Checkout, repository: Repository): Promise<FacetScope> {
  const tree = await repository.tree();
  const exists = (file: string) => tree.has(file) || checkout.files.kindOf(file) !== undefined;
  const excluded = facet.exclude.map((text) => checkout.pattern(text, facet.placeOf('exclude'), exists));
  const isExcluded = (file: string) => excluded.some(({ matches }) => matches(file));
  const schema =
    facet.records && facet.records.schema && checkout.locate(facet.records.schema, facet.placeOf('records', 'schema'));
  const isAboutData = (file: string, pattern: Pattern) =>
    isHousekeeping(file, pattern) || isSidecar(file, pattern) || file === schema;
  const admits = (pattern: Pattern, file: string) =>
    pattern.matches(file) && !isAboutData(file, pattern) && !isExcluded(file);

  const links = [...tree].filter(([, { type }]) => type === 'link').map(([file]) => file);
  const linkTo = new Map<string, string>();
  const linked: FacetScope['demands'] = [];
  const groups: { text: string; patterns: Pattern[] }[] = [];
  for (const text of facet.paths) {
    const { base, glob } = checkout.pattern(text, facet.placeOf('paths'), exists);
    const patterns = [createPattern(text, (await followLinks(repository, base)) ?? base, glob)];
    if (!glob && patterns[0]) linkTo.set(patterns[0].base, base);
    // The list grows while it is read, since a linked folder may hold more links.
    for (const pattern of patterns) {
      for (const link of links.filter((file) => admits(pattern, file))) {
        const target = await followLinks(repository, link);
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
    // A glob that takes a name so unlikely, at any depth, takes everything.
    excludes: (folder) => isExcluded(folder) || isExcluded(`${folder}/\0/\0`),
    subjectOf: (file) => `${facet.name}:${checkout.relative(linkTo.get(file) ?? file)}`,
  };
}

/** What `stopline manifest` writes beside a file is new on every run, and would keep frozen data fresh. */
function isSidecar(file: string, { text }: Pattern): boolean {
  return /\.\w+\.manifest\.json$/.test(file) && !text.endsWith('.manifest.json');
}

/** Whether a pattern names this folder or something in it, or only could match below it, or neither. */
export function reachInto(patterns: Pattern[], folder: string): 'named' | 'possible' | undefined {
  if (patterns.some(({ base }) => isWithin(base, folder))) return 'named';
  const goesDeep = ({ glob }: Pattern) => !glob || /\/|\*\*/.test(glob);
  return patterns.some((pattern) => isWithin(folder, pattern.base) && goesDeep(pattern)) ? 'possible' : undefined;
}
