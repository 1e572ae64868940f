import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { parseDocument } from '../../src/formats/documents.js';
import { createRepo } from '../support/repo.js';
import { checkContent } from './support.js';

const FILES = 120;
const TOKENS = [
  ...'{}[]",;:|\t\r\n\0\\ \ufeff\uffff\u2028é😀&*!',
  ...['"id"', '"v"', 'id,v\n', 'null', '1e999', '12345678901234567890', '01/02/2026', '__proto__', '<html>', '\n'],
];

const soup = fc.array(fc.constantFrom(...TOKENS), { maxLength: 40, size: 'max' }).map((tokens) => tokens.join(''));
const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), soup, fc.double());
const records = fc.array(fc.record({ id: value, v: value }), { maxLength: 4 });
const texts = fc.oneof(
  soup,
  soup.map((text) => `id,v\n${text}`),
  records.map((list) => JSON.stringify(list)),
  records.map((list) => list.map((record) => JSON.stringify(record)).join('\n')),
);
const bytes = fc.oneof({ arbitrary: texts.map((text) => Buffer.from(text)), weight: 4 }, fc.uint8Array());
const packed = fc.oneof(
  { arbitrary: bytes.map((plain) => gzipSync(plain)), weight: 4 },
  fc.tuple(bytes, fc.nat(), fc.nat(255)).map(([plain, at, byte]) => {
    const whole = gzipSync(plain);
    return Uint8Array.from(whole, (old, index) => (index === at % whole.length ? byte : old));
  }),
);

const RULES = {
  schema: 's.json',
  id: 'id',
  digest: 'v',
  timestamp: 'v',
  'max-age': '1d',
  order: 'v',
  vector: { field: 'v', dimensions: 2 },
  span: { start: 'v', end: 'v', text: 'v', by: 'id', unit: 'bytes', in: 'documents.jsonl#v' },
  'max-shrink': '10%',
  'keep-shape': true,
};

test.each(['json', 'jsonl', 'csv', 'tsv', 'json.gz', 'csv.gz'])(
  'no bytes make the %s reader or a rule throw, now or in the past',
  async (ending) => {
    const version = (seed) =>
      Object.fromEntries(
        fc
          .sample(ending.endsWith('.gz') ? packed : bytes, { seed, numRuns: FILES })
          .map((content, index) => [`data/${index}.${ending}`, content]),
      );
    const repo = createRepo()
      .policy({ facets: { feed: { paths: 'data', records: RULES } } })
      .write({
        's.json': { required: ['id'], properties: { id: { enum: ['a'] } }, additionalProperties: { type: 'number' } },
        'documents.jsonl': '{"id": "", "v": "text"}\n',
      })
      .commit(9, version(1))
      .commit(1, version(2));
    const report = await checkContent(repo, { env: { STOPLINE_DEBUG: '1' } });
    expect(report.guards).toContainEqual({ id: 'content', status: 'failed', checked: FILES });
    expect(report.findings.filter(({ kind, line }) => kind === 'internal/error' || !(line >= 1))).toEqual([]);
  },
);

test.each(['a.json', 'a.yml'])('no text makes the reader of %s as a document throw', (file) => {
  fc.assert(
    fc.property(texts, (text) => {
      const { value: document, problem } = parseDocument({ file, text });
      expect((problem ?? document.placeOf('id', 0)).line).toBeGreaterThanOrEqual(1);
    }),
    { seed: 5, numRuns: 1000 },
  );
});
