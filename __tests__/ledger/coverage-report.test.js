// What the page says. How it looks and behaves is tested in a browser, by .ci/browser.
import { healthy, hostile, htmlOf, troubled } from '../browser/scenes.js';
import { createRepo } from '../support/repo.js';
import { completeLedger, writeLedger } from './ledgers.js';

async function textOf(repo) {
  const [main] = /<main>[^]*<\/main>/.exec(await htmlOf(repo));
  return main.replace(/<\/?b>/g, '').replace(/(<[^>]+>|\s)+/g, ' ');
}

test('it says in plain words what is wrong, who should act and what became of each part', async () => {
  const text = await textOf(troubled());
  for (const words of [
    '✗ No Do not rely on it until 3 problems are fixed.',
    'mail: Some items vanished without a record.',
    'The pricing team should look at prices.',
    'Failed timeout (21) 21 2.1%',
    '817 + 96 + 54 + 9 + 21 + 3 = 1,000, which is what came in.',
    'prices ✗ Out of date Age: 5 days 10 hours · Limit: 2 days',
    'index ✗ Missing',
  ])
    expect(text).toContain(words);
});

test('a healthy page says what was checked, and asks nobody to act', async () => {
  const text = await textOf(await healthy());
  expect(text).toMatch(/✓ Yes .*what became of each item and what is published.*g1 is current and whole/);
  expect(text).not.toContain('Who should act');
});

test.each([
  ['✗ No, not all of it Do not rely on old until 1 problem is fixed. These passed: new.', {}],
  ['! Yes, with care', { 'max-age': '9d', facets: { old: { paths: 'old.txt', 'warn-age': '1d' } } }],
  ['! Yes, with agreed exceptions', { waivers: [{ subject: 'old', until: '2026-07-01', reason: 'Moving' }] }],
])('the answer can be "%s"', async (answer, policy) => {
  const repo = createRepo().policy({ facets: { old: 'old.txt', new: 'new.txt' }, ...policy });
  const text = await textOf(repo.commit(99, { 'old.txt': '1' }).commit(1, { 'new.txt': '2' }));
  expect(text).toContain(answer);
  expect(text).toContain('they were not counted');
});

test('a sum that is not what came in says so', async () => {
  const text = await textOf(writeLedger(createRepo(), ({ outcomes }) => outcomes.push(outcomes[0])));
  expect(text).toContain('3 + 1 + 1 = 5, which is not the 4 that came in');
});

test('one lost item in thousands is not rounded away', async () => {
  const parts = completeLedger(Array.from({ length: 3000 }, (_, id) => ({ id, outcome: 'NORMALIZED' })));
  const text = await textOf(writeLedger(createRepo(), ({ outcomes }) => outcomes.pop(), parts));
  expect(text).toMatch(/2,999 &gt;99.9%.* 1 &lt;0.1%/);
});

test('what was not counted is unknown, and markup is escaped', async () => {
  const text = await textOf(hostile());
  expect(text).toContain('How many items came in is unknown. Outcome Items Share Processed unknown');
  expect(text).toContain('&lt;script&gt;');
});
