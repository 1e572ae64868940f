import { availableParallelism } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import type { Task, TaskResult } from './tasks.js';

/** Each holds a heap of its own, and more would only wait for the main thread. */
const MOST_WORKERS = 3;
/** One at work and one waiting, so that a worker is never idle while the main thread is busy. */
const TASKS_PER_WORKER = 2;
/** Workers outlast their work by this many milliseconds, since a file's earlier versions tend to follow it. */
const LINGER = 2000;

interface Member {
  worker: Worker;
  /** Whether it has answered anything yet. */
  isUp: boolean;
  /** Those who wait for its answers, in order. */
  waiting: ((result?: unknown) => void)[];
}

/**
 * Worker threads, which start when they are first needed. A worker that cannot start, dies, or meets anything
 * unexpected gives no result, and the main thread does that task itself. So threads cannot change a report.
 */
export class Pool {
  private readonly size = Math.min(availableParallelism() - 1, MOST_WORKERS);
  readonly capacity = this.size * TASKS_PER_WORKER;
  private started?: Set<Member>;
  private users = 0;
  private timer?: NodeJS.Timeout;

  get isStarted(): boolean {
    return this.started !== undefined;
  }

  get hasRoom(): boolean {
    return [...this.members].some(({ isUp, waiting }) => isUp && waiting.length < TASKS_PER_WORKER);
  }

  /** Gives every worker a task whose result is not needed, so that it loads what later tasks will use. */
  warmUp(task: Task): void {
    for (const member of this.members) void send(member, task);
  }

  async run<T extends Task>(task: T): Promise<TaskResult<T> | undefined> {
    const [idlest] = [...this.members].sort((a, b) => a.waiting.length - b.waiting.length);
    return (idlest && (await send(idlest, task))) as TaskResult<T> | undefined;
  }

  /** Workers keep the process alive only while some work is going on. */
  async during(work: () => Promise<void>): Promise<void> {
    this.users++;
    clearTimeout(this.timer);
    for (const { worker } of this.started ?? []) worker.ref();
    try {
      await work();
    } finally {
      if (--this.users === 0 && this.started) {
        for (const { worker } of this.started) worker.unref();
        this.timer = setTimeout(() => this.close(), LINGER).unref();
      }
    }
  }

  private close(): void {
    for (const { worker } of this.started ?? []) void worker.terminate();
    this.started = undefined;
  }

  private get members(): Set<Member> {
    return (this.started ??= new Set(Array.from({ length: this.size }, () => this.start())));
  }

  private start(): Member {
    // Its entry lies beside those of the three fronts.
    const entry = path.resolve(fileURLToPath(import.meta.url), '..', '..', 'worker', 'index.js');
    const member: Member = { worker: new Worker(entry, { execArgv: [] }), isUp: false, waiting: [] };
    const answer = (result?: unknown) => member.waiting.shift()?.(result);
    const leave = () => {
      this.started?.delete(member);
      while (member.waiting.length > 0) answer();
    };
    member.worker
      .once('message', () => (member.isUp = true))
      .on('message', answer)
      .on('messageerror', () => answer())
      .on('error', leave)
      .on('exit', leave);
    return member;
  }
}

function send({ worker, waiting }: Member, task: Task): Promise<unknown> {
  worker.postMessage(task);
  return new Promise((resolve) => waiting.push(resolve));
}
