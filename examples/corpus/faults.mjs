// Each of these leaves a pipeline that exits 0 and writes valid files.
import fs from 'node:fs';
import path from 'node:path';
import { STEPS } from './steps.mjs';

const { config } = STEPS;
const embedding = (changes) => ({ config: { ...config, embedding: { ...config.embedding, ...changes } } });

export const FAULTS = {
  'dropped-item': { collect: ({ outcomes }) => outcomes.splice(3, 1) },
  'stalled-queue': { dequeue: (sources) => sources.slice(0, -2) },
  'swallowed-error': { split: (document) => (document.position === 5 ? [] : STEPS.split(document)) },
  'repeated-retry': { collect: ({ outcomes }) => outcomes.push(outcomes[3]) },
  'unstable-ids': { chunkId: (document, digest, index) => `${document.position}.${index}` },
  'chunker-drift': { split: ({ text }) => [...text.matchAll(/\S[^.\n]*\./g)] },
  'byte-offsets': { offset: (text, index) => Buffer.byteLength(text.slice(0, index)) },
  'near-duplicates': { config: { ...config, ignorePunctuation: false } },
  'completion-order': { collect: ({ documents }) => documents.push(documents.shift()) },
  'other-model': embedding({ revision: 2 }),
  'short-vectors': { embed: (text) => STEPS.embed(text, { dimensions: 4 }) },
  'stale-cache': { config: { ...config, language: 'en' }, cacheNamespace: () => STEPS.cacheNamespace(config) },
  'unsaved-index': { finish: (folder) => fs.rmSync(path.join(folder, 'index.json')) },
  'leaky-reason': { reasonToSkip: (source) => STEPS.reasonToSkip(source) && `Skipped: ${source.text}` },
  'two-providers': { collect: ({ documents }) => documents.push({ ...documents.at(-1), provider: 'mirror' }) },
  'leftover-file': { finish: (folder) => fs.writeFileSync(path.join(folder, 'chunks-old.jsonl'), '') },
};
