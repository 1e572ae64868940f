// What the pipeline does to one document. Each fault in faults.mjs replaces one of these.
import { createHash } from 'node:crypto';

export const sha256 = (text) => createHash('sha256').update(text).digest('hex');
export const wordsOf = (text) => text.toLowerCase().match(/\p{L}+/gu) ?? [];

export const STEPS = {
  /** Recorded as the generation's config_fingerprint. */
  config: { ignorePunctuation: true, embedding: { model: 'hashed-words', revision: 1, dimensions: 8 } },

  dequeue: (sources) => sources,
  reasonToSkip: ({ text }) => (text.startsWith('Automatic reply') ? 'auto_reply' : undefined),
  /** Gives regular expression matches, each with its index. */
  split: ({ text }) => [...text.matchAll(/.+/g)],
  offset: (text, index) => index,
  chunkId: (document, digest) => `${document.id}-${digest.slice(0, 8)}`,
  cacheNamespace: (config) => sha256(JSON.stringify(config)).slice(0, 12),

  /** Counts hashed words. It stands in for a model, and needs no download. */
  embed(text, { dimensions }) {
    const vector = Array(dimensions).fill(0);
    for (const word of wordsOf(text)) vector[parseInt(sha256(word).slice(0, 4), 16) % dimensions]++;
    return vector;
  },

  /** The last word on the results, and on the staged folder. */
  collect() {},
  finish() {},
};
