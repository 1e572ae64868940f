import type { RecordRules } from '../../policy/record-rules.js';
import type { Era } from '../../series/eras.js';
import type { FacetPast } from '../../series/facet-past.js';
import { WORKING_TREE, type Series, type Step, type Version } from '../../series/version.js';
import { isBaselineOn } from './baseline/checks/index.js';
import { judgeMinCount } from './min-count.js';
import { judgeVanished } from './vanished.js';
import { fileJudge } from './version.js';

interface Followed {
  path?: string;
  version?: Version;
  eras: Era[];
}

/** The eras of each file that a facet ever had, and of the set of them. All its history must have been read. */
export function contentEras(subject: string, rules: RecordRules, past: FacetPast): Era[][] {
  const judge = fileJudge(rules, past);
  const files = new Map<Series, Followed>();
  const set: Era[] = [];

  function eraOf(series: Series, { path: file, version }: Followed, { index: asOf, landedAt }: Step): Era {
    return {
      from: landedAt,
      judge(now) {
        const profile = file !== undefined && version && past.profileOf({ path: file, blob: version.blob });
        if (!profile) return { alarms: [], until: Infinity };
        const { problems, until } = judge({ file, series, profile, asOf }, now);
        const all = [...problems, ...(past.part.planOf(file).rules ? judgeMinCount({ file, profile }, rules) : [])];
        return { alarms: all.map((problem) => ({ subject, files: [file], problem })), until };
      },
    };
  }

  let hasDeletions = false;
  for (const step of past.timeline.steps.filter(({ index }) => index !== WORKING_TREE).reverse()) {
    const touched = new Set<Series>();
    const follow = (series: Series, change: Partial<Followed>) => {
      files.set(series, { eras: [], ...files.get(series), ...change });
      touched.add(series);
    };
    for (const { series, to } of step.moves) follow(series, { path: to });
    for (const version of step.versions.toReversed()) {
      if (!version.isSkipped) follow(version.series, { version });
      if (version.follows?.isFamily) touched.add(version.follows.series);
    }
    for (const { matches } of past.acceptances.filter((acceptance) => acceptance.step === step))
      for (const [series, { path }] of files) if (path !== undefined && matches(path)) touched.add(series);
    for (const series of touched) files.get(series)?.eras.push(eraOf(series, files.get(series) as Followed, step));

    hasDeletions ||= step.moves.some(({ isDeletion }) => isDeletion);
    if (hasDeletions && isBaselineOn(rules, 'input/vanished')) set.push(vanishingEra(subject, past, step));
  }
  return [set, ...[...files.values()].map(({ eras }) => eras)];
}

function vanishingEra(subject: string, past: FacetPast, { index, landedAt }: Step): Era {
  return {
    from: landedAt,
    judge(now) {
      const found = judgeVanished(subject, past, index, now);
      const alarms = found.map(({ paths, problem }) => ({ subject, files: paths, problem }));
      return { alarms, until: Math.min(...found.map(({ until }) => until)) };
    },
  };
}
