// What a version holds, in numbers. It is bounded in size, and has no text from a record's values.

export interface Contents {
  /** The lists of records. The top of a document that is no list is here too, as a list of one. */
  lists: ListProfile[];
  /**
   * Records that no list gives directly, where there are at least as many as it has: the lists inside its records, taken
   * together, and its rows that are arrays. For a file that only states its columns, the rows that were read too.
   */
  inner?: ListProfile[];
  /** Whether there were more lists or fields than a profile keeps. */
  isCut: boolean;
  digest: ContentDigest;
}

export interface ListProfile {
  /** A JSON pointer, which is empty for the top of the file. */
  path: string;
  /**
   * A `map` is an object whose keys are ids, and whose values are its records. An empty object is an empty map.
   * A `document` is one record.
   */
  kind: 'list' | 'map' | 'table' | 'lines' | 'document';
  count: number;
  /** How many records differ from all before them. It is an estimate in a long list, and unset if they were not read. */
  distinct?: number;
  /** The items of all the lists and maps inside its records, at any depth. It is unset if the records were not read. */
  innerItems?: number;
  /** For an inner list, how many records it is spread over. */
  parents?: number;
  /** The lowest hashes of its records, in order. Two versions' samples show whether one holds the other's records. */
  sample: number[];
  fields: FieldProfile[];
}

/** A `numeral` is a number that is written as text, outside a table. */
export type ValueType = 'number' | 'numeral' | 'time' | 'boolean' | 'text' | 'list' | 'object';

/** Counts are exact, so two versions of a growing table differ by just what its new records hold. */
export interface FieldProfile {
  /** A column, or a key or a dotted path in a record. It is empty where the record is itself a value, such as a line. */
  name: string;
  /** The records in its list. */
  count: number;
  /** The records that have the field, even if it is empty. */
  present: number;
  /** The records in which it is not null, blank, or a placeholder such as NaN. */
  filled: number;
  /** The filled values by type. A table's cells have the type that they spell. */
  types: Partial<Record<ValueType, number>>;
  /** How many filled values differ, estimated as for records. */
  distinct?: number;
  /** The values that show signs of having been decoded wrongly, and those with other letters beyond ASCII. */
  garbled: number;
  accented: number;
  numbers?: { min: number; max: number; sum?: number; zeros?: number };
  /** In epoch milliseconds, of the times that the field as a whole lets be read in only one way. */
  times?: { min: number; max: number };
}

/** The content, whatever its packing, its layout and the order of its keys and records, less what is to be ignored. */
export interface ContentDigest {
  /** Of everything but the times in `times`. It is undefined for a format with no records, where only bytes can be compared. */
  rest: string | undefined;
  /**
   * The times in each field (`/items:fetched_at`) or line, kept apart because some of them only say when the producer
   * ran. Where there are too many, the others share the name `*`. `rival` is the other reading of 03/04/2026.
   */
  times: { name: string; digest: string; min: number; max: number; rival?: { min: number; max: number } }[];
}

export const MAX_FIELDS = 200;

/** Such a field is kept only while there is room, and its loss does not make a profile `isCut`. */
export function isDeep(name: string): boolean {
  return name.split('.', 4).length > 3;
}

/** Up to twice this many records, their repeats are counted exactly. */
export const RECORD_HASHES = 32_768;

/** Of a list's sample, this many are looked for in a later version. */
export const SAMPLE_SIZE = 64;

/** How much of one version's records a later one still has, by their samples. It is NaN if they cannot tell. */
export function keptShare(earlier: ListProfile, later: ListProfile): number {
  const { sample } = later;
  const highest = highestKnown(later);
  let [comparable, kept, at] = [0, 0, 0];
  for (const hash of earlier.sample) {
    if (hash > highest || comparable === SAMPLE_SIZE) break;
    while ((sample[at] ?? Infinity) < hash) at++;
    comparable++;
    if (sample[at] === hash) kept++;
  }
  return kept / comparable;
}

/** Up to this hash, a sample has every record of its list. */
export function highestKnown({ sample, distinct = 0 }: ListProfile): number {
  return sample.length < distinct ? (sample.at(-1) ?? 0) : Infinity;
}
