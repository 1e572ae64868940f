import { isCode } from '../../sources/code.js';
import type { Activity } from './activity.js';
import type { Workflow } from './workflows.js';

/**
 * Tells a source that is failing from one that was given up: a workflow, or the path of a script, still has a word of
 * the file's name that no live file has.
 */
export function stillWanted(live: Activity[], scripts: string[], workflows: Workflow[]): (file: string) => boolean {
  const common = new Set(live.flatMap((other) => wordsIn(other.file)));
  const texts = [...scripts.filter(isCode), ...workflows.map(({ jobs }) => JSON.stringify(jobs))];
  const inUse = new Set(texts.flatMap(wordsIn));
  return (file) => wordsIn(file.replace(/\.[^/]*$/, '')).some((word) => !common.has(word) && inUse.has(word));
}

/** Whole names, since `feed_research` is not `feed_news`. */
function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\w-]{4,}/g) ?? [];
}
