import * as core from '@actions/core';
import type { Report } from '../findings/report.js';
import { fitAnnotations } from '../reporters/annotations.js';
import { byCause } from '../reporters/causes.js';
import { plain } from '../reporters/safe-text.js';
import type { Locator } from './locator.js';

/** What a step can show of each severity. `core.setFailed` would spend one of the errors, so nothing calls it. */
const ROOM = 10;

/** @param notice Something that the Action itself has to say. */
export function annotate(report: Pick<Report, 'findings' | 'facets'>, locator: Locator, notice?: string): void {
  const findings = byCause(report);
  if (notice) core.notice(plain(notice), { title: 'Stopline check run' });
  for (const severity of ['error', 'warning', 'notice'] as const) {
    const room = severity === 'notice' && notice ? ROOM - 1 : ROOM;
    for (const { finding, title, message } of fitAnnotations(findings, severity, room)) {
      const place = locator.inRepository(finding);
      core[severity](message, { title, file: place && plain(place.file), startLine: place?.line });
    }
  }
}
