import { planAll, type Guard } from '../guard.js';
import { planLedger } from './ledger.js';

/** Every item in scope ends in exactly one outcome, and the totals are what those outcomes give. */
export const ledger: Guard = {
  id: 'ledger',
  subjects: ({ policy }) => policy.upstreams.filter((upstream) => upstream.ledger).map(({ name }) => name),

  async plan({ policy, checkout, profiler, evidence, staged }) {
    const plans = [];
    for (const upstream of policy.upstreams) {
      if (!upstream.ledger) continue;
      const runIds = evidence(upstream.name).runs.runs.flatMap(({ id }) => id ?? []);
      plans.push(await planLedger(upstream, upstream.ledger, { checkout, profiler, staged, runIds }));
    }
    return planAll(plans, (closed) => ({
      checked: closed.length,
      subjects: closed.map(({ subject }) => subject),
      ledgers: closed.map(({ status }) => status),
    }));
  },
};
