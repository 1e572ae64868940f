import fc from 'fast-check';
import { hoursAgo } from '../support/clock.js';
import { importHistory } from '../support/histories.js';
import { histories } from '../support/random-histories.js';
import { createRepo } from '../support/repo.js';
import { HOUR, replay } from './feeds.js';

const limits = fc.constantFrom(
  { 'max-age': '10h' },
  { 'max-age': '45h' },
  { schedule: { cron: '0 18 * * 1-5', timezone: 'America/New_York', grace: '3h', except: ['2026-06-05'] } },
);
const facet = fc
  .tuple(
    limits,
    fc.record({
      paths: fc.constantFrom('data', 'data/*.json', 'data/a.json', ['data/b.json', 'other']),
      each: fc.boolean(),
      'ignore-fields': fc.constantFrom(undefined, ['fetched']),
    }),
  )
  .map(([limit, rest]) => ({ ...limit, ...rest, records: false }));

/** The same history in JSON, where writes that are close together differ only in the field `fetched`. */
function asJson({ tree, ...commit }) {
  const json = (text) => {
    const [origin, serial] = text.trim().split(' at ');
    return text && JSON.stringify({ origin, value: Math.floor(serial / 5), fetched: serial });
  };
  const files = Object.entries(tree).map(([file, text]) => [file.replace('.txt', '.json'), json(text)]);
  return { ...commit, tree: Object.fromEntries(files) };
}

/** The newest commit on the branch's own line that was made by then. */
function positionAt(commits, time) {
  let position = commits.length - 1;
  while (position > 0 && Date.parse(hoursAgo(commits[position].at)) > time) [position] = commits[position].parents;
  return position;
}

test('replay and check agree at any instant of any history', async () => {
  const seen = new Set();
  const moments = fc.array(fc.nat(1000), { minLength: 4, maxLength: 4 });
  const history = fc.boolean().chain((skew) => histories({ maxCommits: 20, skew }));
  const property = fc.asyncProperty(
    history,
    fc.record({ a: facet, b: facet, c: facet }),
    moments,
    async (commits, facets, picks) => {
      const repo = createRepo();
      const ids = importHistory(repo, commits.map(asJson));
      const start = Date.parse(hoursAgo(commits[0].at));
      const end = Date.parse(hoursAgo(-100));
      const episodes = (await replay(repo.policy({ facets }), { until: end })).facets.flatMap((one) => one.episodes);

      // Half of the instants lie a second from where an episode begins or ends.
      const edges = episodes
        .flatMap(({ from, to }) => [from, to ?? from])
        .flatMap((time) => [time - 1000, time + 1000]);
      const anywhere = (pick) => start + Math.floor(((end - start) / HOUR) * (pick / 1001)) * HOUR + HOUR / 2;
      const instants = picks.map((pick, index) => (index % 2 && edges[pick % edges.length]) || anywhere(pick));
      for (const time of instants.filter((instant) => instant >= start && instant < end)) {
        repo.git('checkout', '--quiet', '--detach', ids[positionAt(commits, time)]);
        const report = await repo.check({ now: new Date(time).toISOString() });
        const stopped = report.facets.filter(({ state }) => state !== 'fresh').map(({ name }) => name);
        const replayed = episodes
          .filter(({ from, to }) => from < time && time < (to ?? end))
          .map((episode) => episode.facet);
        expect(replayed.sort()).toEqual(stopped.sort());
        for (const { state } of report.facets) seen.add(state);
      }
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 8, endOnFailure: true });
  expect([...seen]).toEqual(expect.arrayContaining(['fresh', 'stale']));
}, 180_000);
