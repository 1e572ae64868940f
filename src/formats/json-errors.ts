import { visit } from 'jsonc-parser';

/** How much text on either side of an error is enough to tell its cause. */
const CONTEXT = 200;

/** The usual causes, by what stands before the error and what starts at it. */
const CAUSES: { before?: RegExp; at: RegExp; why: string }[] = [
  { at: /^(-?Infinity|NaN)/, why: 'JSON has no NaN or Infinity' },
  { at: /^(None|True|False|')/, why: 'it has single quotes, None, True or False, as Python prints them' },
  { at: /^(<{7}|={7}|>{7})/, why: 'it has a merge conflict marker' },
  { at: /^(\/[/*]|#)/, why: 'JSON has no comments' },
  { at: /^```/, why: 'it has a Markdown code fence' },
  { at: /^\ufeff/, why: 'a byte order mark is in the middle of the file' },
  { at: /^[\u2018\u2019\u201c\u201d]/, why: 'it has curly quotes' },
  { at: /^[^\S \t\r\n]/, why: 'it has a no-break space or another unusual one' },
  { before: /,\s*$/, at: /^[\]}]/, why: 'a comma comes before a closing bracket' },
  { before: /[\]}]\s*$/, at: /^[[{]/, why: 'a second value starts, where a comma or a line of a .jsonl file belongs' },
];

/** Where and why a text is not JSON. JSON.parse's own message quotes the data, so it is never used. */
export function findSyntaxError(text: string): { line: number; why: string } {
  const { offset, length, line } = firstError(text);
  const [preceding, following] = [text.slice(Math.max(0, offset - CONTEXT), offset), text.slice(offset)];
  const cause = CAUSES.find(({ before, at }) => at.test(following) && (before?.test(preceding) ?? true));
  const isCut = following.slice(length).trim() === '' && !/[\]}]$/.test(following.trimEnd());
  return { line: line + 1, why: cause?.why ?? (isCut ? 'it ends too early' : 'there is a syntax error') };
}

function firstError(text: string): { offset: number; length: number; line: number } {
  let found = { offset: 0, length: 0, line: 0 };
  // The parser recovers from errors and carries on. Only a throw stops it.
  const stop = new Error();
  const onError = (_code: unknown, offset: number, length: number, line: number) => {
    found = { offset, length, line };
    throw stop;
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch (error) {
    if (error !== stop) throw error;
  }
  return found;
}
