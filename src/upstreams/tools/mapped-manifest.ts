import { isObject, pointerKeys, valueAt } from '../../util/values.js';
import { emptyManifest, REMOTE, type ManifestFormat } from '../manifest.js';
import { Declared, isUrl } from './declared.js';

/** A home-grown manifest, read through the policy's `fields.manifest`. */
export const mappedManifest: ManifestFormat = {
  recognises: (value, { fields: { manifest } }) =>
    manifest !== undefined && valueAt(value, manifest.files ?? manifest.path) !== undefined,

  read({ file, value, placeOf }, { fields: { manifest: fields = { path: '' } } }) {
    const manifest = emptyManifest(file);
    const keys = pointerKeys(fields.files ?? '');
    const table = fields.files === undefined ? [value] : valueAt(value, fields.files);
    if (!Array.isArray(table) && !isObject(table)) {
      const declared = new Declared(() => placeOf(...keys), manifest.problems);
      declared.malformed(`there is no list of files at ${fields.files ?? ''}`);
      return manifest;
    }

    for (const [key, entry] of Object.entries(table)) {
      const place = () => (fields.files === undefined ? placeOf(...pointerKeys(fields.path)) : placeOf(...keys, key));
      const declared = new Declared(place, manifest.problems);
      const at = (pointer: string | undefined) => (pointer === undefined ? undefined : valueAt(entry, pointer));
      const path = at(fields.path);
      const algorithm = fields.algorithm?.startsWith('/')
        ? (at(fields.algorithm) ?? valueAt(value, fields.algorithm))
        : fields.algorithm;
      if (typeof path !== 'string') declared.malformed(`an entry has no path at ${fields.path}`);
      else if (isUrl(path)) manifest.unchecked.push(REMOTE);
      else {
        const hash = declared.hash(at(fields.hash), typeof algorithm === 'string' ? algorithm : 'sha256');
        const size = declared.number(at(fields.bytes), fields.bytes ?? '');
        const count = declared.number(at(fields.count), fields.count ?? '');
        manifest.entries.push({ paths: [path], place, hash, size, count, mayBeFolder: true });
        // A mistyped pointer finds nothing, and must not pass for a check.
        if (fields.bytes !== undefined && size === undefined)
          manifest.unchecked.push(`a size, with none at ${fields.bytes}`);
        if (fields.count !== undefined && count === undefined)
          manifest.unchecked.push(`a count, with none at ${fields.count}`);
      }
    }
    return manifest;
  },
};
