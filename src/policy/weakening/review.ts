import { isDeepStrictEqual } from 'node:util';
import type { Place } from '../../findings/problem.js';
import { listed } from '../../util/text.js';
import { formatDuration } from '../../util/time.js';
import type { PlaceOf } from '../cursor.js';

type Limit = number | undefined;

/** Compares the old and the new value of the keys in one section of a policy, and notes those that now demand less. */
export class Review {
  constructor(
    private readonly label: string,
    private readonly placeOf: PlaceOf,
    private readonly report: (message: string, place?: Place) => void,
    private readonly keys: string[] = [],
  ) {}

  under(...keys: string[]): Review {
    return new Review(this.label, this.placeOf, this.report, [...this.keys, ...keys]);
  }

  note(key: string, change: string): void {
    this.report(`${this.label} is weakened by this pull request: ${change}`, this.placeOf(...this.keys, key));
  }

  /** For a rule that cannot be ranked: any change may have weakened it. */
  dropped(key: string, was: unknown, is: unknown): void {
    if (was !== undefined && !isDeepStrictEqual(was, is)) this.say(key, is === undefined ? 'is removed' : 'is changed');
  }

  /** For a key that points somewhere else than its default does. */
  changed(key: string, was: string | undefined, is: string | undefined): void {
    if (was !== is) this.say(key, 'is changed');
  }

  switchedOn(key: string, was: boolean, is: boolean, value = 'true'): void {
    if (is && !was) this.say(key, `is now ${value}`);
  }

  switchedOff(key: string, was: boolean, is: boolean): void {
    if (was && !is) this.say(key, 'is removed');
  }

  lost(key: string, was: string[], is: string[]): void {
    const gone = was.filter((item) => !is.includes(item));
    if (gone.length > 0) this.say(key, `loses ${listed(gone)}`);
  }

  gained(key: string, was: string[], is: string[]): void {
    const added = is.filter((item) => !was.includes(item));
    if (added.length > 0) this.say(key, `gains ${listed(added)}`);
  }

  raised(key: string, was: Limit, is: Limit, format: (limit: number) => string = String): void {
    if (was === undefined || is === undefined) this.dropped(key, was, is);
    else if (is > was) this.say(key, `goes from ${format(was)} to ${format(is)}`);
  }

  lowered(key: string, was: Limit, is: Limit): void {
    this.raised(key, was && -was, is && -is, (limit) => String(-limit));
  }

  widened(key: string, was: Limit, is: Limit): void {
    this.raised(key, was, is, formatDuration);
  }

  private say(key: string, change: string): void {
    this.note(key, `${[...this.keys, key].join('.')} ${change}`);
  }
}
