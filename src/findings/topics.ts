import { suggestion } from '../util/text.js';
import { CLASSES } from './classes.js';
import { groupOf, GROUPS, isKind } from './groups.js';
import { KINDS } from './kinds/index.js';
import type { Problem } from './problem.js';
import { UsageError } from './usage-error.js';

/** The class, group or kind that a word names, in any letter case. A producer may have kinds of its own. */
export function requireTopic(word: string): string {
  const topics = [...CLASSES, ...GROUPS, ...Object.keys(KINDS)];
  const topic = topics.find((known) => known.toLowerCase() === word.toLowerCase());
  const hint = suggestion(word, topics);
  if (topic !== undefined || (isKind(word) && !/Did you mean/.test(hint))) return topic ?? word;
  throw new UsageError(`"${word}" is not a class, a group or a kind.${hint}`);
}

/** A warning has no class. */
export function isAbout(
  { class: errorClass, kind, severity }: Pick<Problem, 'class' | 'kind' | 'severity'>,
  topic: string,
): boolean {
  return topic === kind || topic === groupOf(kind) || (topic === errorClass && severity === 'error');
}
