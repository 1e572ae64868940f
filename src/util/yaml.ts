import { Lexer, LineCounter, isMap, isNode, isScalar, isSeq, parseDocument, visit } from 'yaml';
import { slipIn } from './yaml-slips.js';

const MAX_ALIAS_EXPANSION = 1000;
const MAX_NESTING = 500;
const TOO_DEEP = 'It nests too deeply';

export type LineOf = (keys: readonly (string | number)[]) => number;

type ParsedYaml = { value: unknown; lineOf: LineOf } | { error: string; line: number };

/** Parses YAML, or JSON, and keeps the line of every key. An error's text may quote the file. */
export function parseYaml(written: string): ParsedYaml {
  const text = written.replace(/\r(?!\n)/g, '\n');
  const deep = lineTooDeep(text);
  if (deep) return { error: TOO_DEEP, line: deep };
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, merge: true, prettyErrors: false, logLevel: 'error' });
  const lineAt = (offset = 0) => Math.max(1, lineCounter.linePos(offset).line);
  const [error] = document.errors;
  if (error) {
    const reason = error.message.includes('call stack') ? TOO_DEEP : error.message;
    const slip = slipIn(text);
    return slip ? { error: `It ${slip.why}`, line: slip.line } : { error: reason, line: lineAt(error.pos[0]) };
  }

  const lineOf: LineOf = (keys) => {
    let node: unknown = document.contents;
    let offset: number | undefined;
    for (const key of keys) {
      const child = childOf(node, String(key));
      if (!isNode(child?.label)) break;
      offset = child.label.range?.[0];
      node = child.value;
    }
    return lineAt(offset);
  };
  try {
    return { value: document.toJS({ maxAliasCount: MAX_ALIAS_EXPANSION }), lineOf };
  } catch (failure) {
    // Only aliases fail here. The first is most likely a glob that lacks its quotes.
    let offset: number | undefined;
    visit(document, { Alias: (_, { range }) => void (offset ??= range?.[0]) });
    return { error: (failure as Error).message, line: lineAt(offset) };
  }
}

/** The parser recurses, and a stack that runs out while V8 compiles a regular expression ends the process. */
function lineTooDeep(text: string): number | undefined {
  let [line, brackets, indicators] = [1, 0, 0];
  for (const token of text.length > MAX_NESTING ? new Lexer().lex(text) : []) {
    if (token === '[' || token === '{') brackets++;
    else if (token === ']' || token === '}') brackets = Math.max(0, brackets - 1);
    else if (brackets === 0 && (token === '-' || token === '?' || token === ':')) indicators++;
    else if (token.includes('\n')) [line, indicators] = [line + token.split('\n').length - 1, 0];
    if (brackets + indicators > MAX_NESTING) return line;
  }
  return undefined;
}

function childOf(node: unknown, key: string): { label: unknown; value: unknown } | undefined {
  if (isSeq(node)) return { label: node.items[Number(key)], value: node.items[Number(key)] };
  if (!isMap(node)) return undefined;
  const pair = node.items.find((item) => isScalar(item.key) && String(item.key.value) === key);
  return pair && { label: pair.key, value: pair.value };
}
