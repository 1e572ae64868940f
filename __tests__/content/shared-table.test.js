import { createRepo } from '../support/repo.js';

const ROWS = 300_000;
const NOTE = 'calm water and light traffic for the morning crossing';

test('a table that threads share is counted whole, and its bad rows are found on their lines', async () => {
  const rows = Array.from({ length: ROWS }, (_, id) => `${id},"${id % 1000 === 0 ? 'two\nlines' : 'one'}",${NOTE}`);
  const bad = [200_001, 250_001, 290_001];
  for (const index of bad) rows[index] += ',extra';
  const repo = createRepo()
    .policy({ facets: { data: { paths: 'data', records: { 'min-count': ROWS + 1 } } } })
    .write({ 'data/a.csv': `id,lines,note\n${rows.join('\n')}\n` });

  const { stdout } = await repo.cli(['check', '--guards', 'content', '--format', 'json']);
  const messages = Object.fromEntries(JSON.parse(stdout).findings.map(({ kind, message }) => [kind, message]));
  expect(messages['integrity/min-count']).toContain('300,000');
  for (const index of bad) expect(messages['parse/csv']).toContain(String(index + 2 + Math.ceil(index / 1000)));
});
