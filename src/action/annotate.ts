import * as core from '@actions/core';
import { fitAnnotations } from '../reporters/annotations.js';
import type { Cause } from '../reporters/causes.js';
import { plain } from '../reporters/safe-text.js';
import type { Locator } from './locator.js';

/** What a step can show of each severity. `core.setFailed` would spend one of the errors, so nothing calls it. */
const ROOM = 10;

/** @param notice Something that the Action itself has to say. */
export function annotate(causes: Cause[], locator: Locator, notice?: string): void {
  if (notice) core.notice(plain(notice), { title: 'Stopline check run' });
  for (const severity of ['error', 'warning', 'notice'] as const) {
    const room = severity === 'notice' && notice ? ROOM - 1 : ROOM;
    for (const { finding, title, message } of fitAnnotations(causes, severity, room)) {
      const place = locator.inRepository(finding);
      core[severity](message, { title, file: place && plain(place.file), startLine: place?.line });
    }
  }
}
