import type { Timeline } from './timeline.js';
import { WORKING_TREE, type Series, type Step, type Version } from './version.js';

/** One file, as a step left it. */
export interface FileState {
  step: Step;
  series: Series;
  /** Unset while it is not in the facet. */
  path?: string;
  version?: Version;
  /** The versions that the step gave it, if that is all that happened to it. */
  delivered?: Version[];
}

/**
 * For each file that a facet ever had, oldest first, the steps at which what is said of it may change: it changed or
 * moved, a commit accepted it, or the next file of its family came. All of the history must have been read.
 */
export function statesOfFiles({ steps, acceptances }: Timeline): FileState[][] {
  const files = new Map<Series, FileState[]>();
  for (const step of steps.filter(({ index }) => index !== WORKING_TREE).reverse()) {
    const touch = (series: Series): FileState => {
      const states = files.get(series) ?? [];
      files.set(series, states);
      if (states.at(-1)?.step !== step) states.push({ ...states.at(-1), step, series, delivered: [] });
      return states.at(-1) as FileState;
    };
    for (const version of step.versions.toReversed())
      Object.assign(touch(version.series), { version }).delivered?.push(version);

    for (const { series, to } of step.moves) Object.assign(touch(series), { path: to, delivered: undefined });
    for (const { follows } of step.versions) if (follows?.isFamily) touch(follows.series).delivered = undefined;
    for (const { matches } of acceptances.filter((acceptance) => acceptance.step === step)) {
      const accepted = [...files].filter(([, states]) => matches(states.at(-1)?.path ?? '\0'));
      for (const [series] of accepted) touch(series).delivered = undefined;
    }
  }
  return [...files.values()];
}
