import type { Guard } from '../guard.js';
import { closeLedger } from './ledger.js';

/** Every item in scope ends in exactly one outcome, and the totals are what those outcomes give. */
export const ledger: Guard = {
  id: 'ledger',
  subjects: ({ policy }) => policy.upstreams.filter((upstream) => upstream.ledger).map(({ name }) => name),

  async run({ policy, checkout, scan, evidence }) {
    const closed = [];
    for (const upstream of policy.upstreams) {
      if (!upstream.ledger) continue;
      const runIds = evidence(upstream.name).runs.runs.flatMap(({ id }) => id ?? []);
      closed.push({ upstream, ...(await closeLedger(upstream, upstream.ledger, { checkout, scan, runIds })) });
    }
    return {
      checked: closed.length,
      subjects: closed.map(({ upstream: { name, optional }, problems }) => ({ name, optional, problems })),
      ledgers: closed.map(({ status }) => status),
    };
  },
};
