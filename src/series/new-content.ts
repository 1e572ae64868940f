import type { Checkout } from '../sources/checkout.js';
import { predecessorOf } from './essence.js';
import { isEmptyBlob, type Origins } from './origins.js';
import type { Searchers } from './searcher.js';
import type { Piece, Unit } from './units.js';

/** Whether committing the working tree would count as a change, by the rules that apply to commits. */
export async function holdsNewContent(unit: Unit, checkout: Checkout, searchers: Searchers): Promise<boolean> {
  for (const piece of unit.pieces.filter(({ files }) => files.some(({ uncommitted }) => uncommitted))) {
    const { origins } = await searchers.for(piece.part.repository);
    if (await isNewIn(piece, checkout, origins)) return true;
  }
  return false;
}

async function isNewIn(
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

    const earlier = essence && (before ?? predecessorOf(path, tree, selection)?.id);
    const source = checkout.files.open(file).value;
    if (!earlier || !source || !(await essence.isSame(path, earlier, source))) return true;
  }
  return false;
}
