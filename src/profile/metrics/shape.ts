import { columnKey } from '../../formats/fields.js';
import { counted } from '../../util/text.js';
import { isObject } from '../../util/values.js';
import type { Metric } from '../metric.js';

/** A file's top-level type, and its keys: its columns, its own keys, or those of its items. */
export interface Shape {
  type: 'list' | 'object' | 'value';
  keys: Set<string>;
  isEmptyList: boolean;
}

/** A list's keys are taken from this many items. */
export const SHAPE_SAMPLE = 1000;

interface Sample {
  items: number;
  /** Each key of the items, with the first item that has it. */
  keys: Map<string, number>;
  /** The shape of the first record, which may be the whole document. */
  first?: Shape;
  isWrapped?: boolean;
  columns?: string[];
}

export const shapeMetric: Metric<Sample, Shape | undefined> = {
  start: () => ({ items: 0, keys: new Map() }),
  add(sample, { list, records }) {
    if (list.role === 'records' || list.path !== '') return;
    sample.columns = list.fields.table?.columns;
    sample.isWrapped = list.role === 'content';
    if (records.length > 0) sample.first ??= shapeOf(records[0]);
    for (const item of records.slice(0, Math.max(0, SHAPE_SAMPLE - sample.items))) {
      for (const key of keysOf(item)) if (!sample.keys.has(key)) sample.keys.set(key, sample.items);
      sample.items++;
    }
  },
  merge(earlier, later) {
    for (const [key, item] of later.keys) {
      if (earlier.items + item < SHAPE_SAMPLE && !earlier.keys.has(key)) earlier.keys.set(key, earlier.items + item);
    }
    return { ...later, ...earlier, items: earlier.items + later.items };
  },
  end({ items, keys, first, isWrapped, columns }, { outline, columns: stated, shape }) {
    if (shape) return { ...shape, type: 'list', keys: new Set(shape.keys) };
    const header = columns ?? stated?.map(({ name }) => name);
    if (outline === 'table')
      return header && { type: 'list', keys: new Set(header.map(columnKey)), isEmptyList: false };
    if (outline === 'list' && !isWrapped) return { type: 'list', keys: new Set(keys.keys()), isEmptyList: items === 0 };
    return ['list', 'object', 'value'].includes(outline) ? first : undefined;
  },
};

function shapeOf(value: unknown): Shape {
  if (!Array.isArray(value))
    return { type: isObject(value) ? 'object' : 'value', keys: new Set(keysOf(value)), isEmptyList: false };
  return { type: 'list', keys: new Set(value.slice(0, SHAPE_SAMPLE).flatMap(keysOf)), isEmptyList: value.length === 0 };
}

function keysOf(value: unknown): string[] {
  return isObject(value) ? Object.keys(value) : [];
}

/**
 * Says how a file lost its shape, if it did. An API's error has fewer keys than its data, so a file that gains keys
 * has recovered or grown, and an empty list is an honest answer.
 */
export function shapeLoss(before: Shape, after: Shape): string | undefined {
  if (after.isEmptyList) return undefined;
  const describe = ({ type, keys }: Shape) =>
    `${type === 'object' ? 'an' : 'a'} ${type} with ${counted(keys.size, 'key')}`;
  if (after.type !== before.type) {
    return after.keys.size <= before.keys.size
      ? `it was ${describe(before)}, and is now ${describe(after)}`
      : undefined;
  }
  const gone = [...before.keys].filter((key) => !after.keys.has(key)).length;
  const isLost = after.keys.size < before.keys.size && gone > before.keys.size / 2;
  return isLost ? `${gone} of its ${counted(before.keys.size, 'key')} ${gone === 1 ? 'is' : 'are'} gone` : undefined;
}
