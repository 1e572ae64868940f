import type { GuardId } from '../findings/report.js';
import type { Policy } from '../policy/policy.js';
import type { Guard } from './guard.js';

interface Listing {
  id: GuardId;
  /** The sections of a policy that it works on. If they are all empty, it is not even loaded. */
  sections: (keyof Pick<Policy, 'stages' | 'facets' | 'upstreams' | 'publications'>)[];
  load: () => Promise<Guard>;
}

const GUARDS: Listing[] = [
  { id: 'stages', sections: ['stages', 'upstreams'], load: async () => (await import('./stages/index.js')).stages },
  { id: 'freshness', sections: ['facets'], load: async () => (await import('./freshness/index.js')).freshness },
  { id: 'content', sections: ['facets'], load: async () => (await import('./content/index.js')).content },
  { id: 'run-record', sections: ['upstreams'], load: async () => (await import('./run-record/index.js')).runRecord },
  { id: 'manifest', sections: ['upstreams'], load: async () => (await import('./manifest/index.js')).manifest },
  { id: 'ledger', sections: ['upstreams'], load: async () => (await import('./ledger/index.js')).ledger },
  {
    id: 'publication',
    sections: ['publications'],
    load: async () => (await import('./publication/index.js')).publication,
  },
];

/** Every guard, in the report's order. One that the policy has no use for has no subjects. */
export async function loadGuards(policy: Policy): Promise<Guard[]> {
  const guards: Guard[] = [];
  for (const { id, sections, load } of GUARDS) {
    const isUsed = sections.some((section) => policy[section].length > 0);
    guards.push(isUsed ? await load() : { id, subjects: () => [], run: () => ({ checked: 0, subjects: [] }) });
  }
  return guards;
}
