import { getHeapStatistics, setFlagsFromString } from 'node:v8';

const LARGE_HEAP = 100 * 2 ** 20;
const BETWEEN_LOOKS = 250;

/**
 * V8 lets a heap grow to four times what is in use before it collects, which is quickest while the heap is small. This
 * is for the CLI and the Action. The library leaves it to the program that uses it.
 */
export function limitHeapGrowth(): void {
  const timer = setInterval(() => {
    if (getHeapStatistics().used_heap_size < LARGE_HEAP) return;
    setFlagsFromString('--heap-growing-percent=40');
    clearInterval(timer);
  }, BETWEEN_LOOKS).unref();
}
