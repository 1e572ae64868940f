import path from 'node:path';
import type { AnySchemaObject, ValidateFunction } from 'ajv';
import { readDocument } from '../../checkout/documents.js';
import type { Folder } from '../../checkout/folder.js';
import type { Place } from '../../findings/problem.js';
import { UsageError } from '../../findings/usage-error.js';
import { isObject } from '../../policy/values.js';

export interface RecordSchema {
  /** For JSON records. */
  validate: ValidateFunction;
  /** For table rows, whose cells it reads as the schema's types. */
  validateCells: ValidateFunction;
  /** The keys that reports may name. */
  named: ReadonlySet<string>;
}

const LOCAL = 'file:///';

/** Compiles a user's JSON Schema with the files that it refers to. A schema is part of the policy, so a bad one is exit 2. */
export async function loadSchema(folder: Folder, file: string, place?: Place): Promise<RecordSchema> {
  const named = new Set<string>();

  function read(name: string): AnySchemaObject {
    const { value: document, problem } = readDocument(folder, name);
    if (problem) throw new UsageError(`The schema cannot be used: ${problem.message}.`, place);
    if (!isObject(document.value)) throw new UsageError('A schema must be a JSON object.', { file: name, line: 1 });
    namedKeys(document.value, named);
    return document.value;
  }

  const root = read(file);
  const dialect = await dialectOf(root.$schema, file);
  // A schema's $id is often a web address. What it refers to beside that address lies beside the file.
  const $id = URL.canParse(root.$id ?? '') ? root.$id : new URL(encodeURI(file), LOCAL).href;
  const loadReference = (uri: string) => {
    const [from, to] = [new URL($id ?? LOCAL), new URL(uri)];
    if (to.protocol !== from.protocol || to.host !== from.host)
      throw new UsageError(`${uri} is not a local file, and nothing is fetched.`, { file });
    const relative = decodeURI(path.posix.relative(path.posix.dirname(from.pathname), to.pathname));
    return Promise.resolve({ ...read(path.posix.join(path.posix.dirname(file), relative)), $schema: undefined });
  };

  const { default: formats } = await import(/* webpackMode: "eager" */ 'ajv-formats');
  const compile = (coerceTypes: boolean) => {
    const ajv = new dialect({
      allErrors: true,
      strict: false,
      logger: false,
      ownProperties: true,
      coerceTypes,
      loadSchema: loadReference,
    });
    return formats.default(ajv).compileAsync({ ...root, $id, $schema: undefined, $async: undefined });
  };
  try {
    return { validate: await compile(false), validateCells: await compile(true), named };
  } catch (error) {
    throw error instanceof UsageError
      ? error
      : new UsageError(`This is not a valid JSON Schema: ${(error as Error).message}`, { file });
  }
}

/** ajv is loaded only here: it takes longer to start than all the rest of a plain check. */
async function dialectOf(declared: string | undefined, file: string) {
  if (declared === undefined || declared.includes('2020-12'))
    return (await import(/* webpackMode: "eager" */ 'ajv/dist/2020.js')).default.Ajv2020;
  if (declared.includes('2019-09'))
    return (await import(/* webpackMode: "eager" */ 'ajv/dist/2019.js')).default.Ajv2019;
  if (/draft-0[67]|json-schema.org\/schema#?$/.test(declared))
    return (await import(/* webpackMode: "eager" */ 'ajv')).default.Ajv;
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
