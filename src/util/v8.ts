import { getHeapStatistics, setFlagsFromString } from 'node:v8';

const LARGE_HEAP = 100 * 2 ** 20;
const BETWEEN_LOOKS = 250;
/** A flag that is set sooner makes Node compile those of its own modules that are still to load. */
const STARTED = 100;

/** For the CLI and the Action. The library leaves V8 to the program that uses it. */
export function tuneV8(): void {
  // Node 20 optimises code that a check runs too briefly to gain from it, and takes a core from git for that.
  if (process.version.startsWith('v20.'))
    setTimeout(() => setFlagsFromString('--interrupt-budget=400000'), STARTED).unref();

  // A heap may grow to four times what is in use before it is collected, which is quickest while it is small.
  const timer = setInterval(() => {
    if (getHeapStatistics().used_heap_size < LARGE_HEAP) return;
    setFlagsFromString('--heap-growing-percent=25');
    clearInterval(timer);
  }, BETWEEN_LOOKS).unref();
}
