import { fileTypeFromBuffer } from 'file-type';
import { isErrorMessage } from './error-messages.js';
import { Refusal, type Reader } from './format.js';
import { extensionOf, openHead, type Head } from './head.js';
import { asHtml } from './pages.js';
import { refusal } from './refusals.js';
import { linesOf, read as readText } from './text.js';

/** Servers and scripts mix these up, and every program that opens them goes by their content. */
const FAMILIES: [RegExp, RegExp][] = [
  [/^(png|jpe?g|gif|webp|avif|heic|bmp|ico|tiff?|svg)$/, /^image\//],
  [/^(mp3|mp4|m4a|mov|ogg|wav|flac|webm|mkv)$/, /^(audio|video)\/|\/ogg$/],
  [/^(woff2?|ttf|otf)$/, /^font\//],
];

/** Other formats that a name may stand for. */
const ALSO: Partial<Record<string, string[]>> = {
  tgz: ['gz', 'tar.gz'],
  gz: ['tar.gz'],
  feather: ['arrow'],
  xls: ['cfb', 'xlsx', 'zip', 'xml'],
  doc: ['cfb', 'docx', 'zip', 'rtf'],
  ppt: ['cfb', 'pptx', 'zip'],
};

/** Sound files that file-type does not know, matched against their first bytes as Latin-1. */
/* eslint-disable no-control-regex -- These are signatures. */
const SIGNATURES: [RegExp, RegExp][] = [
  [/^(feather|arrow)$/, /^(FEA1|\xff{4})/],
  [/^pdf$/, /^[^]{0,1024}%PDF-/],
  [/^zst$/, /^[\x50-\x5f]\x2a\x4d\x18/],
  [/^tar$/, /^\0{1024}/],
  [/^xls$/, /^\x09[\0\x02\x04\x08]/],
];
/* eslint-enable no-control-regex */

/** Web pages, images, documents and archives. They have no records, and must be what their name promises. */
export const read: Reader = async function* (input) {
  const { file } = input;
  const extension = extensionOf(file);
  const head = await openHead(input);
  const wrongFormat = refusal('parse/wrong-format', file, `does not hold what the extension .${extension} promises`);

  if (/^x?html?$/.test(extension)) {
    if (!isHtml(head)) throw wrongFormat;
    yield* linesOf(input.text());
    return { outline: 'page', problems: [], isErrorMessage: isErrorMessage(head.text) };
  }
  const page = asHtml(head.text, file);
  // Many sites export a table in HTML or with tabs under the name of a workbook.
  if (extension === 'xls' && (page ?? isTextTable(head))) return yield* readText(input);
  if (page) throw new Refusal(page);
  if (!(await keepsPromise(extension, head))) throw wrongFormat;
  return { outline: 'bytes', problems: [] };
};

/** A page may be a fragment, or have front matter. An API's reply may quote a tag. */
function isHtml({ text, bytes, size }: Head): boolean {
  if (/^\s*(\[\s*)?\{\s*"/.test(text)) return false;
  return text.trimStart().startsWith('<') || (!text.includes('\0') && (/<[a-z!]/i.test(text) || size > bytes.length));
}

function isTextTable({ text }: Head): boolean {
  const rows = text.split('\n').filter((line) => /[\t,;]/.test(line));
  return !/^\s*[[{]|\0/.test(text) && (rows.length > 1 || text.includes('\t'));
}

async function keepsPromise(extension: string, { bytes, text }: Head): Promise<boolean> {
  const start = bytes.toString('latin1');
  if (SIGNATURES.some(([names, signature]) => names.test(extension) && signature.test(start))) return true;
  const isSvg = /^\s*</.test(text) && /<(\w+:)?svg[\s>]/.test(text);
  const found = isSvg
    ? { ext: 'svg', mime: 'image/svg+xml' }
    : await fileTypeFromBuffer(new Uint8Array(bytes)).catch(() => undefined);
  if (!found) return false;
  if ([extension, ...(ALSO[extension] ?? [])].includes(found.ext)) return true;
  return FAMILIES.some(([names, mime]) => names.test(extension) && mime.test(found.mime));
}
