import { readDocument } from '../../formats/documents.js';
import type { Layout } from '../../formats/format.js';
import { formatOf, hasFields, type Format } from '../../formats/index.js';
import { outside } from '../../sources/folder.js';
import { pointerTo, isObject, textOf, toList, valueAt, type JsonObject } from '../../util/values.js';
import { emptyManifest, REMOTE, type ManifestEntry, type ManifestFormat, type Surroundings } from '../manifest.js';
import { Declared, isUrl } from './declared.js';

/** A resource's format is that of what is inside, and only gzip is unpacked. */
const ARCHIVE = /\.(zip|bz2|xz|zst)$/i;

const TABLE_TYPES = new Map<unknown, string>([
  ['text/csv', 'csv'],
  ['text/tab-separated-values', 'tsv'],
]);

const DIALECT_HOLDERS = ['/dialect', '/dialect/csv', '/dialect/json', '/layout'];
/** Those that are followed, and those that change nothing here. */
const DIALECT_KEYS =
  `delimiter quoteChar escapeChar doubleQuote skipInitialSpace commentChar commentRows header headerRows
  headerJoin nullSequence property itemType keyed csv json caseSensitiveHeader headerCase skipBlankRows csvddfVersion
  $schema name title description`.split(/\s+/);

interface LocalResource {
  resource: JsonObject;
  entry: ManifestEntry;
}

/** A Frictionless data package, v1 or v2. */
export const dataPackage: ManifestFormat = {
  recognises: (value) => isObject(value) && Array.isArray(value.resources),

  read({ file, value, placeOf }, _upstream, surroundings) {
    const manifest = emptyManifest(file);
    const local: LocalResource[] = [];
    (value as { resources: unknown[] }).resources.forEach((listed, index) => {
      const place = () => placeOf('resources', index);
      const declared = new Declared(place, manifest.problems);
      const resource = withOwnFiles(isObject(listed) ? listed : {}, declared, surroundings);
      // Version 5 of the Python library puts all parts but the first in `extrapaths`.
      const paths = [...toList(resource.path ?? resource.url), ...toList(resource.extrapaths)];
      if (paths.length === 0 && 'data' in resource) manifest.unchecked.push('inline data');
      else if (paths.length === 0 || !paths.every((path) => typeof path === 'string'))
        declared.malformed('a resource needs a path, or data');
      else if (paths.some(isUrl)) manifest.unchecked.push(REMOTE);
      else {
        const claims = claimsOf(resource, declared);
        const layout = layoutOf(resource, paths);
        const isParsed = promisesFormat(resource, formatOf(paths[0] ?? '', layout), claims);
        local.push({
          resource,
          entry: { paths, place, ...claims, layout, tableSchema: tableSchemaOf(resource), isParsed },
        });
        manifest.unchecked.push(...unsupportedIn(resource));
      }
    });
    for (const one of local) manifest.entries.push(withForeignKeys(one, local, manifest.unchecked));
    return manifest;
  },
};

/** A resource whose schema and dialect have been read, where they are files of their own. */
function withOwnFiles(resource: JsonObject, declared: Declared, { files, locate }: Surroundings): JsonObject {
  const opened = (key: 'schema' | 'dialect') => {
    const written = textOf(resource[key]);
    if (written === undefined || isUrl(written)) return resource[key];
    const name = locate(written);
    const read = name === undefined ? { problem: outside(written) } : readDocument(files, name);
    if (read.problem) declared.refuse(read.problem);
    else if (key === 'schema' && !Array.isArray(valueAt(read.value.value, '/fields')))
      declared.malformed(`${written} is not a Table Schema: it has no list of fields`);
    else return read.value.value;
    return undefined;
  };
  return { ...resource, schema: opened('schema'), dialect: opened('dialect') };
}

/** Text promises only that it is no web page, and a hash says more. */
function promisesFormat(resource: JsonObject, { name }: Format, { hash }: Partial<ManifestEntry>): boolean {
  return name !== 'text' || !(hash ?? [resource.format, resource.mediatype].some((one) => /ml|svg/i.test(String(one))));
}

function withForeignKeys({ resource, entry }: LocalResource, all: LocalResource[], unchecked: string[]): ManifestEntry {
  entry.foreignKeys = toList(valueAt(resource, '/schema/foreignKeys') ?? []).flatMap((key) => {
    const [fields = [], targetFields = []] = ['/fields', '/reference/fields'].map((at) =>
      toList(valueAt(key, at)).map(String),
    );
    const name = textOf(valueAt(key, '/reference/resource'));
    const named = all.find((other) => other.resource.name === name)?.entry;
    const target = name === undefined || (name === 'self' && !named) ? entry : named;
    const isElsewhere = ['package', 'datapackage'].some((holder) => valueAt(key, `/reference/${holder}`));
    if (target && !isElsewhere && fields.length > 0 && fields.length === targetFields.length)
      return { fields, target, targetFields };
    unchecked.push('a foreign key that leads to no file of this package');
    return [];
  });
  return entry;
}

function claimsOf(resource: JsonObject, declared: Declared): Partial<ManifestEntry> {
  // Version 4 of the Python library put these under `stats`.
  const stated = (key: string) => resource[key] ?? valueAt(resource, `/stats/${key}`);
  const hash =
    declared.hash(stated('sha256'), 'sha256') ??
    declared.hash(stated('hash') ?? stated('md5'), textOf(resource.hashing) ?? 'md5');
  const size = declared.number(stated('bytes'), 'bytes');
  const count = declared.number(stated('rows'), 'rows');
  const property = textOf(dialectOf(resource, 'property'));
  const at = property && pointerTo(property);
  return { hash, size, count, at, countsRows: true, mayBeFolder: (hash ?? size ?? count) === undefined };
}

/** The Python library nests a format's own options, and the standard does not. */
function dialectOf(resource: JsonObject, key: string): unknown {
  return DIALECT_HOLDERS.map((holder) => valueAt(resource, `${holder}/${key}`)).find((value) => value !== undefined);
}

function unsupportedIn(resource: JsonObject): string[] {
  const isFollowed = ([key, value]: [string, unknown]) =>
    key === 'lineTerminator' ? /^[\r\n]+$/.test(String(value)) : DIALECT_KEYS.includes(key);
  const stated = DIALECT_HOLDERS.map((holder) => valueAt(resource, holder))
    .filter(isObject)
    .flatMap(Object.entries);
  return [
    ...stated.filter((entry) => !isFollowed(entry)).map(([key]) => `the dialect key ${key}, which is not supported`),
    ...(textOf(resource.dialect) ? ['a dialect at a URL'] : []),
    ...(isUrl(textOf(resource.schema) ?? '') ? ['a schema at a URL'] : []),
  ];
}

function tableSchemaOf(resource: JsonObject): JsonObject | undefined {
  const { schema } = resource;
  if (!isObject(schema) || !Array.isArray(schema.fields)) return undefined;
  const nullSequence = textOf(dialectOf(resource, 'nullSequence'));
  const missingValues = nullSequence ? [...toList(schema.missingValues ?? ''), nullSequence] : schema.missingValues;
  return {
    ...schema,
    ...('foreignKeys' in schema && { foreignKeys: [] }),
    ...(missingValues !== undefined && { missingValues }),
  };
}

function layoutOf(resource: JsonObject, paths: string[]): Layout | undefined {
  if (paths.some((path) => ARCHIVE.test(path))) return undefined;
  const stated = (key: string) => dialectOf(resource, key);
  const numbers = (key: string) => toList(stated(key)).filter((row) => typeof row === 'number');
  const fields = toList(valueAt(resource, '/schema/fields')).map((field) => textOf(valueAt(field, '/name')) ?? '');
  const headerRows = stated('header') === false ? [] : numbers('headerRows');
  const typed = hasFields(paths[0] ?? '') ? undefined : TABLE_TYPES.get(resource.mediatype);
  const ending = `.${textOf(resource.format) ?? typed ?? ''}`;
  return {
    format: hasFields(ending) ? formatOf(ending).name : undefined,
    encoding: textOf(resource.encoding),
    delimiter: textOf(stated('delimiter')),
    quoteChar: textOf(stated('quoteChar')),
    escapeChar: textOf(stated('escapeChar')),
    skipsInitialSpace: stated('skipInitialSpace') === undefined ? undefined : stated('skipInitialSpace') === true,
    commentChar: textOf(stated('commentChar')),
    commentRows: numbers('commentRows'),
    headerRows: stated('header') === false || headerRows.length > 0 ? headerRows : undefined,
    columns: fields.length > 0 ? fields : undefined,
  };
}
