import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { parseDocument } from '../../src/formats/documents.js';
import { PAGE, sample } from '../formats/support.js';
import { createRepo } from '../support/repo.js';
import { checkContent } from './support.js';

const FILES = Number(process.env.PROPERTY_RUNS ?? 40);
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

const MARKUP = [
  ...['<a>', '</a>', '<r id="1">', '</r>', '<v>', '</v>', '<r/>', '<rss>', '<__proto__/>', '&amp;', '&e;', '<![CDATA['],
  ...[
    '<?xml version="1.0" encoding="latin1"?>',
    '<!DOCTYPE a>',
    '- ',
    'id: ',
    'v: ',
    '&a ',
    '*a',
    '<<: ',
    '---\n',
    '# ',
  ],
];
const markup = fc.array(fc.constantFrom(...MARKUP, ...TOKENS), { maxLength: 20 }).map((tokens) => tokens.join(''));

/** A whole file with a few bytes overwritten, by a huge count among others, or cut short. */
function damaged(...wholes) {
  const patch = fc.oneof(fc.uint8Array({ maxLength: 2 }), fc.constant([0xfe, 0xff, 0xff, 0xff, 0x07]));
  const whole = fc.constantFrom(...wholes.map((content) => Buffer.from(content)));
  const patched = fc.tuple(whole, fc.noBias(fc.nat()), patch).map(([content, at, some]) => {
    const copy = Buffer.from(content);
    Buffer.from(some).copy(copy, at % copy.length);
    return copy;
  });
  const cut = fc.tuple(whole, fc.nat()).map(([content, at]) => content.subarray(0, at % content.length));
  return fc.oneof({ arbitrary: patched, weight: 8 }, cut, bytes);
}

const CONTENTS = {
  json: bytes,
  jsonl: bytes,
  csv: bytes,
  tsv: bytes,
  'json.gz': packed,
  'csv.gz': packed,
  parquet: damaged(...['snappy', 'zstd', 'gzip', 'brotli', 'lz4'].map((codec) => sample(`pyarrow-${codec}.parquet`))),
  sqlite: damaged(sample('wal.sqlite')),
  db: damaged(sample('wal.sqlite'), PAGE),
  xml: fc.oneof(markup, damaged('<a><r id="1"><v>2026</v></r><r id="1"><v x="y">a</v><v/></r></a>')),
  'xml.gz': packed,
  yml: fc.oneof(markup, damaged('- &a {id: 1, v: [.inf, 2]}\n- <<: *a\n  v: |\n    text\n---\n? [a]\n')),
  zip: damaged(sample('zip64.zip'), sample('saved-2026.xlsx')),
  txt: fc.oneof(markup, damaged(PAGE)),
  html: fc.oneof(markup, damaged(PAGE)),
  png: damaged(Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), sample('saved-2026.xlsx'), PAGE),
};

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

test.each(Object.keys(CONTENTS))('no bytes make the %s reader or a rule throw, now or in the past', async (ending) => {
  const version = (seed) =>
    Object.fromEntries(
      fc
        .sample(CONTENTS[ending], { seed, numRuns: FILES })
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
});

test.each(['a.json', 'a.yml'])('no text makes the reader of %s as a document throw', (file) => {
  fc.assert(
    fc.property(texts, (text) => {
      const { value: document, problem } = parseDocument({ file, text });
      expect((problem ?? document.placeOf('id', 0)).line).toBeGreaterThanOrEqual(1);
    }),
    { seed: 5, numRuns: 1000 },
  );
});
