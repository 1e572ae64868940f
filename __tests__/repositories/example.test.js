import { pathToFileURL } from 'node:url';
import { kinds } from '../support/findings.js';
import { exampleRepo, hasPython, prices, producerAfter } from './example.js';

function checkAsConsumer(producer) {
  const consumer = exampleRepo('consumer');
  consumer.git('clone', '--depth=1', pathToFileURL(producer.dir).href, 'upstream');
  return consumer.check();
}

(hasPython ? describe : describe.skip)('examples/two-repositories (needs python3)', () => {
  test('passes on a healthy producer, and stops once its file is edited', async () => {
    const producer = await producerAfter([26, prices(1)], [2, prices(2)]);
    expect((await checkAsConsumer(producer)).findings).toEqual([]);
    const file = 'prices/2026-06-10.jsonl';
    producer.commit(1, { [file]: producer.read(file).replace('2.0', '9.0') });
    expect(kinds(await checkAsConsumer(producer))).toEqual(['integrity/hash']);
  });

  test.each([
    ['has a frozen source', [2, prices(1)], ['freshness/stale']],
    ['no longer runs', [50, prices(2)], ['freshness/old-run', 'freshness/stale']],
    ['cannot reach its source', [2, null], ['freshness/stale', 'system/vendor']],
    ['is served an error page', [2, '<html>Busy</html>'], ['field/missing', 'freshness/stale']],
  ])('stops on a producer that %s', async (_, day, expected) => {
    expect(kinds(await checkAsConsumer(await producerAfter([74, prices(1)], day)))).toEqual(expected);
  });
});
