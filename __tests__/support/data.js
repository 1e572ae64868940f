import { createHash } from 'node:crypto';

export function sha256(content) {
  return createHash('sha256').update(content).digest('hex');
}

export function jsonl(records) {
  return records.map((record) => `${JSON.stringify(record)}\n`).join('');
}
