/** A function that does its work on the first call, and gives the same answer from then on. */
export function once<T>(work: () => T): () => T {
  let done: { answer: T } | undefined;
  return () => (done ??= { answer: work() }).answer;
}

interface Answers<Key, T> {
  has(key: Key): boolean;
  get(key: Key): T | undefined;
  set(key: Key, answer: T): unknown;
}

/**
 * The same, for each argument.
 * @param answers A WeakMap lets the arguments be freed.
 */
export function memoised<Key, T>(
  work: (key: Key) => T,
  answers: NoInfer<Answers<Key, T>> = new Map<Key, T>(),
): (key: Key) => T {
  return (key) => {
    if (!answers.has(key)) answers.set(key, work(key));
    return answers.get(key) as T;
  };
}
