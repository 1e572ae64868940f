import fc from 'fast-check';
import { replay } from '../advice/feeds.js';
import { hoursAgo } from '../support/clock.js';
import { importHistory, straightHistory } from '../support/histories.js';
import { createRepo } from '../support/repo.js';
import { items } from './feeds.js';

const CONTENTS = {
  healthy: (seed) => JSON.stringify(items(seed, 24)),
  halved: (seed) => JSON.stringify(items(seed, 10)),
  emptied: () => '[]',
  nulls: (seed) => JSON.stringify(items(seed, 24, () => ({ price: null }))),
  reply: (seed) => JSON.stringify({ error: seed }),
  cut: (seed) => `[${seed}`,
  deleted: () => null,
};
const content = fc.oneof({ weight: 4, arbitrary: fc.constant('healthy') }, fc.constantFrom(...Object.keys(CONTENTS)));
const step = fc.record({
  hours: fc.constantFrom(3, 24, 24, 24, 170),
  a: content,
  snapshot: content,
  repeats: fc.boolean(),
});

test('replay --every-version and check agree at every commit, from a full and a shallow clone', async () => {
  const seen = new Set();
  const property = fc.asyncProperty(fc.array(step, { minLength: 16, maxLength: 16 }), async (steps) => {
    let age = steps.reduce((sum, { hours }) => sum + hours, 1);
    let a = 'healthy';
    const commits = straightHistory(
      steps.map(({ hours, snapshot, repeats, ...own }, index) => {
        a = index < 6 ? 'healthy' : repeats ? a : own.a;
        const name = `data/${hoursAgo((age -= hours)).slice(0, 13)}.json`;
        return [
          age,
          {
            'data/a.json': CONTENTS[a](index),
            'data/b.txt': `${index}`,
            [name]: CONTENTS[index < 6 ? 'healthy' : snapshot](-index),
          },
        ];
      }),
    );
    const repo = createRepo();
    const ids = importHistory(repo, commits);
    const policy = { facets: { feed: { paths: 'data', 'max-age': 'auto' } } };
    const { incidents } = await replay(repo.policy(policy), { everyVersion: true });
    expect((await replay(repo.clone('--depth=1').policy(policy), { everyVersion: true })).incidents).toEqual(incidents);

    for (const [index, id] of ids.entries()) {
      repo.git('reset', '--quiet', '--hard', id);
      const now = hoursAgo(commits[index].at - 0.5);
      const during = incidents.filter(({ from, to }) => from <= Date.parse(now) && Date.parse(now) < (to ?? Infinity));
      const replayed = during.flatMap(({ severity, kind, files }) =>
        files.map((file) => `${severity} ${kind} ${file}`),
      );
      const { findings } = await (index % 2 ? repo.clone('--depth=1').policy(policy) : repo).check({ now });
      const checked = findings
        .filter(({ severity, kind }) => severity !== 'notice' && kind !== 'freshness/unproven')
        .map(({ severity, kind, file }) => `${severity} ${kind} ${file}`);
      expect(replayed.sort()).toEqual(checked.sort());
      for (const { kind } of findings) seen.add(kind);
    }
  });
  await fc.assert(property, { seed: 11, numRuns: Number(process.env.PROPERTY_RUNS ?? 3), endOnFailure: true });
  expect([...seen]).toEqual(expect.arrayContaining(['structure/shape-lost', 'integrity/shrunk', 'parse/json']));
});
