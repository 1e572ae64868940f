import type { Reading, StatedColumn } from '../../formats/format.js';
import { HASH_WORDS, hashPair, hashText, toHex } from '../../util/hash.js';
import type { DateOrder } from '../../util/instants.js';
import { memoised } from '../../util/once.js';
import { byText, detached } from '../../util/text.js';
import { isObject } from '../../util/values.js';
import {
  isDeep,
  MAX_FIELDS,
  SAMPLE_SIZE,
  type ContentDigest,
  type Contents,
  type FieldProfile,
  type ListProfile,
} from '../contents.js';
import type { Metric } from '../metric.js';
import { type Ignore, Ignored } from './ignored.js';
import { RecordWalk } from './record-walk.js';
import { countDistinct, lowestHashes } from './sketch.js';
import { trimmed } from './spelling.js';
import {
  addTerm,
  byPlainness,
  fieldProfile,
  type FieldTally,
  forgetNames,
  type ListTally,
  mergeList,
  OTHER_TIMES,
  poolTimes,
  spanOfTimes,
  startAfter,
  startList,
  timesOf,
  type TimeTally,
} from './tallies.js';

const MAX_LISTS = 50;
const FEWEST_INNER = 20;
const MAX_TIMES = 64;
/** A long list keeps more hashes, to be comparable with a version of which only some records were read. */
const LONGEST_SAMPLE = 2048;

interface State {
  lists: Map<string, ListTally>;
  /** A record that came alone at the top of the file. Only the end tells whether it is a document. */
  lone?: { record: unknown; isContentOnly: boolean };
}

/** Not a path. Lines that start with `#` wait here until the end tells whether they were records or comments. */
const HASH_LINES = '#';
const isHashLine = (record: unknown) => typeof record === 'string' && trimmed(record).startsWith('#');

const words = new Int32Array(HASH_WORDS);

export function contentsMetric(ignore: Ignore, dateOrder?: DateOrder): Metric<State, Contents> {
  const ignored = new Ignored(ignore);
  const conventions = { ignored, dateOrder };
  // V8 drops the code that it compiled for a class whenever a full collection finds no object of it.
  const latest: { walk?: RecordWalk } = {};
  const walkOf = (list: ListTally) => (latest.walk = new RecordWalk(list, conventions, ignored.trailTo(list.path)));

  /** The lists that the reader gave, and those that are inside a document. */
  function settle({ lists, lone }: State, { outline, count }: Reading): { given: ListTally[]; inside: ListTally[] } {
    const top = lists.get('');
    let inside: ListTally[] = [];
    if (top && lone) {
      const isAll = top.count === 0;
      if (isAll && (outline === 'object' || lone.isContentOnly) && isObject(lone.record)) {
        const [document, ...others] = RecordWalk.document(lone.record, conventions);
        lists.set('', document);
        inside = others;
      } else walkOf(top).items(isAll && lone.isContentOnly && Array.isArray(lone.record) ? lone.record : [lone.record]);
    }
    const hashLines = lists.get(HASH_LINES);
    if (top && hashLines) {
      const { high, low, times } = hashLines;
      mergeList(top, count === top.count ? { ...startList('', 'lines'), high, low, times } : hashLines);
      lists.delete(HASH_LINES);
    }
    if (top && outline === 'value') top.kind = 'document';
    if (top && outline === 'lines') top.kind = 'lines';
    return { given: [...lists.values()], inside };
  }

  return {
    start: () => ({ lists: new Map() }),
    startAfter: ({ lists }) => ({ lists: new Map([...lists].map(([path, list]) => [path, startAfter(list)])) }),
    add(state, { list: { path, fields, role }, records }) {
      if (role === 'records') return;
      const list = listAt(state, path, fields.table ? 'table' : 'list');
      if (fields.table) walkOf(list).rows(fields.table, records as unknown[][]);
      else if (path === '' && records.some(isHashLine)) {
        walkOf(listAt(state, HASH_LINES, 'list')).items(records.filter(isHashLine));
        walkOf(list).items(records.filter((record) => !isHashLine(record)));
      } else if (path === '' && records.length === 1 && !state.lone) {
        state.lone = { record: records[0], isContentOnly: role === 'content' };
      } else walkOf(list).items(records);
    },
    merge(earlier, later) {
      for (const [path, list] of later.lists) {
        const before = earlier.lists.get(path);
        if (before) mergeList(before, list);
        else earlier.lists.set(path, list);
      }
      if (earlier.lone && later.lone) walkOf(listAt(earlier, '', 'list')).items([later.lone.record]);
      earlier.lone ??= later.lone;
      return earlier;
    },
    end(state, reading) {
      const { given, inside } = settle(state, reading);
      const lists = [...given, ...inside].sort((a, b) => byPlainness(a.path, b.path));
      for (const list of lists) forgetNames(list, 1);
      const digest =
        reading.digest === undefined
          ? { rest: restOf(given), times: timesIn(lists) }
          : { rest: reading.digest, times: [] };
      if (reading.outline === 'page') return { lists: [], isCut: false, digest };
      if (reading.columns) {
        const count = reading.count ?? 0;
        const fields = reading.columns.slice(0, MAX_FIELDS).map((column) => statedField(column, count));
        const isCut = reading.columns.length > MAX_FIELDS;
        const rows = lists.filter((list) => list.count > 0).map(listProfile);
        return {
          lists: [{ path: '', kind: 'table', count, sample: [], fields }],
          inner: rows.length > 0 ? rows : undefined,
          isCut,
          digest,
        };
      }
      const isCut = lists.length > MAX_LISTS || lists.some(isTooWide);
      return { lists: lists.slice(0, MAX_LISTS).map(listProfile), inner: innerOf(lists), isCut, digest };
    },
  };
}

function isTooWide({ isCut, fields }: ListTally): boolean {
  return isCut || (fields.size > MAX_FIELDS && [...fields.keys()].filter((name) => !isDeep(name)).length > MAX_FIELDS);
}

function listAt({ lists }: State, path: string, kind: ListProfile['kind']): ListTally {
  const list = lists.get(path) ?? startList(path, kind);
  lists.set(path, list);
  return list;
}

/** Fewer inner records than that are a detail of their list, such as the few tags that some posts have. */
function innerOf(lists: ListTally[]): ListProfile[] | undefined {
  const found: ListProfile[] = [];
  for (const { inner, count: parents } of lists) {
    for (const one of inner?.values() ?? []) {
      if (!isTooWide(one) && one.count >= Math.max(parents, FEWEST_INNER)) found.push({ ...listProfile(one), parents });
    }
  }
  return found.length > 0 ? found.sort((a, b) => byPlainness(a.path, b.path)).slice(0, MAX_LISTS) : undefined;
}

function listProfile({ path, kind, count, innerItems, records, fields }: ListTally): ListProfile {
  const tallyOf = (name: string) => fields.get(name) as FieldTally;
  let kept = [...fields.keys()];
  if (kept.length > MAX_FIELDS) {
    const rank = memoised((name: string) => 2 * Number(isDeep(name)) + Number(tallyOf(name).present <= count / 2));
    kept = kept.sort((a, b) => rank(a) - rank(b) || byPlainness(a, b)).slice(0, MAX_FIELDS);
  }
  if (kind !== 'table') kept.sort();
  return {
    path: detached(path),
    kind,
    count,
    distinct: countDistinct(records, count),
    innerItems,
    sample: lowestHashes(records, Math.max(SAMPLE_SIZE, Math.min(LONGEST_SAMPLE, Math.floor(count / SAMPLE_SIZE)))),
    fields: kept.map((name) => fieldProfile(kind === 'table' ? detached(name) : name, tallyOf(name), count)),
  };
}

function statedField({ name, type, nulls = 0, min, max }: StatedColumn, count: number): FieldProfile {
  const filled = count - nulls;
  const field: FieldProfile = {
    name,
    count,
    present: count,
    filled,
    types: filled > 0 ? { [type]: filled } : {},
    garbled: 0,
    accented: 0,
  };
  if (min !== undefined && max !== undefined) field[type === 'time' ? 'times' : 'numbers'] = { min, max };
  return field;
}

function restOf(lists: ListTally[]): string | undefined {
  if (lists.length === 0) return undefined;
  const sum = { high: 0, low: 0 };
  for (const { path, header, high, low } of lists) {
    hashText(`${path}\n${header}`, words, 0);
    addTerm(sum, hashPair(words[0] ?? 0, high), hashPair(words[1] ?? 0, low));
  }
  return toHex([sum.high, sum.low]);
}

/** Where there are too many, the latest keep their own names, since a stamp of the run is among them. */
function timesIn(lists: ListTally[]): ContentDigest['times'] {
  const times = new Map<string, TimeTally>();
  const pooled: string[] = [];
  for (const list of lists) {
    for (const [name, tally] of list.times) {
      const full = list.path + (name === OTHER_TIMES ? ' others' : name);
      times.set(full, tally);
      if (name === OTHER_TIMES) pooled.push(full);
    }
  }
  poolTimes(times, pooled);
  if (times.size > MAX_TIMES) {
    const latestOf = (name: string) => spanOfTimes(timesOf(times, name)).max || 0;
    const named = [...times.keys()].filter((name) => name !== OTHER_TIMES);
    poolTimes(times, named.sort((a, b) => latestOf(b) - latestOf(a) || byText(a, b)).slice(MAX_TIMES - 1));
  }
  return [...times]
    .map(([name, tally]) => ({ name: detached(name), digest: toHex([tally.high, tally.low]), ...spanOfTimes(tally) }))
    .sort((a, b) => byText(a.name, b.name));
}
