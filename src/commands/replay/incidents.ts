import type { Incident } from '../../findings/replay.js';
import type { GuardId } from '../../findings/report.js';
import type { Span } from '../../series/eras.js';
import { groupBy } from '../../util/collections.js';

const MOST_FILES = 1000;

/** Files that went wrong together, and recovered together, are one incident. */
export function incidentsOf(subject: string, guard: GuardId, spans: Span[], until: number): Incident[] {
  const serious = spans.filter(({ problem }) => problem.severity !== 'notice');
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
      const { kind, severity, message, history } = problem;
      return {
        subject,
        guard,
        class: problem.class,
        kind,
        severity,
        message,
        history,
        files: [...files],
        from,
        to: to <= until ? to : null,
      };
    },
  );
}
