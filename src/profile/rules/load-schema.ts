import path from 'node:path';
import {
  type AnySchemaObject,
  type FuncKeywordDefinition,
  type Options,
  type SchemaObject,
  type ValidateFunction,
  Ajv,
} from 'ajv';
import addFormats from 'ajv-formats';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import type { Place } from '../../findings/problem.js';
import { UsageError } from '../../findings/usage-error.js';
import { readDocument, type Document } from '../../formats/documents.js';
import type { Folder } from '../../sources/folder.js';
import { isObject, pointerKeys } from '../../util/values.js';
import { findUnknownKeyword } from './keywords.js';
import { patternOf } from './pattern.js';

export interface RecordSchema {
  validate: ValidateFunction;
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
  code: {
    optimize: false,
    regExp: Object.assign((source: string) => patternOf(source) ?? new RegExp(source), { code: '' }),
  },
};

/** In doubles, 19.99 / 0.01 is not quite 1999. */
const MULTIPLE_OF: FuncKeywordDefinition = {
  keyword: 'multipleOf',
  type: 'number',
  errors: false,
  error: { message: ({ schema }) => `must be a multiple of ${String(schema)}` },
  validate(step: number, value: number) {
    if (Number.isInteger(step)) return value % step === 0;
    const steps = value / step;
    return Math.abs(steps - Math.round(steps)) <= Math.abs(steps) * 2 * Number.EPSILON;
  },
};

export function readSchemaFile(folder: Folder, name: string, place?: Place): Document {
  const { value: document, problem } = readDocument(folder, name);
  if (problem) throw new UsageError(`The schema cannot be used: ${problem.message}.`, place);
  return document;
}

/**
 * Compiles a user's JSON Schema with the files that it refers to. A schema is part of the policy, so a bad one is exit
 * 2.
 */
export async function loadSchema(folder: Folder, file: string, place?: Place): Promise<RecordSchema> {
  const found: Found = { named: new Set(), targets: new Set() };
  const documents: Document[] = [];

  function read(name: string): AnySchemaObject {
    const document = readSchemaFile(folder, name, place);
    const { value } = document;
    if (typeof value === 'boolean') return value ? {} : { not: {} };
    if (!isObject(value)) throw new UsageError('A schema must be a JSON object.', { file: name, line: 1 });
    gather(value, found);
    documents.push(document);
    return value;
  }

  try {
    const { validate, keywords } = await compile(file, read, found.named);
    for (const { value, placeOf } of documents) {
      // A file that is only a store of parts may hold some that this schema does not use.
      const keys = Object.keys(value as object).filter((key) => !keywords.includes(key));
      const isStore = value !== documents[0]?.value && keys.some((key) => found.targets.has(key));
      const unknown = findUnknownKeyword(value, keywords, new Set([...found.targets, ...(isStore ? keys : [])]));
      if (unknown) throw new UsageError(unknown.why, placeOf(...unknown.keys));
    }
    return { validate, named: found.named };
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
): Promise<{ validate: ValidateFunction; keywords: string[] }> {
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
  const build = async (options: Options) => {
    const ajv = addFormats.default(new dialect({ ...OPTIONS, ...options, loadSchema: loadReference }));
    ajv.removeKeyword('multipleOf').addKeyword(MULTIPLE_OF);
    return { validate: await ajv.compileAsync(placed(root, base.href)), keywords: Object.keys(ajv.RULES.keywords) };
  };

  const plain = await build({});
  // Every object inherits keys such as `constructor`. Telling them from its own is slow, and seldom needed.
  const built = [...named].some((key) => key in {}) ? await build({ ownProperties: true }) : plain;
  // A $ref that goes round in a circle compiles, and only overflows the stack once it is used.
  built.validate({});
  return built;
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

interface Found {
  /** Every property that is named, at any depth. */
  named: Set<string>;
  /** The first key of each pointer in a `$ref`. */
  targets: Set<string>;
}

function gather(schema: unknown, found: Found): void {
  if (typeof schema !== 'object' || schema === null) return;
  for (const [keyword, value] of Object.entries(schema as Record<string, unknown>)) {
    if (keyword === 'properties' && value) for (const key of Object.keys(value)) found.named.add(key);
    if (keyword === 'required' && Array.isArray(value)) for (const key of value) found.named.add(String(key));
    if (keyword === '$ref' && typeof value === 'string')
      found.targets.add(pointerKeys(value.split('#')[1] ?? '')[0] ?? '');
    gather(value, found);
  }
}
