import { addHash, countDistinct, lowestHashes, mergeSketch, startSketch } from '../../src/profile/metrics/sketch.js';
import { hashPair } from '../../src/util/hash.js';
import { range } from './batches.js';

const SIZE = 64;

function sketchOf(hashes) {
  const sketch = startSketch(SIZE);
  for (const hash of hashes) addHash(sketch, hash);
  return sketch;
}

test.each([
  ['mixed', (index) => hashPair(index, 1)],
  ['crowded at the top', (index) => 2 ** 31 - 2 - index * 1024],
])('a sketch keeps the lowest of hashes that are %s, however they were split', (_, hashOf) => {
  for (const count of [0, 1, 2, 3, 2 * SIZE, 2 * SIZE + 1, 5000]) {
    const hashes = range(count, hashOf);
    const merged = sketchOf(hashes.slice(0, count / 2));
    mergeSketch(merged, sketchOf(hashes.slice(count / 3)));
    for (const sketch of [sketchOf([...hashes, ...hashes]), merged]) {
      expect(lowestHashes(sketch, SIZE)).toEqual(hashes.toSorted((a, b) => a - b).slice(0, SIZE));
      if (count <= 2 * SIZE) expect(countDistinct(sketch, Infinity)).toBe(count);
    }
  }
});
