// Adds lines to a YAML file, and leaves every byte of the rest as it is.
import { isDeepStrictEqual } from 'node:util';
import { isCollection, isNode, isPair, parse, parseDocument } from 'yaml';
import { parseYaml } from '../../util/yaml.js';

/**
 * Undefined where the list or map is not written as a block, or the result would mean anything else than intended.
 * @param keys Where the list or map is.
 * @param after The index of the item to follow. A negative one counts from the end.
 * @param lines The new item, not indented.
 */
export function insertItem(text: string, keys: string[], after: number, lines: string[]): string | undefined {
  const document = parseDocument(text, { merge: true });
  const collection = document.getIn(keys, true);
  if (!isCollection(collection) || collection.flow || !collection.range) return undefined;
  const item = collection.items.at(after);
  const last = isPair(item) ? item.value : item;
  if (!isNode(last) || !last.range) return undefined;

  const [start] = collection.range;
  const indent = start - text.lastIndexOf('\n', start) - 1;
  const end = endOfItem(text, last.range[1], indent);
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const isSpaced = new RegExp(String.raw`\n\s*\n {${indent}}\S`).test(text.slice(start, collection.range[1]));
  const placed = [...(isSpaced ? [''] : []), ...lines.map((line) => ' '.repeat(indent) + line)];
  const edited = text.slice(0, end) + placed.map((line) => newline + line).join('') + text.slice(end);

  const added = parseDocument(lines.join('\n')).contents;
  if (!isCollection(added)) return undefined;
  (collection.items as unknown[]).splice(collection.items.indexOf(item as never) + 1, 0, ...added.items);
  const result = parseYaml(edited);
  return 'value' in result && isDeepStrictEqual(result.value, parse(String(document), { merge: true }))
    ? edited
    : undefined;
}

/** The end of an item's last line. Blank lines after it, and comments that are not indented, belong to the next. */
function endOfItem(text: string, offset: number, indent: number): number {
  const rest = /^[^\r\n]*/.exec(text.slice(offset))?.[0] ?? '';
  const lines = text.slice(0, text[offset - 1] === '\n' ? offset : offset + rest.length).split(/(?=\r?\n)(?<!\r)/);
  const isOfNext = new RegExp(String.raw`^\s*$|^\r?\n {0,${indent}}#`);
  while (lines.length > 1 && isOfNext.test(lines.at(-1) ?? '')) lines.pop();
  return lines.join('').length;
}
