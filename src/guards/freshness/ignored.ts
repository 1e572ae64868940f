import { extensionOf } from '../../formats/head.js';
import { ignoredFiles } from '../../git/working-tree.js';
import { listed } from '../../util/text.js';
import type { Unit } from './units.js';

/** A rule in .gitignore may keep new data out of every commit, while the old files stay tracked. */
export async function ignoredHint({ clocks }: Unit): Promise<string | undefined> {
  const found = clocks.map(async ({ past: { part } }) => {
    const extensions = new Set(part.files.map(({ path }) => extensionOf(path)));
    const paths = await ignoredFiles(part.repository, part.roots);
    return paths
      .filter((path) => part.matches(path) && extensions.has(extensionOf(path)))
      .map((path) => part.prefix + path);
  });
  const files = (await Promise.all(found)).flat();
  return files.length > 0 ? `Git ignores ${listed(files, 3)}, and what it ignores does not count` : undefined;
}
