import type { Band } from '../../findings/report.js';
import type { Facet } from '../../policy/policy.js';
import type { Era } from '../../series/eras.js';
import type { FacetPast } from '../../series/facet-past.js';
import type { FacetScope } from '../../series/facet-scope.js';
import { WORKING_TREE, type Series, type Step, type Version } from '../../series/version.js';
import { judgeAge } from './age.js';
import { isChange, type Clock } from './last-change.js';
import type { Unit } from './units.js';

/**
 * The eras of a facet, from when each of its paths first had a file, and under `each` those of every file that it had.
 * All its history must have been read.
 */
export function freshnessEras(
  facet: Facet,
  past: FacetPast,
  scope: FacetScope,
  band: Band,
): { whole: Era[]; files: Era[][] } {
  const demands = scope.demands.map((demand) => ({ ...demand, files: 0 }));
  const whole: Era[] = [];
  const files = new Map<Series, { path?: string; eras: Era[] }>();

  function eraOf(step: Step, unit: Omit<Unit, 'facet' | 'asOf'> | undefined, versions?: Version[]): Era {
    const [clock] = unit?.clocks ?? [];
    return {
      from: step.landedAt,
      isAsBefore: versions && (() => !clock || versions.every((version) => isChange(version, clock) === false)),
      judge(now) {
        if (!unit) return { alarms: [], until: Infinity };
        const { problem, until } = judgeAge({ ...unit, facet, asOf: step.index }, { now, band });
        const files = unit.file === undefined ? pathsAt(past, step.index) : [unit.file];
        return { alarms: problem ? [{ subject: unit.name, files, problem }] : [], until };
      },
    };
  }

  const all: Clock = { facet, past, line: past.timeline.all, isOneFile: false };
  for (const step of past.timeline.steps.filter(({ index }) => index !== WORKING_TREE).reverse()) {
    const wasMet = demands.every((demand) => demand.files > 0);
    for (const demand of demands) {
      const count = (path?: string) => Number(path !== undefined && demand.matches(path));
      for (const { from, to } of step.moves) demand.files += count(to) - count(from);
    }
    const unmatched = demands.filter((demand) => demand.files === 0).map(({ text }) => text);
    if (whole.length > 0 || unmatched.length === 0) {
      const isMet = unmatched.length === 0;
      const unit = isMet && facet.each ? undefined : { name: facet.name, unmatched, clocks: isMet ? [all] : [] };
      const movesIn = step.moves.some(({ from, series }) => !from && series.versions.at(-1)?.step !== step);
      const own = step.versions.filter(({ joinedAt }) => joinedAt === undefined);
      whole.push(eraOf(step, unit, wasMet && isMet && !movesIn ? own : undefined));
    }
    if (!facet.each) continue;

    const touched = new Map<Series, Version[] | undefined>();
    for (const version of step.versions) touched.set(version.series, [...(touched.get(version.series) ?? []), version]);
    for (const { series, to } of step.moves) {
      files.set(series, { path: to, eras: files.get(series)?.eras ?? [] });
      touched.set(series, undefined);
    }
    for (const [line, versions] of touched) {
      const { path: file, eras } = files.get(line) ?? {};
      const clocks = [{ ...all, line, isOneFile: true }];
      const unit = file === undefined ? undefined : { name: scope.subjectOf(file), file, unmatched: [], clocks };
      eras?.push(eraOf(step, unit, versions));
    }
  }
  return { whole, files: [...files.values()].map(({ eras }) => eras) };
}

/** The names that a facet's files have had up to a step, the latest to change first. */
function pathsAt({ timeline }: FacetPast, asOf: number): Iterable<string> {
  return {
    *[Symbol.iterator]() {
      const gone = new Set<Series>();
      for (const { index, moves, versions } of timeline.steps) {
        if (index < asOf) continue;
        for (const { series, to } of moves) {
          if (to !== undefined && !gone.has(series)) yield to;
          gone.add(series);
        }
        for (const { series, path } of versions) if (!gone.has(series)) yield path;
      }
    },
  };
}
