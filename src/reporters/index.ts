import type { Report } from '../findings/report.js';
import { json } from './safe-text.js';

type Reporter = (report: Report, options?: { colour: boolean }) => Promise<string>;

/** What `--format` can name. */
export const REPORTERS = {
  text: async (report, options = { colour: false }) => (await import('./text.js')).toText(report, options),
  json: async (report) => json((await import('./json.js')).toJson(report)),
  markdown: async (report) => (await import('./markdown.js')).toMarkdown(report),
  sarif: async (report) => json((await import('./sarif.js')).toSarif(report)),
  html: async (report) => (await import('./html/page.js')).toHtml(report),
} satisfies Record<string, Reporter>;

export type Format = keyof typeof REPORTERS;
