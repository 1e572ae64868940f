import { Search, type Stamp } from './search.js';
import type { Searchers } from './searcher.js';
import type { Piece, Unit } from './units.js';

/** When a unit's committed content last changed. With neither a stamp nor a failure, it never did. */
export interface Measurement {
  unit: Unit;
  stamp?: Stamp & { piece: Piece };
  failure?: string;
  /** Where history ends early, the last change is known to be no later than this. */
  noLaterThan?: number;
}

export async function measure(units: Unit[], searchers: Searchers): Promise<Measurement[]> {
  const plans = units.map((unit) => ({
    unit,
    searches: unit.pieces
      .filter(({ files }) => files.some(({ isCommitted }) => isCommitted))
      .map((piece) => {
        const { repository } = piece.part;
        return { piece, repository, search: new Search(piece, repository.head) };
      }),
  }));
  await searchers.complete(plans.flatMap(({ searches }) => searches));

  return plans.map(({ unit, searches }) => {
    const failure = unit.unavailable ?? searches.find(({ search }) => search.failure)?.search.failure;
    const stamps = searches.flatMap(({ piece, search }) => search.found.map((stamp) => ({ ...stamp, piece })));
    if (failure === undefined) return { unit, stamp: stamps.sort((a, b) => b.time - a.time)[0] };
    const bounds = searches.map(({ search }) => (search.found[0] ?? search.stuckAt)?.time ?? Infinity);
    const latest = Math.max(...bounds);
    return { unit, failure, noLaterThan: unit.unavailable === undefined && latest < Infinity ? latest : undefined };
  });
}
