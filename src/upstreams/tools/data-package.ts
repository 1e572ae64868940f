import type { Layout } from '../../formats/format.js';
import { formatOf, hasFields } from '../../formats/index.js';
import { isObject, textOf, toList, valueAt, type JsonObject } from '../../util/values.js';
import { emptyManifest, REMOTE, type ManifestEntry, type ManifestFormat } from '../manifest.js';
import { Declared, isUrl } from './declared.js';

/** A resource's format is that of what is inside, and only gzip is unpacked. */
const ARCHIVE = /\.(zip|bz2|xz|zst)$/i;

const DIALECT_HOLDERS = ['/dialect', '/dialect/csv', '/dialect/json', '/layout'];
/** Those that are followed, and those that change nothing here. */
const DIALECT_KEYS =
  `delimiter quoteChar escapeChar doubleQuote skipInitialSpace commentChar commentRows header headerRows
  headerJoin nullSequence property itemType keyed csv json caseSensitiveHeader headerCase skipBlankRows csvddfVersion
  $schema name title description`.split(/\s+/);

/** A Frictionless data package, v1 or v2. */
export const dataPackage: ManifestFormat = {
  recognises: (value) => isObject(value) && Array.isArray(value.resources),

  read({ file, value, placeOf }) {
    const manifest = emptyManifest(file);
    (value as { resources: unknown[] }).resources.forEach((listed, index) => {
      const resource = isObject(listed) ? listed : {};
      const place = () => placeOf('resources', index);
      const declared = new Declared(place, manifest.problems);
      // Version 5 of the Python library puts all parts but the first in `extrapaths`.
      const paths = [...toList(resource.path ?? resource.url), ...toList(resource.extrapaths)];
      if (paths.length === 0 && 'data' in resource) manifest.unchecked.push('inline data');
      else if (paths.length === 0 || !paths.every((path) => typeof path === 'string'))
        declared.malformed('a resource needs a path, or data');
      else if (paths.some(isUrl)) manifest.unchecked.push(REMOTE);
      else {
        const layout = layoutOf(resource, paths);
        const tableSchema = tableSchemaOf(resource);
        manifest.entries.push({ paths, place, ...claimsOf(resource, declared), layout, tableSchema, isParsed: true });
        manifest.unchecked.push(...unsupportedIn(resource));
      }
    });
    return manifest;
  },
};

function claimsOf(resource: JsonObject, declared: Declared): Partial<ManifestEntry> {
  // Version 4 of the Python library put these under `stats`.
  const stated = (key: string) => resource[key] ?? valueAt(resource, `/stats/${key}`);
  const hash =
    declared.hash(stated('sha256'), 'sha256') ??
    declared.hash(stated('hash') ?? stated('md5'), textOf(resource.hashing) ?? 'md5');
  const size = declared.number(stated('bytes'), 'bytes');
  const count = declared.number(stated('rows'), 'rows');
  const property = textOf(dialectOf(resource, 'property'));
  const at = property && `/${property.replaceAll('~', '~0').replaceAll('/', '~1')}`;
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
    ...(textOf(resource.dialect) ? ['a dialect in a file of its own'] : []),
    ...(isUrl(textOf(resource.schema) ?? '') ? ['a schema at a URL'] : []),
  ];
}

function tableSchemaOf(resource: JsonObject): ManifestEntry['tableSchema'] {
  const { schema } = resource;
  if (!isObject(schema)) return isUrl(textOf(schema) ?? '') ? undefined : textOf(schema);
  const nullSequence = textOf(dialectOf(resource, 'nullSequence'));
  return nullSequence ? { ...schema, missingValues: [...toList(schema.missingValues ?? ''), nullSequence] } : schema;
}

function layoutOf(resource: JsonObject, paths: string[]): Layout | undefined {
  if (paths.some((path) => ARCHIVE.test(path))) return undefined;
  const stated = (key: string) => dialectOf(resource, key);
  const numbers = (key: string) => toList(stated(key)).filter((row) => typeof row === 'number');
  const fields = toList(valueAt(resource, '/schema/fields')).map((field) => textOf(valueAt(field, '/name')) ?? '');
  const headerRows = stated('header') === false ? [] : numbers('headerRows');
  const ending = `.${textOf(resource.format) ?? ''}`;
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
