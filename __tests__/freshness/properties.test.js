import fc from 'fast-check';
import { importHistory } from '../support/histories.js';
import { histories, PATHS } from '../support/random-histories.js';
import { createRepo } from '../support/repo.js';

// Each history takes dozens of calls to git. Set PROPERTY_RUNS for a longer search.
const numRuns = Number(process.env.PROPERTY_RUNS ?? 4);
const options = { seed: 20260610, numRuns, endOnFailure: true };

const POLICY = {
  'max-age': '100h',
  facets: { folder: 'data', glob: 'data/*.txt', pair: ['data/a.txt', 'other'], each: { paths: '*/**', each: true } },
};

async function facetsOf(repo, settings) {
  return (await repo.policy(POLICY).check({ guards: ['freshness'], ...settings })).facets;
}

test.each([
  ['in order', false],
  ['out of order', true],
])("with dates %s, a shallow clone gives a full clone's answer or none, never a fresher one", async (_, skew) => {
  const property = fc.asyncProperty(histories({ skew }), fc.integer({ min: 1, max: 6 }), async (history, depth) => {
    const repo = createRepo();
    importHistory(repo, history);
    const full = await facetsOf(repo);
    const clone = repo.clone(`--depth=${depth}`);

    expect(await facetsOf(clone)).toEqual(full);
    const offline = await facetsOf(clone, { fetchHistory: false });
    const undated = (facet) => facet.changed_at === null && ['unknown', 'stale'].includes(facet.state);
    expect(offline.map((facet, index) => (undated(facet) ? full[index] : facet))).toEqual(full);
    // The end of the clone proves staleness only as long as no commit is newer than its child.
    const provenStale = full.filter((_, index) => !skew && offline[index].state === 'stale');
    expect(provenStale.filter(({ state }) => state !== 'stale')).toEqual([]);
  });
  await fc.assert(property, options);
});

test('with merges but no moves, each file has the date that git log gives it, and a folder the newest of them', async () => {
  const property = fc.asyncProperty(histories({ edits: ['write'], maxCommits: 60 }), async (history) => {
    const repo = createRepo();
    importHistory(repo, history);
    const logged = Object.fromEntries(
      PATHS.map((path) => [`each:${path}`, Date.parse(repo.git('log', '-1', '--format=%cI', '--', path))]),
    );
    const folder = Math.max(...PATHS.filter((path) => path.startsWith('data/')).map((path) => logged[`each:${path}`]));
    const measured = (await facetsOf(repo)).map(({ name, changed_at }) => [name, Date.parse(changed_at)]);
    expect(Object.fromEntries(measured)).toMatchObject({ ...logged, folder });
  });
  await fc.assert(property, options);
});

test('the commit that dates a facet always holds content there, or elsewhere before a move, that no parent held', async () => {
  const property = fc.asyncProperty(histories({ maxCommits: 60 }), async (history) => {
    const repo = createRepo();
    const ids = importHistory(repo, history);
    for (const { commit } of (await facetsOf(repo)).filter(({ commit }) => commit)) {
      const { tree, parents } = history[ids.indexOf(commit)];
      const isOwn = ([path, text]) => text !== '' && parents.every((parent) => history[parent].tree[path] !== text);
      expect(Object.entries(tree).some(isOwn)).toBe(true);
    }
  });
  await fc.assert(property, options);
});

test('on an ordinary history, the age of a facet is the one that git log -1 --format=%cI gives', async () => {
  const property = fc.asyncProperty(histories({ edits: ['write'], merges: false }), async (history) => {
    const repo = createRepo();
    importHistory(repo, history);
    const logged = (...paths) => Date.parse(repo.git('log', '-1', '--format=%cI', '--', ...paths));

    const measured = (await facetsOf(repo.clone('--depth=1'))).map(({ name, changed_at }) => [
      name,
      Date.parse(changed_at),
    ]);
    expect(Object.fromEntries(measured)).toMatchObject({
      folder: logged('data'),
      glob: logged(':(glob)data/*.txt'),
      pair: logged('data/a.txt', 'other'),
    });
  });
  await fc.assert(property, options);
});
