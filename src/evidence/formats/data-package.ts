import { isObject, toList, valueAt, type JsonObject } from '../../policy/values.js';
import { formatOf, type Layout } from '../../records/format.js';
import { emptyManifest, type ManifestFormat } from '../manifest.js';
import { Declared, isUrl } from './declared.js';

/** A Frictionless data package, v1 or v2. */
export const dataPackage: ManifestFormat = {
  recognises: (value) => isObject(value) && Array.isArray(value.resources),

  read({ file, value, placeOf }) {
    const manifest = emptyManifest(file);
    (value as { resources: unknown[] }).resources.forEach((listed, index) => {
      const resource = isObject(listed) ? listed : {};
      const place = () => placeOf('resources', index);
      const declared = new Declared(place, manifest.problems);
      const paths = toList(resource.path ?? resource.url);
      if (paths.length === 0 ? !('data' in resource) : !paths.every((path) => typeof path === 'string')) {
        declared.malformed('a resource needs a path, or data');
      } else if (paths.length === 0 || (paths as string[]).some(isUrl)) {
        manifest.elsewhere++;
      } else {
        // Version 4 of the Python library put these under `stats`.
        const stated = (key: string) => resource[key] ?? valueAt(resource, `/stats/${key}`);
        manifest.entries.push({
          paths: paths as string[],
          place,
          hash:
            declared.hash(stated('sha256'), 'sha256') ??
            declared.hash(stated('hash') ?? stated('md5'), textOf(resource.hashing) ?? 'md5'),
          size: declared.number(stated('bytes'), 'bytes'),
          count: declared.number(stated('rows'), 'rows'),
          layout: layoutOf(resource),
        });
      }
    });
    return manifest;
  },
};

function layoutOf(resource: JsonObject): Layout {
  // The Python library nests a format's own options, and the standard does not.
  const stated = (key: string) =>
    valueAt(resource, `/dialect/${key}`) ??
    valueAt(resource, `/dialect/csv/${key}`) ??
    valueAt(resource, `/layout/${key}`);
  const numbers = (key: string) => toList(stated(key)).filter((row) => typeof row === 'number');
  const fields = toList(valueAt(resource, '/schema/fields')).map((field) => textOf(valueAt(field, '/name')) ?? '');
  const headerRows = stated('header') === false ? [] : numbers('headerRows');
  return {
    format: formatOf(`.${textOf(resource.format) ?? ''}`),
    encoding: textOf(resource.encoding),
    delimiter: textOf(stated('delimiter')),
    quoteChar: textOf(stated('quoteChar')),
    escapeChar: textOf(stated('escapeChar')),
    commentChar: textOf(stated('commentChar')),
    commentRows: numbers('commentRows'),
    headerRows: stated('header') === false || headerRows.length > 0 ? headerRows : undefined,
    columns: fields.length > 0 ? fields : undefined,
  };
}

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}
