import type { RecordRules } from '../../policy/record-rules.js';
import { NO_ALARMS, type Era } from '../../series/eras.js';
import type { FacetPast } from '../../series/facet-past.js';
import type { FileState } from '../../series/file-states.js';
import { WORKING_TREE } from '../../series/version.js';
import { isBaselineOn } from './baseline/checks/index.js';
import { judgeMinCount } from './min-count.js';
import { judgeVanished } from './vanished.js';
import { fileJudge } from './version.js';

/** The eras of each file that a facet ever had, and of the set of them. */
export function contentEras(subject: string, rules: RecordRules, past: FacetPast, files: FileState[][]): Era[][] {
  const judge = fileJudge(rules, past);
  const eraOf = ({ step, series, path, version }: FileState): Era => ({
    from: step.landedAt,
    judge(now) {
      const profile = path !== undefined && version && past.profileOf({ path, blob: version.blob });
      if (!profile) return NO_ALARMS;
      const file = past.part.prefix + path;
      const { problems, until } = judge({ file, series, profile, asOf: step.index }, now);
      const all = [...problems, ...(past.part.planOf(path).rules ? judgeMinCount({ file, profile }, rules) : [])];
      return { alarms: all.map((problem) => ({ subject, files: [file], problem })), until };
    },
  });
  const isRead = ({ delivered, version }: FileState) => !(delivered && version?.isSkipped);
  const eras = files.map((states) => states.filter(isRead).map(eraOf));
  return isBaselineOn(rules, 'input/vanished') ? [vanishingEras(subject, past), ...eras] : eras;
}

function vanishingEras(subject: string, past: FacetPast): Era[] {
  const steps = past.timeline.steps.filter(({ index }) => index !== WORKING_TREE).reverse();
  const first = steps.findIndex(({ moves }) => moves.some(({ isDeletion }) => isDeletion));
  return (first < 0 ? [] : steps.slice(first)).map(({ index, landedAt }) => ({
    from: landedAt,
    judge(now) {
      const found = judgeVanished(subject, past, index, now);
      const alarms = found.map(({ paths, problem }) => ({
        subject,
        files: paths.map((path) => past.part.prefix + path),
        problem,
      }));
      return { alarms, until: Math.min(...found.map(({ until }) => until)) };
    },
  }));
}
