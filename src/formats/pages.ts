import type { Problem } from '../findings/problem.js';
import { asWebPage } from './sniff.js';

/** White space, comments and an XML declaration say nothing about what follows them. */
const PREAMBLE = /^(?:\s|<!--[^]*?-->|<\?[^]*?\?>|<!doctype (?!html)[^>]*>)*/i;
const WHOLE_PAGE = /^<(!doctype\s+html|html|head|body)[\s>]/i;
/** What a storage service answers in place of a file. */
const ERROR_REPLY = /^<Error>\s*<Code>/;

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

export function isWholePage(head: string): boolean {
  return WHOLE_PAGE.test(afterPreamble(head));
}

function afterPreamble(head: string): string {
  return head.slice(0, HEAD_LENGTH).replace(PREAMBLE, '');
}
