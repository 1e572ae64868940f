import type { Getter } from '../../formats/fields.js';
import { markShownBy, readNumber, readsEitherWay, type DecimalMark } from '../../util/numbers.js';

const MOST_WAITING = 5000;

/** Reads the numbers of one column. `25.000` is twenty-five thousand if the column also holds `1.234,5`. */
export class NumberColumn {
  private shown?: DecimalMark | 'both';
  /** The mark by which a cell that reads either way has been read. */
  private assumed?: DecimalMark;

  /** @param usual The mark of the table's other numbers, for a column that shows none. */
  constructor(
    readonly get: Getter,
    private readonly usual?: DecimalMark,
  ) {}

  get isSettled(): boolean {
    return (this.shown ?? this.assumed) !== undefined;
  }

  /** @returns Whether the record's cell can only be read once more of the column is known. */
  learnFrom(record: unknown): boolean {
    const cell = this.get(record);
    if (typeof cell !== 'string' || (this.shown === '.' && isPlain(cell))) return false;
    const mark = markShownBy(cell);
    if (mark) this.shown = (this.shown ?? mark) === mark ? mark : 'both';
    return !this.isSettled && readsEitherWay(cell);
  }

  read(cell: string): number | 'ambiguous' | undefined {
    const { shown, assumed } = this;
    if (!readsEitherWay(cell))
      return assumed && shown !== assumed && (markShownBy(cell) ?? assumed) !== assumed
        ? 'ambiguous'
        : readNumber(cell);
    if (shown === 'both') return 'ambiguous';
    this.assumed ??= shown ?? this.usual ?? (cell.includes('.') ? '.' : undefined);
    return readNumber(cell, this.assumed);
  }
}

function isPlain(cell: string): boolean {
  return !cell.includes(',') && !cell.includes('.', cell.indexOf('.') + 1);
}

type Take = (record: unknown, position: number) => void;

/** Hands records on in order, and holds them back while a later one may still settle how their numbers are read. */
export function onceSettled(columns: NumberColumn[], take: Take): { take: Take; flush: () => void } {
  const waiting: [unknown, number][] = [];
  const open = new Set<NumberColumn>();
  const flush = () => {
    for (const [record, position] of waiting.splice(0)) take(record, position);
    open.clear();
  };
  return {
    flush,
    take(record, position) {
      for (const column of columns) if (column.learnFrom(record)) open.add(column);
      if (open.size === 0) {
        take(record, position);
        return;
      }
      waiting.push([record, position]);
      if (waiting.length >= MOST_WAITING || [...open].every(({ isSettled }) => isSettled)) flush();
    },
  };
}
