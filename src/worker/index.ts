// The second thread, which parses every other block of a large JSONL file.
import { parentPort, workerData } from 'node:worker_threads';
import type { Needs } from '../profile/rules/rule.js';
import { createExtractor } from '../profile/threads/extract.js';

void createExtractor(workerData as Needs[]).then((extract) => {
  parentPort?.on('message', ({ buffer, byteOffset, length }: Uint8Array) => {
    parentPort?.postMessage(extract(Buffer.from(buffer, byteOffset, length)));
  });
});
