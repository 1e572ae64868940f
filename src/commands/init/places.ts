// Where the data lies, as folders and globs that will also match tomorrow's files.
import path from 'node:path';
import { mayBeDated } from '../../series/unclear-dates.js';
import { foldersDownTo, isWithin, isNote } from '../../sources/pattern.js';
import { groupBy } from '../../util/collections.js';
import { rhythmOf } from './activity.js';
import type { FileWithRole } from './file-roles.js';
import { anyOf, escaped, extensionOf, seriesGlob } from './globs.js';

/** With more folders than this, a facet names them by one glob. */
const MOST_PATHS = 4;
const FEWEST_ITEMS = 20;
/** A folder's name that changes from item to item, as in `items/7f/`, `items/2041/` or `items/id=7/`. */
const VARYING = /^([\da-f]{1,2}|\d+|.*=.*)$/i;

/** Feeds that lie together: below one folder, or of one type at the top. */
export type Place = [FileWithRole, ...FileWithRole[]];

export function findPlaces(feeds: FileWithRole[]): Place[] {
  // Items have no clocks of their own, so a busy file beside them would hide that no more of them come.
  const ofItems = groupBy(feeds, ({ file }) => homeOf(file)).filter(isFolderOfItems);
  const items = new Set(ofItems.flat());
  const others = groupBy(
    feeds.filter((feed) => !items.has(feed)),
    ({ file }) => homeOf(file).split('/', 1).join() || `/${extensionOf(file)}`,
  );
  return [...ofItems, ...others].filter((place) => place.some(({ exists }) => exists));
}

/** The paths of a facet. Each must go on matching a file, so the fewer and the wider they are, the better. */
export function pathsOf(places: Place[], all: FileWithRole[]): string[] {
  const filesOf = (place: Place) => place.filter(({ exists }) => exists).map(({ file }) => file);
  const isAtTop = (place: Place) => homeOf(place[0].file) === '';
  const atTop = places.filter(isAtTop).flatMap(filesOf);
  const folders = places.filter((place) => !isAtTop(place)).map(filesOf);
  const paths =
    folders.length > MOST_PATHS ? [acrossFolders(folders.flat())] : folders.map((own) => inFolder(own, all));
  return [
    ...new Set(paths.filter((one) => !paths.some((other) => other !== one && isWithin(one, other)))),
    ...(atTop.length > 0 ? [atTheTop(atTop)] : []),
  ];
}

/** A file's folder, without the part that changes with the date or the item. */
export function homeOf(file: string): string {
  const folders = file.split('/').slice(0, -1);
  const end = folders.findIndex((name, depth) => mayBeDated(name) || (depth > 0 && VARYING.test(name)));
  return folders.slice(0, end < 0 ? undefined : end).join('/');
}

/** It was written once, and shares no clock with others. A date beside a title or an id makes no family. */
export function isItem({ versions }: FileWithRole): boolean {
  return versions.length === 1 && (versions[0]?.family?.versions.length ?? 1) === 1;
}

function isFolderOfItems(feeds: Place): boolean {
  const items = feeds.filter((feed) => isItem(feed) && homeOf(feed.file));
  return items.length >= Math.max(FEWEST_ITEMS, feeds.length / 2) && rhythmOf(items) !== undefined;
}

/** The highest folder that holds nothing but data, or else these types of file in the folder that they share. */
function inFolder(files: string[], all: FileWithRole[]): string {
  const own = new Set(files);
  const homes = [...new Set(files.map(homeOf))];
  const shared = foldersDownTo(homes[0] ?? '').filter((folder) => homes.every((home) => isWithin(home, folder)));
  const isOtherFile = ({ file, role }: FileWithRole, folder: string) =>
    role === 'feed' ? !own.has(file) && folder !== shared.at(-1) : role !== 'still' && !isNote(file);
  const pure = shared.find(
    (folder) => !all.some((other) => other.exists && isWithin(other.file, folder) && isOtherFile(other, folder)),
  );
  if (pure !== undefined) return pure;
  const folder = shared.at(-1) ?? '';
  const isFlat = files.every((file) => path.posix.dirname(file) === folder);
  return `${escaped(folder)}/${isFlat ? '' : '**/'}${typesOf(files)}`;
}

function acrossFolders(files: string[]): string {
  const depths = new Set(files.map((file) => file.split('/').length));
  return `*/${depths.size === 1 && depths.has(2) ? '' : '**/'}${typesOf(files)}`;
}

/** At the top, data lies among code. Dated files there are often moved into a folder for their year. */
function atTheTop(files: string[]): string {
  const filed = files.filter((file) => file.includes('/'));
  if (filed.length === 0) return typesOf(files);
  const names = new Set(files.map((file) => seriesGlob(path.posix.basename(file))));
  if (names.size === 1 && files.every((file) => mayBeDated(path.posix.basename(file))))
    return `**/${[...names].join()}`;
  const folders = anyOf(filed.map((file) => seriesGlob(file.split('/', 1).join())));
  return filed.length < files.length ? `{${folders}/**/,}${typesOf(files)}` : `${folders}/**/${typesOf(files)}`;
}

/** `*.{csv,json}`. A file without an extension goes by its name. */
function typesOf(files: string[]): string {
  const extensions = files.map(extensionOf).filter(Boolean);
  const bare = files.filter((file) => !extensionOf(file)).map((file) => seriesGlob(path.posix.basename(file)));
  if (new Set(bare).size > MOST_PATHS) return '*';
  const typed = extensions.length > 0 ? [`*.${anyOf(extensions.map((extension) => extension.slice(1)))}`] : [];
  return anyOf([...typed, ...bare]);
}
