import { sha256, wordsOf } from './steps.mjs';

/** Turns sources into documents and chunks, and gives every source exactly one outcome. */
export function ingest(sources, steps) {
  const results = { documents: [], chunks: [], outcomes: [] };
  const originals = new Map();
  for (const source of sources) {
    const { id, position, text } = source;
    const record = (outcome, grounds) => results.outcomes.push({ id, position, outcome, ...grounds });
    const reason = steps.reasonToSkip(source);
    const content = steps.config.ignorePunctuation ? wordsOf(text).join(' ') : text;
    if (reason) {
      record('NOT_RELEVANT', { reason });
    } else if (originals.has(content)) {
      record('DUPLICATE', { duplicate_of: originals.get(content) });
    } else {
      const chunks = chunksOf(source, steps);
      originals.set(content, id);
      results.documents.push(source);
      results.chunks.push(...chunks);
      record('NORMALIZED', { outputs: chunks.length });
    }
  }
  steps.collect(results);
  return results;
}

function chunksOf(document, steps) {
  return steps.split(document).map(({ 0: text, index }) => ({
    id: steps.chunkId(document, sha256(text), index),
    document_id: document.id,
    digest: sha256(text),
    start: steps.offset(document.text, index),
    end: steps.offset(document.text, index + text.length),
    text,
    vector: steps.embed(text, steps.config.embedding),
  }));
}
