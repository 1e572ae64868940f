import type { Problem } from '../findings/problem.js';
import { asWebPage } from './sniff.js';

/** White space, comments and an XML declaration say nothing about what follows them. */
const PREAMBLE = /^(?:\s|<!--[^]*?-->|<\?[^]*?\?>|<!doctype (?!html)[^>]*>)*/i;
const WHOLE_PAGE = /^<(!doctype\s+html|html|head|body)[\s>]/i;
/** What a storage service answers in place of a file. */
const ERROR_REPLY = /^<Error>\s*<Code>/;

const REFUSAL = String.raw`bad (?:request|gateway)|unauthorized|forbidden|not found|too many requests|internal server error|service (?:temporarily )?unavailable|gateway time-?out|access denied`;
const STATUS_LINE = String.raw`(?:(?:error|http)\W*)?(?:[45]\d\d\W+)?(?:${REFUSAL})\W*`;
const ERROR_TITLE = new RegExp(
  String.raw`<title>\s*(?:${STATUS_LINE}|just a moment\W*|attention required! \| cloudflare|[^<]* \| 5\d\d: [^<]*)</title>`,
  'i',
);
const ERROR_KEY = String.raw`"errors?"\s*:\s*(?:"[^"]|\[?\s*\{\s*")`;
const COMPLAINT = String.raw`"(?:message|detail)"\s*:\s*"[^"]*?(?:${REFUSAL}|limit|quota|invalid|error|credentials)`;
const ERROR_TEXT = new RegExp(
  String.raw`^(?:${STATUS_LINE}|error code: \d+|\{\s*(?:${ERROR_KEY}|${COMPLAINT})[^]*\})$`,
  'i',
);
const LONGEST_ERROR_TEXT = 1024;

export const HEAD_LENGTH = 16_384;

/** For formats that may themselves start with a tag, as Markdown and XML do. A fragment of HTML is no page. */
export function asWholePage(head: string, file: string): Problem | undefined {
  const start = afterPreamble(head);
  return WHOLE_PAGE.test(start) || ERROR_REPLY.test(start) ? asWebPage('<html>', file) : undefined;
}

/** A page or a fragment of one. Other XML is no page. */
export function asHtml(head: string, file: string): Problem | undefined {
  const start = afterPreamble(head);
  return asWholePage(head, file) ?? (/^<[!?]/.test(start) ? undefined : asWebPage(start, file));
}

/** Whether a text is all one error, or a page has the title of an error or of a check for robots. */
export function isErrorMessage(head: string): boolean {
  if (!WHOLE_PAGE.test(afterPreamble(head))) return head.length <= LONGEST_ERROR_TEXT && ERROR_TEXT.test(head.trim());
  return ERROR_TITLE.test(/<title>[^<]{0,200}<\/title>/i.exec(head.slice(0, HEAD_LENGTH))?.[0] ?? '');
}

function afterPreamble(head: string): string {
  return head.slice(0, HEAD_LENGTH).replace(PREAMBLE, '');
}
