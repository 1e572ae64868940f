import fc from 'fast-check';
import { createFolder } from '../support/repo.js';
import { completeLedger, countsOf, writeLedger } from './ledgers.js';

const WORDS = ['NORMALIZED', 'DUPLICATE', 'NOT_RELEVANT', 'UNSUPPORTED', 'ERROR'];

// Every outcome has a reason, so that a relabelled one is still well formed and only the accounts can catch it.
const completeOutcomes = fc
  .uniqueArray(fc.record({ id: fc.stringMatching(/^\S{1,8}$/), outcome: fc.constantFrom(...WORDS.slice(0, 3)) }), {
    minLength: 1,
    maxLength: 30,
    selector: ({ id }) => id,
  })
  .map((items) => items.map((item, index) => ({ ...item, position: 10 + index, reason: 'rule_1' })));

const SCOPES = [() => {}, ({ upstream }) => delete upstream.ledger.selection, ({ summary }) => delete summary.range];

const TAMPERINGS = {
  dropping({ outcomes, summary }, index, choice) {
    outcomes.splice(index, 1);
    if (choice % 2) summary.counts = countsOf(outcomes);
  },
  doubling({ outcomes, summary }, index, choice) {
    outcomes.splice(choice % outcomes.length, 0, outcomes[index]);
    if (choice % 2) summary.counts = countsOf(outcomes);
  },
  relabelling({ outcomes }, index, choice) {
    outcomes[index].outcome = WORDS.filter((word) => word !== outcomes[index].outcome)[choice % 4];
  },
};

test.each(Object.keys(TAMPERINGS))('%s any one outcome of a complete ledger is caught', async (name) => {
  const repo = createFolder();
  const property = async (outcomes, scope, place, choice) => {
    const parts = completeLedger(outcomes);
    expect((await writeLedger(repo, scope, parts).check()).verdict).toBe('pass');

    TAMPERINGS[name](parts, place % outcomes.length, choice);
    const report = await writeLedger(repo, undefined, parts).check();
    expect(report).toMatchObject({ verdict: 'stop', ledgers: [{ closure: 'PARTIAL' }] });
    expect(Object.keys(report.counts.classes)).toEqual(['INTEGRITY_MISMATCH']);
  };
  await fc.assert(fc.asyncProperty(completeOutcomes, fc.constantFrom(...SCOPES), fc.nat(), fc.nat(), property), {
    seed: 20260610,
    numRuns: 25,
  });
});
