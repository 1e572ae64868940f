import type { AgeLimit } from '../../findings/report.js';
import type { Facet } from '../../policy/policy.js';
import { NO_ALARMS, type Era, type Span } from '../../series/eras.js';
import type { FacetPast } from '../../series/facet-past.js';
import type { FacetScope } from '../../series/facet-scope.js';
import type { FileState } from '../../series/file-states.js';
import { FEWEST_FOR_WARNING, SHORTEST_LIMIT } from '../../series/rhythm.js';
import { WORKING_TREE, type Series, type Step, type Version } from '../../series/version.js';
import { groupBy } from '../../util/collections.js';
import { judgeAge } from './age.js';
import { isChange, type Clock } from './last-change.js';
import { isCausedByFacet, judgeContent, judgeDeliveries } from './late-file.js';
import type { Unit } from './units.js';

/** A facet in a repository whose history has all been read. */
export interface Replayed {
  facet: Facet;
  scope: FacetScope;
  past: FacetPast;
  ageLimit: AgeLimit;
}

/** The eras of a facet as a whole, over all its repositories, from when each of its paths first had a file. */
export function facetEras(parts: Replayed[]): Era[] {
  const demands = parts[0]?.scope.demands.map((demand) => ({ ...demand, files: 0 })) ?? [];
  const steps = parts
    .flatMap((replayed) => replayed.past.timeline.steps.map((step) => ({ replayed, step })))
    .filter(({ step }) => step.index !== WORKING_TREE)
    .reverse()
    .sort((a, b) => a.step.landedAt - b.step.landedAt);
  const clocks = new Map<FacetPast, Clock>();
  const eras: Era[] = [];
  for (const { replayed, step } of steps) {
    const { facet, past } = replayed;
    const clock: Clock = { facet, past, line: past.timeline.all, of: 'facet', asOf: step.index };
    if (step.files > 0) clocks.set(past, clock);
    else clocks.delete(past);
    const wasMet = demands.every((demand) => demand.files > 0);
    for (const demand of demands) {
      const count = (path?: string) => Number(path !== undefined && demand.matches(past.part.prefix + path));
      for (const { from, to } of step.moves) demand.files += count(to) - count(from);
    }
    const unmatched = demands.filter((demand) => demand.files === 0).map(({ text }) => text);
    const isMet = unmatched.length === 0;
    if (eras.length === 0 && !isMet) continue;

    const unit =
      isMet && facet.each ? undefined : { name: facet.name, unmatched, clocks: isMet ? [...clocks.values()] : [] };
    const isOnlyDelivery =
      wasMet && isMet && step.moves.every(({ from, series }) => !from && series.versions.at(-1)?.step === step);
    const own = step.versions.filter(({ joinedAt }) => joinedAt === undefined);
    eras.push(ageEra(replayed, step, unit, isOnlyDelivery ? own : undefined));
  }
  return eras;
}

/** The eras of each file under `each`, and of the clocks that files have of their own. */
export function fileEras(replayed: Replayed, files: FileState[][]): Era[][] {
  const { facet, scope, past } = replayed;
  if (facet.each === false) return [];
  const singles = (facet.each ? files : []).map((states) =>
    states.map(({ step, series: line, path, delivered }) => {
      const file = path === undefined ? undefined : past.part.prefix + path;
      const clocks: Clock[] = [{ facet, past, line, of: 'file' }];
      return ageEra(
        replayed,
        step,
        file ? { name: scope.subjectOf(file), file, unmatched: [], clocks } : undefined,
        delivered,
      );
    }),
  );

  const feeds = groupBy(files.flat(), ({ series, version }) => version?.family ?? series)
    .filter((states) => states.length >= FEWEST_FOR_WARNING)
    .map((states) => (states[0].version?.family ? underNewestName(states, past) : states));
  return [
    ...singles,
    ...(facet.each ? [] : feeds).map((states) => states.map((state) => feedEra(replayed, state, judgeDeliveries))),
    ...feeds.map((states) => contentEras(replayed, states)),
  ];
}

/** Content that is new in a version may have come with any of the unread ones before it, so it counts from the first. */
function contentEras(replayed: Replayed, states: FileState[]): Era[] {
  const eras: Era[] = [];
  let from: number | undefined;
  for (const state of states) {
    from ??= state.step.landedAt;
    if (state.delivered && state.version?.isSkipped) continue;
    eras.push({ ...feedEra(replayed, state, judgeContent), from });
    from = undefined;
  }
  return eras;
}

/** Less the times at which a file was late only because its whole facet was. */
export function ownSpans(ofFiles: Span[], ofFacet: Span[]): Span[] {
  return ofFiles.filter(
    (span) =>
      !ofFacet.some(
        ({ from, to, problem }) =>
          from <= span.from + SHORTEST_LIMIT &&
          to >= span.to - SHORTEST_LIMIT &&
          isCausedByFacet(span.problem, problem),
      ),
  );
}

function ageEra(
  { facet, past, ageLimit }: Replayed,
  step: Step,
  unit?: Omit<Unit, 'facet' | 'asOf'>,
  delivered?: Version[],
): Era {
  const clock = unit?.clocks.find((candidate) => candidate.past === past);
  return {
    from: step.landedAt,
    isAsBefore: delivered && (() => !clock || delivered.every((version) => isChange(version, clock) === false)),
    judge(now) {
      if (!unit) return NO_ALARMS;
      const { problem, until } = judgeAge({ ...unit, facet, asOf: step.index }, { now, ageLimit, isBrief: true });
      const files = unit.file === undefined ? filesAt(past, step.index) : [unit.file];
      return { alarms: problem ? [{ subject: unit.name, files, problem }] : [], until };
    },
  };
}

function feedEra(
  { facet, scope, past, ageLimit }: Replayed,
  { step, series, path, version }: FileState,
  judge: typeof judgeContent,
): Era {
  return {
    from: step.landedAt,
    judge(now) {
      if (path === undefined) return NO_ALARMS;
      const file = past.part.prefix + path;
      const clock: Clock = { facet, past, line: version?.family ?? series, of: version?.family ? 'family' : 'file' };
      const { problem, until } = judge({ file, clock, asOf: step.index }, { now, ageLimit });
      return { alarms: problem ? [{ subject: scope.subjectOf(file), files: [file], problem }] : [], until };
    },
  };
}

/** A family's states, one for each step. */
function underNewestName(states: FileState[], { dateOf }: FacetPast): FileState[] {
  let newest: FileState | undefined;
  const timeOf = (state?: FileState) => dateOf(state?.path ?? '')?.time ?? -Infinity;
  const steps = groupBy(
    states.toSorted((a, b) => b.step.index - a.step.index),
    ({ step }) => step,
  );
  return steps.map((together) => {
    for (const state of together) if (state.series === newest?.series) newest = state;
    for (const state of together) if (state.path !== undefined && timeOf(state) >= timeOf(newest)) newest = state;
    const isSkipped = together.every(({ delivered, version }) => delivered && version?.isSkipped);
    return { ...together[0], path: newest?.path, delivered: isSkipped ? [] : undefined };
  });
}

/** The files that a facet had at a step, the latest to change first. */
function filesAt({ timeline, part: { prefix } }: FacetPast, asOf: number): Iterable<string> {
  return {
    *[Symbol.iterator]() {
      const seen = new Set<Series>();
      for (const { index, moves, versions } of timeline.steps) {
        if (index < asOf) continue;
        for (const { series, to } of [...moves, ...versions.map((version) => ({ ...version, to: version.path }))]) {
          if (to !== undefined && !seen.has(series)) yield prefix + to;
          seen.add(series);
        }
      }
    },
  };
}
