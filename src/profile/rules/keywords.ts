import { distance } from 'fastest-levenshtein';
import { suggestion } from '../../util/text.js';
import { isObject, toList, type JsonObject } from '../../util/values.js';

const HOLD_SCHEMAS = `additionalItems additionalProperties allOf anyOf contains else if items not oneOf prefixItems
  propertyNames then unevaluatedItems unevaluatedProperties`.split(/\s+/);
const HOLD_NAMED_SCHEMAS = '$defs definitions dependencies dependentSchemas patternProperties properties'.split(' ');
const ANNOTATION =
  /^(x-|[_@]|meta)|^(\$anchor|example|units?|version|notes?|comments?|tags|links|authors?|licen[cs]es?|sources?|label|name|discriminator|externalDocs|xml|propertyOrder|errorMessage|defaultSnippets|enumNames)$|(Descriptions?|Labels?)$/;
const TYPES = /^(string|number|integer|boolean|array|object|null|str|int|float|bool|text|date)$/;
/** What other tools call these. */
const OTHER_NAMES = new Map([
  ['min', 'minimum'],
  ['max', 'maximum'],
  ['regex', 'pattern'],
  ['columns', 'properties'],
  ['fields', 'properties'],
]);

/**
 * JSON Schema passes over a keyword that it does not know, so a slip of the pen would switch a rule off.
 * @param targets The keys that some `$ref` leads through, which hold schemas whatever they are called.
 * @returns What is wrong with the first such keyword, and the keys that lead to it.
 */
export function findUnknownKeyword(
  schema: unknown,
  known: string[],
  targets: ReadonlySet<string>,
  keys: string[] = [],
): { why: string; keys: string[] } | undefined {
  for (const [keyword, value] of Object.entries(isObject(schema) ? schema : {})) {
    const here = [...keys, keyword];
    if (!known.includes(keyword) && !targets.has(keyword) && !isAnnotation(keyword, value, known))
      return {
        why: `"${keyword}" is not a keyword of this JSON Schema dialect.${advice(keyword, value, known)}`,
        keys: here,
      };
    for (const [path, child] of schemasIn(keyword, value)) {
      const found = findUnknownKeyword(child, known, targets, [...here, ...path]);
      if (found) return found;
    }
  }
  return undefined;
}

/** For a schema that allows keys of one's own: those that are a letter away from a known one, which is absent. */
export function misspeltKeys(object: JsonObject, known: string[]): string[] {
  const plain = (key: string) => key.toLowerCase().replace(/[-_]/g, '');
  const absent = known.filter((key) => !(key in object)).map(plain);
  return Object.keys(object).filter((key) => absent.some((meant) => distance(plain(key), meant) <= 1));
}

function schemasIn(keyword: string, value: unknown): [string[], unknown][] {
  const isOne = HOLD_SCHEMAS.includes(keyword);
  if (isOne && !Array.isArray(value)) return [[[], value]];
  const children = isOne || HOLD_NAMED_SCHEMAS.includes(keyword) ? Object.entries((value ?? {}) as JsonObject) : [];
  return children.map(([key, child]) => [[key], child]);
}

/** Text under a name that is far from every keyword can only be a remark. */
function isAnnotation(keyword: string, value: unknown, known: string[]): boolean {
  if (ANNOTATION.test(keyword)) return true;
  return typeof value === 'string' && !isField(value) && !meantBy(keyword, known);
}

function isField(value: unknown): boolean {
  return toList(isObject(value) ? value.type : value).some((type) => typeof type === 'string' && TYPES.test(type));
}

function meantBy(keyword: string, known: string[]): string | undefined {
  const plain = keyword.toLowerCase().replace(/[-_]/g, '');
  const near = known.filter((one) => distance(plain, one.toLowerCase()) <= (plain.length > 3 ? 2 : 1));
  return OTHER_NAMES.get(plain) ?? /"(.*)"/.exec(suggestion(plain, near))?.[1];
}

function advice(keyword: string, value: unknown, known: string[]): string {
  const meant = meantBy(keyword, known);
  if (meant) return ` Did you mean "${meant}"?`;
  return isField(value) ? ' A field goes under "properties".' : ' If it is a remark, start its name with "x-".';
}
