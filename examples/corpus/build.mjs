// node build.mjs ID [FAULT]: builds the generation ID in staging/ from the files in inbox/.
import fs from 'node:fs';
import { FAULTS } from './faults.mjs';
import { ingest } from './ingest.mjs';
import { sha256, STEPS, wordsOf } from './steps.mjs';

const [id, fault] = process.argv.slice(2);
if (!id || (fault && !Object.hasOwn(FAULTS, fault))) {
  console.error(`Give a generation's id, and optionally one of these faults: ${Object.keys(FAULTS).join(', ')}`);
  process.exit(2);
}
const steps = { ...STEPS, ...FAULTS[fault] };
const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
const jsonl = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

const inbox = fs
  .readdirSync('inbox')
  .sort()
  .map((name, index) => ({
    id: name.replace('.txt', ''),
    position: index + 1,
    text: fs.readFileSync(`inbox/${name}`, 'utf8'),
  }));
const selected = steps.dequeue(inbox);
const { documents, chunks, outcomes } = ingest(selected, steps);

const count = (word) => outcomes.filter(({ outcome }) => outcome === word).length;
const selection = jsonl(selected.map((source) => ({ id: source.id })));
const summary = {
  closure: 'COMPLETE',
  counts: { NORMALIZED: count('NORMALIZED'), DUPLICATE: count('DUPLICATE'), NOT_RELEVANT: count('NOT_RELEVANT') },
  selection_digest: sha256(selection),
  range: { from: 1, to: inbox.length },
  profile: 'notes.v1',
  producer: 'corpus-example 1',
};
const files = [
  ['chunks.jsonl', 'output', jsonl(chunks)],
  ['documents.jsonl', 'support', jsonl(documents)],
  ['index.json', 'support', json(Object.fromEntries(chunks.map((chunk) => [chunk.id, wordsOf(chunk.text)])))],
  ['outcomes.jsonl', 'ledger', jsonl(outcomes)],
  ['selection.jsonl', 'selection', selection],
  ['summary.json', 'support', json(summary)],
];
const distinctChunks = new Set(chunks.map(({ text }) => wordsOf(text).join(' '))).size;
const generation = {
  generation_version: 1,
  generation_id: id,
  run_id: `build-${id}`,
  created_at: process.env.STOPLINE_NOW || new Date().toISOString(),
  counts: {
    input: outcomes.length,
    filtered: count('NOT_RELEVANT'),
    successful: count('NORMALIZED'),
    failed: 0,
    deduplicated: count('DUPLICATE'),
    emitted: chunks.length,
  },
  identity: {
    source_digest: sha256(json(inbox)),
    normalized_digest: sha256(json(chunks.map(({ text }) => text))),
    config_fingerprint: sha256(json(steps.config)),
    schema_version: 1,
    embedding: steps.config.embedding,
    cache_namespace: steps.cacheNamespace(steps.config),
  },
  metrics: { near_duplicate_rate: Number((1 - distinctChunks / chunks.length).toFixed(3)) },
  files: files.map(([path, role, content]) => ({ path, role, sha256: sha256(content) })),
};

fs.rmSync('staging', { recursive: true, force: true });
fs.mkdirSync('staging');
for (const [name, , content] of files) fs.writeFileSync(`staging/${name}`, content);
fs.writeFileSync('staging/generation.json', json(generation));
steps.finish('staging');
