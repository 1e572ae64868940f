import { createHash } from 'node:crypto';
import type { Source } from '../sources/folder.js';
import { byText } from '../util/text.js';
import { isObject } from '../util/values.js';
import { IgnoredFields } from './ignored-fields.js';
import type { Rule } from './rules/rule.js';
import { scanOne } from './scan.js';

/**
 * A hash of a file's records without the ignored keys or columns, or undefined if it does not parse. The order of
 * keys and the layout of the text do not count.
 */
export async function fingerprint(source: Source, names: readonly string[]): Promise<string | undefined> {
  const hash = createHash('sha256');
  const ignored = new IgnoredFields(names);

  function strip(value: unknown, path: string): unknown {
    if (Array.isArray(value)) return value.map((item) => strip(item, path));
    if (!isObject(value)) return value;
    const keys = Object.keys(value).filter((key) => !ignored.ofPath(`${path}.${key}`));
    return Object.fromEntries(keys.sort(byText).map((key) => [key, strip(value[key], `${path}.${key}`)]));
  }

  const rule: Rule = ({ fields: { table } }) => {
    const isKept = table?.columns.map((column) => !ignored.ofColumn(column));
    const essence = (record: unknown) =>
      isKept ? (record as string[]).filter((_, index) => isKept[index]) : strip(record, '');
    if (table) hash.update(JSON.stringify(essence(table.columns)));
    return { take: (record) => void hash.update(`${JSON.stringify(essence(record))}\n`) };
  };
  const { count, problems } = await scanOne({ source, records: { rules: [rule] } });
  return count === undefined || problems.length > 0 ? undefined : hash.digest('hex');
}
