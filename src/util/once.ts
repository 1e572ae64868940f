/** A function that does its work on the first call, and gives the same answer from then on. */
export function once<T>(work: () => T): () => T {
  let done: { answer: T } | undefined;
  return () => (done ??= { answer: work() }).answer;
}

/** The same, for each argument. */
export function memoised<Key, T>(work: (key: Key) => T): (key: Key) => T {
  const answers = new Map<Key, T>();
  return (key) => {
    if (!answers.has(key)) answers.set(key, work(key));
    return answers.get(key) as T;
  };
}
