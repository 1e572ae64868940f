import type { CommitLog } from '../git/commit-log.js';
import { isWorthKeeping, type Profile } from '../profile/profile.js';
import { isEnoughBeside } from '../profile/sample.js';
import type { Checkout } from '../sources/checkout.js';
import { filterMap, firstIndexWhere } from '../util/collections.js';
import type { FacetPart } from './facet-files.js';
import { knownVersions, type Past } from './past.js';
import { Timeline } from './timeline.js';
import type { Wanted } from './version-reader.js';
import type { Content, Line, Step, Version } from './version.js';

export interface Reading {
  log: CommitLog;
  checkout: Checkout;
  now: number;
  /** Set when a check asks for something that has not been read. */
  check: { isWaiting: boolean };
}

const UNKNOWN_SIZE = 2 ** 20;

/** The past of a facet in one repository. It notes what checks ask for. */
export class FacetPast implements Past {
  private wantedSince = Infinity;
  private readonly wanted = new Map<string, Content & Pick<Wanted, 'mayEstimate'>>();
  /** By path and then by blob, since joining the two for each look-up takes long. */
  private profiles = new Map<string, Map<string, Profile>>();
  private onDisk?: Map<string, string | undefined>;
  private largest?: number;

  private constructor(
    readonly part: FacetPart,
    readonly timeline: Timeline,
    private readonly reading: Reading,
  ) {}

  static async open(part: FacetPart, reading: Reading): Promise<FacetPast> {
    const { repository, files, changes, matches, planOf } = part;
    const diff = new Map(changes.map((change) => [change.path, change]));
    const parents = [{ id: repository.head, diff }];
    const timeline = await Timeline.start({
      log: reading.log,
      start: {
        id: '',
        time: reading.now,
        isBoundary: false,
        parents,
        diff,
        author: { name: '', email: '' },
        message: '',
      },
      files: filterMap(files, ({ path, blob }) => (blob ? { path, blob } : undefined)),
      matches,
      pairsLoosely: (path) => planOf(path).digest === true,
    });
    return new FacetPast(part, timeline, reading);
  }

  get isWaiting(): boolean {
    return this.reading.check.isWaiting;
  }

  get acceptances(): Past['acceptances'] {
    return this.timeline.acceptances;
  }

  get dateOf(): Past['dateOf'] {
    return this.timeline.names.dateOf;
  }

  get failure(): string | undefined {
    return this.timeline.failure;
  }

  versionsOf(line: Line, asOf: number, since = -Infinity): Iterable<Version> {
    return knownVersions(line, asOf, since, this);
  }

  *stepsOf(asOf: number, since: number): Generator<Step> {
    const { steps } = this.timeline;
    for (let index = firstIndexWhere(steps, (step) => step.index >= asOf); index < steps.length; index++) {
      const step = steps[index] as Step;
      if (step.landedAt < since) return;
      yield step;
    }
    this.reach(since);
  }

  /** Asks for every step since then. */
  reach(since: number): void {
    const { reached } = this.timeline;
    if (reached < since || reached === -Infinity) return;
    this.wantedSince = Math.min(this.wantedSince, since);
    this.reading.check.isWaiting = true;
  }

  profileOf(content: Content, later?: Profile): Profile | undefined {
    const profile = this.known(content);
    if (profile && (!profile.isEstimate || (later && isEnoughBeside(profile, later)))) return profile;
    this.want(content, later !== undefined && !profile);
    return undefined;
  }

  /** Asks for its profile or, if it is large, an estimate. */
  readAhead(content: Content): void {
    if (!this.known(content)) this.want(content, true);
  }

  forgetSmallFiles(): void {
    this.profiles = new Map([...this.profiles].filter(([, versions]) => [...versions.values()].some(isWorthKeeping)));
  }

  /** Spares reading a file again that was profiled with at least this facet's plan. */
  remember({ path, blob }: Content, profile: Profile): void {
    this.profiles.set(path, (this.profiles.get(path) ?? new Map<string, Profile>()).set(blob, profile));
    this.largest = Math.max(this.largest ?? 0, profile.size);
  }

  /** Walks on towards what was asked for. Says whether it got anywhere. */
  async extend(mayFetch: boolean): Promise<boolean> {
    const since = this.wantedSince;
    this.wantedSince = Infinity;
    return since < Infinity && this.timeline.extend(since, mayFetch);
  }

  /** Hands over the versions that were asked for. */
  takeWanted(): Wanted[] {
    const contents = [...this.wanted.values()].filter((content) => !this.isExact(content));
    this.wanted.clear();
    const { files, prefix, planOf } = this.part;
    return contents.map((content) => {
      const { path, blob, mayEstimate } = content;
      const file = prefix + path;
      const isOnDisk = (this.onDisk ??= new Map(files.map((one) => [one.path, one.blob]))).get(path) === blob;
      const source = isOnDisk ? this.reading.checkout.files.open(file).value : undefined;
      const take = (profile: Profile) => this.remember(content, profile);
      return {
        file,
        blob,
        plan: planOf(path),
        source,
        likelySize: this.largest ?? UNKNOWN_SIZE,
        mayEstimate: mayEstimate && !source,
        take,
      };
    });
  }

  private want({ path, blob }: Content, mayEstimate: boolean): void {
    const key = blob + path;
    if (!mayEstimate || !this.wanted.has(key)) this.wanted.set(key, { path, blob, mayEstimate });
    this.reading.check.isWaiting = true;
  }

  private isExact(content: Content): boolean {
    const profile = this.known(content);
    return profile !== undefined && !profile.isEstimate;
  }

  private known({ path, blob }: Content): Profile | undefined {
    return this.profiles.get(path)?.get(blob);
  }
}
