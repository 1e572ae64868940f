import { LIMITS } from '../sources/limits.js';
import { tooMany } from './refusals.js';
import type { Visitor } from './xml-elements.js';

/** Where the usual vocabularies keep their records, by the root's name without its prefix. */
const RECORDS_BY_ROOT = new Map([
  ['rss', ['channel', 'item']],
  ['RDF', ['item']],
  ['feed', ['entry']],
  ['tv', ['programme']],
  ['urlset', ['url']],
  ['sitemapindex', ['sitemap']],
]);

/** Children that are often alone and often not. They are lists in every version of a file. */
const ALWAYS_LISTS = /^(item\/category|entry\/(category|link)|programme\/category|tv\/channel)$/;

/** All the elements that one path from the root leads to. */
export class Path {
  readonly children = new Map<string, Path>();
  count = 0;
  /** Whether any parent has more than one of them. */
  isList: boolean;
  hasText = false;
  hasAttributes = false;
  /** The number of the parent of the latest of them. */
  lastParent = -1;

  constructor(
    readonly name: string,
    readonly parent?: Path,
  ) {
    this.isList = parent !== undefined && (ALWAYS_LISTS.test(`${parent.name}/${name}`) || isPlural(parent.name, name));
  }

  get pointer(): string {
    return this.parent ? `${this.parent.pointer}/${this.name}` : '';
  }

  get hasFields(): boolean {
    return this.children.size > 0 || this.hasAttributes;
  }

  child(name: string): Path {
    let child = this.children.get(name);
    if (!child) this.children.set(name, (child = new Path(name, this)));
    return child;
  }
}

/** Notes the paths of a document below `top`, which stands for the document itself. */
export function survey(top: Path): Visitor {
  let path = top;
  let depth = 0;
  let paths = 0;
  return {
    open(name, attributes) {
      if (++depth > LIMITS.nesting) throw tooMany('levels of nesting', LIMITS.nesting);
      const parent = path.count;
      path = path.child(name);
      if (path.count++ === 0 && ++paths > LIMITS.xmlPaths) throw tooMany('different paths', LIMITS.xmlPaths);
      path.isList ||= path.lastParent === parent;
      path.lastParent = parent;
      path.hasAttributes ||= attributes.length > 0;
    },
    text: (text) => void (path.hasText ||= text.trim() !== ''),
    close() {
      depth--;
      path = path.parent ?? top;
    },
  };
}

/** The records of a known vocabulary, also where this file has none. */
export function knownRecords(root: Path): Path | undefined {
  const [, prefix = '', name = ''] = /^(.*:)?(.*)$/.exec(root.name) ?? [];
  const steps = RECORDS_BY_ROOT.get(name);
  const [first = ''] = steps ?? [];
  const own = root.children.has(first) || name === 'RDF' ? '' : prefix;
  // Other vocabularies use the same names for their root.
  const isOther = name === 'RDF' ? !root.children.has('channel') : name === 'feed' && !isAtom(root, own);
  return isOther ? undefined : steps?.reduce((path, step) => path.child(own + step), root);
}

function isAtom({ children }: Path, prefix: string): boolean {
  const isForeignList = ({ name, isList }: Path) => isList && !/(^|:)(link|author|contributor|category)$/.test(name);
  return children.has(`${prefix}entry`) || ![...children.values()].some(isForeignList);
}

/** The outermost repeated elements: of several kinds, the most numerous of those that have fields. */
export function repeatedRecords(root: Path): Path | undefined {
  const [best] = listsBelow(root).sort((a, b) => Number(b.hasFields) - Number(a.hasFields) || b.count - a.count);
  if (best) return best;
  // Nothing repeats, so a list can have only one item. That is the innermost of the elements that stand alone.
  let only: Path | undefined;
  for (let path = onlyChild(root); path?.hasFields; path = onlyChild(path)) only = path;
  return only;
}

/** Where the records would be, in a document that is only empty elements around them, or has an empty `<prices/>`. */
export function absentRecords(parent: Path): Path | undefined {
  if (parent.children.size === 0) return parent.hasText ? undefined : parent.child('*');
  const only = onlyChild(parent);
  if (only) return only.hasAttributes && only.children.size === 0 ? undefined : absentRecords(only);
  const isEmptyList = ({ name, hasFields, hasText }: Path) => !hasFields && !hasText && /[^su]s$|list$/i.test(name);
  return [...parent.children.values()].find(isEmptyList)?.child('*');
}

function listsBelow(parent: Path): Path[] {
  return [...parent.children.values()].flatMap((path) => (path.isList ? [path] : listsBelow(path)));
}

/** One `<price>` in `<prices>` is a list too. */
function isPlural(parent: string, child: string): boolean {
  const item = child.toLowerCase();
  const plurals = [`${item}s`, `${item}es`, `${item.replace(/y$/, 'i')}es`, `${item}list`, `${item}_list`];
  return plurals.includes(parent.toLowerCase());
}

function onlyChild({ children }: Path): Path | undefined {
  return children.size === 1 ? [...children.values()][0] : undefined;
}
