import { LIMITS } from '../sources/limits.js';
import { ownValue, pointerKeys, type JsonObject } from '../util/values.js';
import { jsonFields } from './fields.js';
import { Refusal, type Batch, type Input, type List, type Reader } from './format.js';
import { openHead } from './head.js';
import { asWholePage } from './pages.js';
import { setOwn } from './records.js';
import { refusal, tooBig, tooMany } from './refusals.js';
import { Recording, visitElements, type Attributes, type Visitor } from './xml-elements.js';
import { absentRecords, knownRecords, Path, repeatedRecords, survey } from './xml-paths.js';

/** The field for the text of an element that also has fields. */
const TEXT = '#text';
/** The elements of a larger file would take too much memory, so it is parsed again. */
const LARGEST_RECORDED = 2 * 2 ** 20;

/**
 * A record is a repeated element. The elements are visited twice: first to find the records and the children that
 * repeat, so that a field has the same form in every record, and then to build them.
 */
export const read: Reader = async function* (input) {
  const { file } = input;
  const head = await openHead(input);
  const page = asWholePage(head.text, file);
  if (page) throw new Refusal(page);
  if (head.size > LIMITS.xmlBytes) throw tooBig('it', LIMITS.xmlBytes);

  const top = new Path('');
  const surveyor = survey(top);
  const recording = head.size <= LARGEST_RECORDED ? new Recording(surveyor) : undefined;
  const surveyed = visitElements(input, head, recording ?? surveyor);
  while (!(await surveyed.next()).done);
  const [root = top] = top.children.values();
  if (/^(\w+:)?html$/i.test(root.name)) throw refusal('parse/html', file, 'is an HTML page, not data');

  const records = recordsOf(root, input);
  const list: List = { path: records.pointer, fields: jsonFields(), role: 'both' };
  const builder = new Builder(top, records, list);
  const built = recording?.playTo(builder) ?? visitElements(input, head, builder);
  try {
    while (!(await built.next()).done) if (builder.batch.records.length > 0) yield builder.takeBatch();
  } finally {
    await built.return(undefined);
  }
  if (records.count === 0) yield builder.takeBatch();
  yield { list: { path: '', fields: jsonFields(), role: 'content' }, records: [builder.rest], positions: [1] };
  return { outline: 'list', count: records.count, problems: [] };
};

/** A document without a list is one record. */
function recordsOf(root: Path, { file, at }: Input): Path {
  const known = knownRecords(root);
  if (!at) return known ?? repeatedRecords(root) ?? absentRecords(root) ?? root;
  const named = pointerKeys(at).reduce((path, name) => path?.children.get(name), root.parent);
  if (!named) throw refusal('structure/no-records', file, `has no elements at ${at}`);
  return named;
}

interface Element {
  path: Path;
  attributes: Attributes;
  fields?: JsonObject;
  text: string;
  line: number;
}

/** Builds the records, and the rest of the document around them. */
class Builder implements Visitor {
  readonly rest: JsonObject = {};
  batch: Batch;
  private readonly parents: Element[] = [];
  private current: Element;
  private held = 0;
  private heldOutside = 0;

  constructor(
    top: Path,
    private readonly records: Path,
    private readonly list: List,
  ) {
    this.batch = { list, records: [], positions: [] };
    this.current = { path: top, attributes: [], fields: this.rest, text: '', line: 1 };
  }

  takeBatch(): Batch {
    const { batch, list } = this;
    this.batch = { list, records: [], positions: [] };
    return batch;
  }

  readonly open: Visitor['open'] = (name, attributes, line) => {
    const path = this.current.path.child(name);
    if (path === this.records) this.heldOutside = this.held;
    if (++this.held > LIMITS.xmlElements) throw tooMany('elements in and around one record', LIMITS.xmlElements);
    this.parents.push(this.current);
    const own = attributes.length > 0 ? attributes.filter(([key]) => !/^xmlns(:|$)/.test(key)) : attributes;
    this.current = { path, attributes: own, text: '', line };
  };

  readonly text: Visitor['text'] = (text) => {
    if (this.current.path.hasText) this.current.text += text;
  };

  readonly close: Visitor['close'] = () => {
    const element = this.current;
    const { path, attributes, fields, text, line } = element;
    const parent = (this.current = this.parents.pop() ?? element);
    if (path === this.records) {
      this.held = this.heldOutside;
      this.batch.records.push(path.hasFields ? objectOf(element) : text.trim());
      this.batch.positions.push(line);
      return;
    }
    const siblings = (parent.fields ??= {});
    if (fields || (path.hasFields && !path.hasText)) {
      add(siblings, path.name, objectOf(element), path.isList);
      return;
    }
    // Text stays text whether or not it has attributes, which go beside it: `guid` and `guid.isPermaLink`.
    add(siblings, path.name, text.trim(), path.isList);
    for (const [name, value] of attributes) add(siblings, `${path.name}.${name}`, value, path.isList);
  };
}

/** An attribute that has the name of a child gets an `@`. */
function objectOf({ path, attributes, fields = {}, text }: Element): JsonObject {
  for (const [name, value] of attributes) setOwn(fields, path.children.has(name) ? `@${name}` : name, value);
  if (text.trim() !== '') fields[TEXT] = text.trim();
  return fields;
}

function add(fields: JsonObject, name: string, value: unknown, isList: boolean): void {
  const earlier = isList && ownValue(fields, name);
  if (Array.isArray(earlier)) earlier.push(value);
  else setOwn(fields, name, isList ? [value] : value);
}
