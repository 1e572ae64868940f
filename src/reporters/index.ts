import type { Report } from '../findings/report.js';
import { toHtml } from './html/page.js';
import { toJson } from './json.js';
import { toMarkdown } from './markdown.js';
import { json } from './safe-text.js';
import { toSarif } from './sarif.js';
import { toText } from './text.js';

/** What `--format` can name. */
export const REPORTERS = {
  text: toText,
  json: (report) => json(toJson(report)),
  markdown: toMarkdown,
  sarif: (report) => json(toSarif(report)),
  html: toHtml,
} satisfies Record<string, (report: Report, options: { colour: boolean }) => string>;

export type Format = keyof typeof REPORTERS;
