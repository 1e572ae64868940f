import type { Place } from '../findings/problem.js';
import { UsageError } from '../findings/usage-error.js';
import type { WrittenDuration, WrittenShare, WrittenTexts } from '../schemas/written-policy.generated.js';
import { DAY, formatDay } from '../util/time.js';
import { toList } from '../util/values.js';
import { parseDuration, parseMaxAge, type MaxAge, requireInstant } from './time.js';

export const DATE_PLACEHOLDER = /\{(today|yesterday)\}/g;

/** The line of a key in the policy file, or of its nearest parent. Nowhere, for what a setting made. */
export type PlaceOf = (...keys: (string | number)[]) => Place | undefined;

/** A position in the policy file. It reads the values written there, and blames its line for a bad one. */
export class Cursor {
  constructor(
    private readonly now: number,
    private readonly locate: PlaceOf = () => undefined,
    private readonly keys: (string | number)[] = [],
  ) {}

  readonly placeOf: PlaceOf = (...keys) => this.locate(...this.keys, ...keys);

  at(...keys: (string | number)[]): Cursor {
    return new Cursor(this.now, this.locate, [...this.keys, ...keys]);
  }

  refuse(reason: string): never {
    throw new UsageError(this.keys.length > 0 ? `${this.keys.join('.')}: ${reason}` : reason, this.placeOf());
  }

  duration(written: WrittenDuration | undefined, options?: { allowZero: boolean }): number | undefined {
    return written === undefined ? undefined : this.blaming(() => parseDuration(written, options));
  }

  maxAge(written: WrittenDuration | undefined): MaxAge | undefined {
    return written === undefined ? undefined : this.blaming(() => parseMaxAge(written));
  }

  day(written: string): string {
    const day = formatDay(this.blaming(() => requireInstant(written.replace(/^(\d{4})[/.](\d\d)[/.]/, '$1-$2-'))));
    // A timestamp with an offset stands for the day that it shows, not for its day in UTC.
    return /^\d{4}-\d\d-\d\d/.exec(written)?.[0] ?? day;
  }

  share(written: WrittenShare): number {
    const percent = written === 0 ? '0' : /^(\d*\.?\d+) ?%$/.exec(String(written).trim())?.[1];
    return percent === undefined
      ? this.refuse('Write a percentage with its sign, such as 20%.')
      : Number(percent) / 100;
  }

  /** Fills in the dates, and takes a backslash as a separator unless it escapes a bracket. */
  path(written: string): string {
    return written
      .trim()
      .replace(DATE_PLACEHOLDER, (_, day) => formatDay(day === 'today' ? this.now : this.now - DAY))
      .replace(/\\(?![[\](){}])/g, '/');
  }

  paths(written: WrittenTexts | undefined): string[] {
    return toList(written).map((path) => this.path(path));
  }

  private blaming<T>(read: () => T): T {
    try {
      return read();
    } catch (error) {
      if (error instanceof UsageError) this.refuse(error.reason);
      throw error;
    }
  }
}
