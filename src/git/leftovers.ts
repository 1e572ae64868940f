/** What must not outlive the process: running gits and temporary folders. */
const pending = new Set<() => void>();

/** Has `cleanUp` run if the process ends first. The returned function calls that off. */
export function atExit(cleanUp: () => void): () => void {
  if (pending.size === 0) process.on('exit', cleanUpAll);
  pending.add(cleanUp);
  return () => {
    if (pending.delete(cleanUp) && pending.size === 0) process.off('exit', cleanUpAll);
  };
}

/** For the CLI and the Action. The library leaves signals to the program that uses it. */
export function cleanUpOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => {
      cleanUpAll();
      // Another listener, such as the one that passes signals on to a command, decides for itself when to end.
      if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
    });
  }
}

/** Newest first, so that a git ends before the folder that it writes to is removed. */
function cleanUpAll(): void {
  for (const cleanUp of [...pending].reverse()) cleanUp();
}
