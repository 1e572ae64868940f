import type { Metric } from '../metric.js';
import type { Plan } from '../profile.js';
import { contentsMetric } from './contents.js';
import { digestMetric } from './digest.js';
import { unmetIgnoredMetric } from './ignored.js';
import { shapeMetric } from './shape.js';

const NOTHING = { fields: [], lines: [] };

/** Each gives its metric if a plan asks for it. The result goes into the profile under the same name. */
const METRICS = {
  shape: () => shapeMetric,
  contents: ({ contents, ignore = NOTHING }: Plan) => (contents ? contentsMetric(ignore) : undefined),
  digest: ({ digest, ignore = NOTHING }: Plan) => (digest ? digestMetric(ignore) : undefined),
  unmet: ({ unmet, ignore = NOTHING }: Plan) => (unmet ? unmetIgnoredMetric(ignore) : undefined),
};

export type Measured = {
  [Name in keyof typeof METRICS]?: ReturnType<NonNullable<ReturnType<(typeof METRICS)[Name]>>['end']>;
};

export function metricsOf(plan: Plan): { name: string; metric: Metric<unknown, unknown> }[] {
  return Object.entries(METRICS).flatMap(([name, create]) => {
    const metric = create(plan) as Metric<unknown, unknown> | undefined;
    return metric ? [{ name, metric }] : [];
  });
}
