import { createHash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE } from '../util/time.js';
import { isRunning } from './is-running.js';
import { makeFolder, TEMPORARY } from './write-file.js';

const PREFIX = `${TEMPORARY}lock-`;
const HOST = createHash('sha256').update(os.hostname()).digest('hex').slice(0, 12);
/** A process id proves nothing on another machine, or once it is reused. So an owner also keeps touching its claim. */
const HEARTBEAT = 5000;
const LONGEST_SILENCE = MINUTE;

const held = new Set<string>();

export class LockBusy extends Error {}

/**
 * Runs `work` while no other process does so for this folder. Each contender files a claim and then looks for others':
 * whoever finds none that is alive has the lock. A dead owner's claim is simply passed over, so there is no moment of
 * takeover in which two could win. Lock libraries judge an owner by a timer alone, and so make every rerun wait.
 * @param work Gets a function that throws if the lock was lost, as it is when the process is suspended for long.
 */
export async function withLock<T>(
  folder: string,
  work: (assertHeld: () => void) => T | Promise<T>,
  patience = 10 * MINUTE,
): Promise<T> {
  makeFolder(folder);
  const claim = path.join(folder, `${PREFIX}${HOST}-${process.pid}-${randomUUID()}`);
  // A beat that fails needs no handling here: assertHeld notices a claim that is gone.
  const heartbeat = setInterval(() => fs.utimes(claim, new Date(), new Date(), () => undefined), HEARTBEAT).unref();
  held.add(path.basename(claim));
  try {
    await acquire(claim, Date.now() + patience);
    return await work(() => {
      if (!fs.existsSync(claim)) throw new LockBusy('another process took the lock over while this one stood still');
    });
  } finally {
    clearInterval(heartbeat);
    held.delete(path.basename(claim));
    fs.rmSync(claim, { force: true });
  }
}

async function acquire(claim: string, deadline: number): Promise<void> {
  const folder = path.dirname(claim);
  for (let pause = 10; ; pause = Math.min(pause * 2, 500)) {
    fs.writeFileSync(claim, '');
    const others = fs
      .readdirSync(folder)
      .filter((name) => name.startsWith(PREFIX) && name !== path.basename(claim))
      .map((name) => path.join(folder, name));
    const rival = others.find((other) => mayBeRunning(path.basename(other)) && isFresh(other));
    if (rival === undefined) {
      for (const dead of others) fs.rmSync(dead, { force: true });
      return;
    }
    fs.rmSync(claim, { force: true });
    if (Date.now() > deadline) throw new LockBusy(`${path.basename(rival)} is held by a process that is still running`);
    await sleep(Math.random() * pause);
  }
}

function mayBeRunning(claim: string): boolean {
  const [host, pid] = claim.slice(PREFIX.length).split('-');
  return host !== HOST || held.has(claim) || isRunning(Number(pid));
}

/**
 * A claim that has just been withdrawn counts as fresh: its owner lives, and may file it again before it is removed.
 */
function isFresh(claim: string): boolean {
  const stats = fs.statSync(claim, { throwIfNoEntry: false });
  return !stats || Date.now() - stats.mtimeMs < LONGEST_SILENCE;
}
