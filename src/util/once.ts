/** A function that does its work on the first call, and gives the same answer from then on. */
export function once<T>(work: () => T): () => T {
  let done: { answer: T } | undefined;
  return () => (done ??= { answer: work() }).answer;
}
