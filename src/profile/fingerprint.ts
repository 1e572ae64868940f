import type { Source } from '../sources/folder.js';
import { Profiler } from './profiler.js';

/**
 * A hash of a file's content without what is ignored, or undefined if it does not parse. Its packing, the order of
 * keys and the layout of the text do not count.
 */
export async function fingerprint(
  source: Source,
  fields: readonly string[],
  lines: readonly RegExp[] = [],
): Promise<string | undefined> {
  return (await new Profiler().profileOne({ source, plan: { digest: true, ignore: { fields, lines } } })).digest;
}
