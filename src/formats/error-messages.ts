// What a server or a script that failed gives in place of data, told by its words alone.
import { isObject } from '../util/values.js';
import { HEAD_LENGTH, isWholePage } from './pages.js';

export const LONGEST_ERROR_TEXT = 1024;
/** In lower case. */
export const ERROR_KEY =
  /error|^(message|msg|detail|fault|exception|reason|status|code|success|info|information|note)s?$/;

const REFUSAL = String.raw`bad (?:request|gateway)|unauthorized|forbidden|not found|too many requests|internal server error|service (?:temporarily )?unavailable|gateway time-?out|access denied`;
const STATUS_LINE = String.raw`(?:(?:error|http)\W*)?(?:[45]\d\d\W+)?(?:${REFUSAL})\W*`;
const ERROR_TEXT = new RegExp(String.raw`^(?:${STATUS_LINE}|error code: \d+)$`, 'i');
const ERROR_TITLE = new RegExp(
  String.raw`<title>\s*(?:${STATUS_LINE}|just a moment\W*|attention required! \| cloudflare|[^<]* \| 5\d\d: [^<]*)</title>`,
  'i',
);
const COMPLAINT = new RegExp(
  String.raw`^(?:${STATUS_LINE}|error)$|rate[ -]?limit|(?:limit|quota)\b.{0,30}\b(?:exceeded|reached)|(?:invalid|bad|expired) (?:api[ _-]?key|token|credentials)`,
  'i',
);
/** In a file that should not hold JSON at all, fewer words will do. */
export const ANY_COMPLAINT = new RegExp(`${REFUSAL}|limit|quota|invalid|error|credentials`, 'i');
/** Only another traceback may follow Python's. Other words make it a report of a bug. */
export const TRACEBACK =
  /^Traceback \(most recent call last\):\r?\n(?: .*\r?\n)+.*[\r\n]{0,4}(?:$|During handling|The above exception)/;
const MAY_BE_REPLY = /"(?:errors?|message|msg|detail|status|note|information)"/i;

/** Whether a text is all one error, or a page has the title of an error or of a check for robots. */
export function isErrorMessage(head: string, complaint = COMPLAINT): boolean {
  if (isWholePage(head)) return hasErrorTitle(head);
  if (head.length > LONGEST_ERROR_TEXT) return false;
  const text = head.trim();
  return text.startsWith('{') ? MAY_BE_REPLY.test(text) && isErrorReply(text, complaint) : ERROR_TEXT.test(text);
}

/** Whether a line of a list is that part of an error page, as where the lists of several sources are joined. */
export function isErrorTitle(line: string): boolean {
  return line.endsWith('>') && /^\s*<.*\b[45]\d\d\b/.test(line) && hasErrorTitle(line);
}

function hasErrorTitle(text: string): boolean {
  return ERROR_TITLE.test(/<title>[^<]{0,200}<\/title>/i.exec(text.slice(0, HEAD_LENGTH))?.[0] ?? '');
}

/** A record that only has a field for its error has more keys of other kinds. */
function isErrorReply(text: string, complaint: RegExp): boolean {
  let reply: unknown;
  try {
    reply = JSON.parse(text);
  } catch {
    return false;
  }
  const members = Object.entries(reply as object).filter(([, value]) => value !== null);
  const aboutError = members.filter(([key]) => ERROR_KEY.test(key.toLowerCase()));
  const complains = ([key, value]: [string, unknown]) =>
    /^errors?$/i.test(key) ? saysSomething(value) : typeof value === 'string' && complaint.test(value);
  // A report lists its errors beside what it checked.
  const own = members.some(([key]) => /^errors$/i.test(key)) ? members.length + 1 : members.length;
  return aboutError.length * 2 >= own && aboutError.some(complains);
}

function saysSomething(error: unknown): boolean {
  if (typeof error === 'string') return !/^(none|ok|false|0)?$/i.test(error);
  return error === true || ((Array.isArray(error) || isObject(error)) && Object.values(error).some(Boolean));
}
