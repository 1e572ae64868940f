import type { DateOrder } from '../../util/instants.js';
import { memoised } from '../../util/once.js';
import type { Metric } from '../metric.js';
import { contentsMetric } from './contents.js';
import { digestMetric } from './digest.js';
import { unmetIgnoredMetric, type Ignore } from './ignored.js';

export interface MetricPlan {
  contents?: boolean;
  digest?: boolean;
  /** Asks which entries of `ignore` match nothing in the file. */
  unmet?: boolean;
  /** What `contents` and `digest` leave out. */
  ignore?: Ignore;
  dateOrder?: DateOrder;
}

const NOTHING = { fields: [], lines: [] };

/** Each gives its metric if a plan asks for it. The result goes into the profile under the same name. */
const METRICS = {
  contents: ({ contents, ignore = NOTHING, dateOrder }: MetricPlan) =>
    contents ? contentsMetric(ignore, dateOrder) : undefined,
  digest: ({ digest, ignore = NOTHING }: MetricPlan) => (digest ? digestMetric(ignore) : undefined),
  unmet: ({ unmet, ignore = NOTHING }: MetricPlan) => (unmet ? unmetIgnoredMetric(ignore) : undefined),
};

export type Measured = {
  [Name in keyof typeof METRICS]?: ReturnType<NonNullable<ReturnType<(typeof METRICS)[Name]>>['end']>;
};

export const metricsOf = memoised(
  (plan: MetricPlan) =>
    Object.entries(METRICS).flatMap(([name, create]) => {
      const metric = create(plan) as Metric<unknown, unknown> | undefined;
      return metric ? [{ name, metric }] : [];
    }),
  new WeakMap(),
);
