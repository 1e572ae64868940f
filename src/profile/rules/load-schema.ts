import path from 'node:path';
import { type AnySchemaObject, type Options, type SchemaObject, type ValidateFunction, Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import type { Place } from '../../findings/problem.js';
import { UsageError } from '../../findings/usage-error.js';
import { readDocument } from '../../formats/documents.js';
import type { Folder } from '../../sources/folder.js';
import { isObject } from '../../util/values.js';

export interface RecordSchema {
  /** For JSON records. */
  validate: ValidateFunction;
  /** For table rows, whose cells it reads as the schema's types. */
  validateCells: ValidateFunction;
  /** The keys that reports may name. */
  named: ReadonlySet<string>;
}

const LOCAL = 'file:///';
const OPTIONS: Options = {
  allErrors: true,
  strict: false,
  strictNumbers: true,
  logger: false,
  // ajv's optimiser slows the start, and V8 does the same work anyway.
  code: { optimize: false },
};

/**
 * Compiles a user's JSON Schema with the files that it refers to. A schema is part of the policy, so a bad one is exit
 * 2.
 */
export async function loadSchema(folder: Folder, file: string, place?: Place): Promise<RecordSchema> {
  const named = new Set<string>();

  function read(name: string): AnySchemaObject {
    const { value: document, problem } = readDocument(folder, name);
    if (problem) throw new UsageError(`The schema cannot be used: ${problem.message}.`, place);
    if (!isObject(document.value)) throw new UsageError('A schema must be a JSON object.', { file: name, line: 1 });
    namedKeys(document.value, named);
    return document.value;
  }

  try {
    return { ...(await compile(file, read, named)), named };
  } catch (error) {
    if (error instanceof UsageError) throw error;
    const why = error instanceof RangeError ? 'it refers to itself without end' : (error as Error).message;
    throw new UsageError(`This is not a valid JSON Schema: ${why}`, { file });
  }
}

async function compile(
  file: string,
  read: (name: string) => AnySchemaObject,
  named: Set<string>,
): Promise<Omit<RecordSchema, 'named'>> {
  const root = read(file);
  const dialect = dialectOf(root.$schema, file);
  // A schema's $id is often a web address. What it refers to beside that address lies beside the file.
  const base = new URL(root.$id && URL.canParse(root.$id) ? root.$id : encodeURI(file), LOCAL);
  const loadReference = (uri: string) => {
    const target = new URL(uri);
    if (target.protocol !== base.protocol || target.host !== base.host)
      throw new UsageError(`${uri} is not a local file, and nothing is fetched.`, { file });
    const relative = decodeURI(path.posix.relative(path.posix.dirname(base.pathname), target.pathname));
    return Promise.resolve(placed(read(path.posix.join(path.posix.dirname(file), relative)), uri));
  };
  const build = (options: Options) =>
    addFormats
      .default(new dialect({ ...OPTIONS, ...options, loadSchema: loadReference }))
      .compileAsync(placed(root, base.href));

  const plain = await build({});
  // Every object inherits keys such as `constructor`. Telling them from its own is slow, and seldom needed.
  const options = { validateSchema: false, ownProperties: [...named].some((key) => key in {}) };
  const validate = options.ownProperties ? await build(options) : plain;
  // A $ref that goes round in a circle compiles, and only overflows the stack once it is used.
  validate({});
  return { validate, validateCells: await build({ ...options, coerceTypes: true }) };
}

/** A schema at the address that it was found under, in the dialect of the first, and with no result to wait for. */
function placed(schema: AnySchemaObject, $id: string): SchemaObject {
  return { ...schema, $id, $schema: undefined, $async: undefined };
}

function dialectOf(stated: unknown, file: string) {
  const declared = JSON.stringify(stated ?? '2020-12');
  if (declared.includes('2020-12')) return Ajv2020;
  if (declared.includes('2019-09')) return Ajv2019;
  if (/draft-0[67]|json-schema.org\/schema#?"/.test(declared)) return Ajv;
  throw new UsageError('Its $schema must be draft-07, 2019-09 or 2020-12.', { file });
}

/** Gathers every property that a schema names, at any depth. */
function namedKeys(schema: unknown, found: Set<string>): void {
  if (typeof schema !== 'object' || schema === null) return;
  for (const [keyword, value] of Object.entries(schema as Record<string, unknown>)) {
    if (keyword === 'properties' && value) for (const key of Object.keys(value)) found.add(key);
    if (keyword === 'required' && Array.isArray(value)) for (const key of value) found.add(String(key));
    namedKeys(value, found);
  }
}
