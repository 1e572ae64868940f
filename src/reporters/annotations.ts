import type { Severity } from '../findings/problem.js';
import type { Finding } from '../findings/report.js';
import { groupBy } from '../util/collections.js';
import { counted, formatNumber } from '../util/text.js';
import { historyOf } from './history.js';
import { remedyOf, sentenceOf, titleOf } from './phrases.js';
import { plain } from './safe-text.js';

/** GitHub cuts a message at 4,096 characters. Up to four of its parts can be long, and the notes must still fit. */
const LONGEST_PART = 950;

interface Annotation {
  finding: Finding;
  title: string;
  message: string;
}

export function toAnnotation(finding: Finding, notes: string[] = []): Annotation {
  const parts = [
    sentenceOf(finding),
    historyOf(finding),
    ...(finding.owner ? [`Owner: ${finding.owner}`] : []),
    ...(finding.waiver ? [] : remedyOf([finding])),
    ...notes,
  ];
  return {
    finding,
    title: titleOf(finding).slice(0, 255),
    message: parts
      .filter(Boolean)
      .map((part = '') => plain(part).slice(0, LONGEST_PART))
      .join('\n'),
  };
}

/**
 * Fits the findings of one severity into the few annotations that a step can show. Repeats are grouped, every class
 * comes before any is repeated, and the last says how many were left out.
 */
export function fitAnnotations(all: Finding[], severity: Severity, room: number): Annotation[] {
  const findings = all.filter((finding) => finding.severity === severity);
  if (findings.length <= room) return findings.map((finding) => toAnnotation(finding));

  const groups = groupBy(findings, ({ class: errorClass, kind, subject }) => [errorClass, kind, subject].join('\0'));
  const classes = groupBy(groups, ([first]) => first.class).map((own) => inTurn(groupBy(own, ([first]) => first.kind)));
  const shown = inTurn(classes).slice(0, room);
  const leftOut = findings.length - shown.length;
  return shown.map(([first, ...alike], index) => {
    const notes = [];
    if (alike.length > 0) notes.push(`${formatNumber(alike.length)} more like this in ${first.subject.slice(0, 200)}.`);
    if (index === shown.length - 1) {
      notes.push(`${counted(leftOut, `more ${severity}`)} left out of the annotations: see the job summary.`);
    }
    return toAnnotation(first, notes);
  });
}

/** The first of each list, then the second of each, and so on. */
function inTurn<T>(lists: T[][]): T[] {
  return lists
    .flatMap((list) => list.map((item, rank) => ({ item, rank })))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
