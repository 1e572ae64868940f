import type { Checkout } from '../checkout/checkout.js';
import { predecessorOf } from './essence.js';
import { isEmptyBlob, type Origins } from './origins.js';
import type { Piece } from './units.js';

/** Whether committing the working tree would count as a change, by the rules that apply to commits. */
export async function holdsNewContent(
  { part, files, selection, essence }: Piece,
  checkout: Checkout,
  origins: Origins,
): Promise<boolean> {
  const tree = await part.repository.tree();
  for (const { file, path, uncommitted } of files) {
    if (!uncommitted?.after || isEmptyBlob(uncommitted.after)) continue;
    const { before, after } = uncommitted;
    const holders = origins.holdersOf(after).filter((other) => tree.get(other)?.id === after);
    const wasMoved = !before && holders.some((other) => !checkout.files.kindOf(part.prefix + other));
    if (wasMoved || holders.some(selection.matches)) continue;

    const earlier = essence && (before ?? predecessorOf(path, tree, selection));
    const source = checkout.files.open(file).value;
    if (!earlier || !source || !(await essence.isSame(path, earlier, source))) return true;
  }
  return false;
}
