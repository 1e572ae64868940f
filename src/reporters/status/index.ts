import type { Status } from '../../findings/status.js';
import { toHtml } from '../html/page.js';
import { json } from '../safe-text.js';
import { toBadge } from './badge.js';
import { incidentsSection } from './incidents.js';
import { GENERATOR, statusToJson } from './json.js';
import { STYLE } from './style.js';
import { historySection } from './subjects.js';

/** What each file of the site has, and a page that only speaks of Stopline does not. */
export const MARK = new RegExp(`(<meta name="generator" content="|"generator": ?"|<!-- )${GENERATOR}`);

/** The files of the site, by name. */
export function toSite(status: Status): Record<string, string> {
  const incidents = incidentsSection(status);
  const links = ['<a href="#history">History</a>', ...(incidents ? ['<a href="#incidents">Incidents</a>'] : [])];
  return {
    'status.json': json(statusToJson(status)),
    'badge.svg': `${toBadge(status.report).replace('>', `><!-- ${GENERATOR} -->`)}\n`,
    'index.html': toHtml(status.report, {
      head: `\n<meta name="generator" content="${GENERATOR}">\n<style>${STYLE}</style>`,
      links: `\n<nav aria-label="On this page">${links.join('')}</nav>`,
      sections: `${historySection(status)}\n${incidents}`,
    }),
  };
}
