import { hashOf } from '../../util/hash.js';
import { isObject, pointerTo } from '../../util/values.js';
import type { Time } from './spelling.js';
import { fieldOf, type FieldTally, innerOf, type ListTally, type TimeTally } from './tallies.js';

const FIELD_DEPTH = 6;
const MAX_NAME = 200;
/** A wider array is likelier to be a series, such as the hours of a day. */
const WIDEST_TUPLE = 20;

/** A column or a path in a record. It is kept from one record to the next, so that no cell has to look up its name. */
export interface Place {
  name: string;
  depth: number;
  ownKey: string;
  /** The hash of that. */
  key: number;
  /** Set if its keys are fields. They are not far down, or inside two lists or maps. */
  owner: Owner | undefined;
  /** Whether it is a field of the list that is walked, and not of an inner one. */
  isOwnField: boolean;
  /** For the items of such a field's list or map, the path of the inner list that they make if they are objects. */
  innerPath: string | undefined;
  /** For a column. */
  isIgnored: boolean;
  field: FieldTally | undefined;
  times: TimeTally | undefined;
  children: Map<string, Place> | undefined;
  /** Its keys as the last object had them, which is how the next one most likely has them too. */
  order: Place[];
  items: Place | undefined;
  /** Neighbouring records often have the same date. Hashes are quicker to compare than texts. */
  lastHigh: number;
  lastLow: number;
  lastTime: Time | undefined;
}

/** The list that some fields belong to, and where in a path its records are. */
interface Owner {
  list: ListTally;
  depth: number;
  nameLength: number;
}

interface Tuple {
  list: ListTally;
  places: Place[];
}

const NO_KEYS: Place[] = [];

/** The places in one list's records, each with the field that its values count for. */
export class Places {
  readonly top = startPlace('', 0, 0);
  size = 0;
  private tuples: Map<number, Tuple> | undefined = undefined;

  constructor(private readonly list: ListTally) {
    this.top.owner = { list, depth: 0, nameLength: 0 };
  }

  /** The place of a record that is itself a value. */
  wholeRecord(): Place {
    if (!this.top.items) {
      this.top.items = startPlace('', 0, 0);
      this.top.items.field = fieldOf(this.list, '');
      this.top.items.isOwnField = true;
    }
    return this.top.items;
  }

  childOf(parent: Place, key: string, index: number): Place {
    const likely = parent.order[index];
    if (likely?.ownKey === key) return likely;
    if (!parent.children) [parent.children, parent.order] = [new Map(), []];
    let place = parent.children.get(key);
    if (!place) {
      const { owner } = parent;
      place = placeBelow(parent, key, hashOf(key));
      place.ownKey = key;
      if (owner) place.field = fieldOf(owner.list, place.name.slice(owner.nameLength));
      if (owner && place.depth - owner.depth < FIELD_DEPTH) place.owner = owner;
      place.isOwnField = owner?.list === this.list;
      parent.children.set(key, place);
      this.size++;
    }
    return (parent.order[index] = place);
  }

  itemsOf(parent: Place): Place {
    if (parent.items) return parent.items;
    const items = (parent.items = placeBelow(parent, '*', 0));
    if (parent.isOwnField) items.innerPath = `${this.list.path}/*${parent.name && pointerTo(parent.name)}`;
    return items;
  }

  /** The inner list that an object at this place is a record of. */
  innerAt(place: Place): ListTally | undefined {
    const { innerPath, depth, name } = place;
    if (innerPath === undefined) return undefined;
    return (place.owner ??= { list: innerOf(this.list, innerPath), depth, nameLength: name.length + 1 }).list;
  }

  /** A record that is a short array of values has a field for each position. Another width may mean other fields. */
  tupleAt(place: Place, items: unknown[]): Tuple | undefined {
    const { length } = items;
    if (place !== this.top.items || length < 2 || length > WIDEST_TUPLE || isObject(items[0])) return undefined;
    const known = (this.tuples ??= new Map<number, Tuple>()).get(length);
    if (known) return known;
    const list = innerOf(this.list, `${this.list.path}/[${length}]`);
    const places = items.map((_, index) => startPlace(String(index + 1), 1, 0));
    for (const one of places) one.field = fieldOf(list, one.name);
    this.tuples.set(length, { list, places });
    return { list, places };
  }
}

export function placeBelow(parent: Place, key: string, hash: number): Place {
  return startPlace((parent.depth === 0 ? key : `${parent.name}.${key}`).slice(0, MAX_NAME), parent.depth + 1, hash);
}

function startPlace(name: string, depth: number, key: number): Place {
  return {
    name,
    depth,
    ownKey: '',
    key,
    owner: undefined,
    isOwnField: false,
    innerPath: undefined,
    isIgnored: false,
    field: undefined,
    times: undefined,
    children: undefined,
    order: NO_KEYS,
    items: undefined,
    lastHigh: 0,
    lastLow: 0,
    lastTime: undefined,
  };
}
