import type { Incident } from '../../findings/replay.js';
import type { GuardId } from '../../findings/report.js';
import { joined, type Span } from '../../series/eras.js';
import type { FacetPast } from '../../series/facet-past.js';
import { groupBy } from '../../util/collections.js';
import { byText } from '../../util/text.js';

const MOST_FILES = 1000;

/**
 * Files that went wrong together, and recovered together, are one incident.
 * @param pasts Those of the facet, if the subject is one.
 */
export function incidentsOf(
  subject: string,
  guard: GuardId,
  spans: Span[],
  until: number,
  pasts: FacetPast[] = [],
): Incident[] {
  const serious = acrossSnapshots(
    spans.filter(({ problem }) => problem.severity !== 'notice'),
    pasts,
  );
  return groupBy(serious, ({ from, to, problem }) => [from, to, problem.kind, problem.severity].join()).map(
    (together) => {
      const [{ from, to, problem }] = together;
      const files = new Set<string>();
      for (const span of together) {
        for (const file of span.files) {
          if (files.size >= MOST_FILES) break;
          files.add(file);
        }
      }
      const { kind, severity, message, history, party } = problem;
      return {
        subject,
        guard,
        class: problem.class,
        kind,
        severity,
        message,
        history,
        party,
        files: [...files].sort(byText),
        from,
        to: to <= until ? to : null,
      };
    },
  );
}

/** A fault that goes on from one dated file to the next is one fault. */
function acrossSnapshots(spans: Span[], pasts: FacetPast[]): Span[] {
  const familyOf = ({ problem: { file = '' } }: Span) => {
    const past = pasts.findLast(({ part }) => file.startsWith(part.prefix));
    const dated = past?.dateOf(file.slice(past.part.prefix.length));
    return past && dated && past.part.prefix + dated.family;
  };
  const keyOf = (span: Span) =>
    [familyOf(span) ?? span.problem.file, span.problem.kind, span.problem.severity].join('\0');
  return groupBy(spans, keyOf).flatMap((alike) =>
    alike.some(familyOf)
      ? joined(alike, keyOf).map((whole) => {
          const parts = alike.filter(({ from }) => whole.from <= from && from < whole.to);
          return { ...whole, files: parts.sort((a, b) => b.from - a.from).flatMap(({ files }) => [...files]) };
        })
      : alike,
  );
}
