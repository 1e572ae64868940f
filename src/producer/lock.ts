import { createHash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode } from '../checkout/folder.js';
import { HOUR, MINUTE } from '../findings/wording.js';
import { TEMPORARY } from './write-json.js';

const PREFIX = `${TEMPORARY}lock-`;
const HOST = createHash('sha256').update(os.hostname()).digest('hex').slice(0, 12);
/** A process on another machine cannot be asked whether it lives. Its claim is honoured for this long. */
const FOREIGN_LIFETIME = HOUR;

const held = new Set<string>();

export class LockBusy extends Error {
  constructor(readonly claim: string) {
    super(`${claim} is held by a process that is still running`);
  }
}

/**
 * Runs `work` while no other process does so for this folder. Each contender files a claim and then looks for others':
 * whoever finds none that is alive has the lock. A dead owner's claim is simply passed over, so there is no moment of
 * takeover in which two could win. Lock libraries judge an owner by a timer instead, and so make a rerun wait.
 */
export async function withLock<T>(folder: string, work: () => T | Promise<T>, patience = 10 * MINUTE): Promise<T> {
  fs.mkdirSync(folder, { recursive: true });
  const name = `${PREFIX}${HOST}-${process.pid}-${Date.now()}-${randomUUID()}`;
  const claim = path.join(folder, name);
  const deadline = Date.now() + patience;
  held.add(name);
  try {
    for (let pause = 10; ; pause = Math.min(pause * 2, 500)) {
      fs.writeFileSync(claim, '');
      const others = fs.readdirSync(folder).filter((other) => other.startsWith(PREFIX) && other !== name);
      const rival = others.find(isAlive);
      if (rival === undefined) {
        for (const dead of others) fs.rmSync(path.join(folder, dead), { force: true });
        return await work();
      }
      fs.rmSync(claim);
      if (Date.now() > deadline) throw new LockBusy(rival);
      await sleep(Math.random() * pause);
    }
  } finally {
    fs.rmSync(claim, { force: true });
    held.delete(name);
  }
}

function isAlive(claim: string): boolean {
  const [host, pid, since] = claim.slice(PREFIX.length).split('-');
  if (host !== HOST) return Date.now() - Number(since) < FOREIGN_LIFETIME;
  // In a container, every run may get the same process id.
  if (Number(pid) === process.pid) return held.has(claim);
  try {
    return process.kill(Number(pid), 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}
