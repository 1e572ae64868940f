import { counted } from '../util/text.js';
import { isObject } from '../util/values.js';

/** A file's top-level type, and its keys: its columns, its own keys, or those of its items. */
export interface Shape {
  type: 'list' | 'object' | 'value';
  keys: Set<string>;
  isEmptyList: boolean;
}

/** A list's keys are taken from this many items. */
export const SHAPE_SAMPLE = 1000;

export function shapeOf(value: unknown): Shape {
  if (isObject(value)) return { type: 'object', keys: new Set(Object.keys(value)), isEmptyList: false };
  if (!Array.isArray(value)) return { type: 'value', keys: new Set(), isEmptyList: false };
  const shape = emptyList();
  for (const item of value.slice(0, SHAPE_SAMPLE)) addItem(shape, item);
  return shape;
}

export function emptyList(): Shape {
  return { type: 'list', keys: new Set(), isEmptyList: true };
}

export function addItem(list: Shape, item: unknown): void {
  list.isEmptyList = false;
  if (isObject(item)) for (const key of Object.keys(item)) list.keys.add(key);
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
