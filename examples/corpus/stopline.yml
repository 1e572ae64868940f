upstreams:
  ingest:
    ledger:
      selection: public/generations/{current}/selection.jsonl
      outcomes: public/generations/{current}/outcomes.jsonl
      summary: public/generations/{current}/summary.json

publications:
  corpus:
    root: public
    keep: 5
    require: [source_digest, normalized_digest, config_fingerprint, schema_version, embedding, cache_namespace]
    drift: { emitted: 25% }
    golden: golden.json
    limits:
      near_duplicate_rate: { max: 0.05 }
    references:
      - { from: 'chunks.jsonl#document_id', to: 'documents.jsonl#id' }
    files:
      documents.jsonl:
        id: id
        order: position
      outcomes.jsonl:
        schema: outcome.schema.json
      chunks.jsonl:
        id: id
        digest: digest
        vector: { field: vector, dimensions: 8 }
        span: { start: start, end: end, text: text, unit: utf-16, in: 'documents.jsonl#text', by: document_id }
