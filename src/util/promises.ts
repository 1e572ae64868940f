/** As `Promise.all`, but nothing is left running when it fails, so the caller may remove what the work reads from. */
export async function allOf<T>(work: Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(work);
  return Promise.all(work);
}
