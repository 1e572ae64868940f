import type { Reader } from './format.js';

export const read: Reader = async function* () {
  yield* [];
  return await Promise.resolve({ outline: 'bytes' as const, problems: [] });
};
