import { once } from 'node:events';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import type { Needs } from '../rules/rule.js';
import type { Extract } from './extract.js';

/** Parses blocks, one at a time. If it cannot start or dies, it gives nothing, and the first thread does the work. */
export class SecondThread {
  private readonly worker: Worker;
  private isAlive = true;

  constructor(needs: Needs[]) {
    // Its bundle lies beside those of the three fronts.
    const bundle = path.resolve(fileURLToPath(import.meta.url), '..', '..', 'worker', 'index.js');
    this.worker = new Worker(bundle, { workerData: needs, execArgv: [] }).on('error', () => (this.isAlive = false));
    this.worker.unref();
  }

  async extract(block: Buffer): Promise<Extract | undefined> {
    if (!this.isAlive) return undefined;
    const { worker } = this;
    worker.postMessage(block);
    worker.ref();
    const [extract] = (await once(worker, 'message').catch(() => [])) as [Extract?];
    worker.unref();
    return extract;
  }

  close(): void {
    void this.worker.terminate();
  }
}
