import type { Severity } from '../findings/problem.js';
import type { CommitLog } from '../git/commit-log.js';
import { historyProblem } from '../git/unavailable.js';
import type { Profile } from '../profile/profile.js';
import type { Profiler } from '../profile/profiler.js';
import type { Checkout } from '../sources/checkout.js';
import type { Source } from '../sources/folder.js';
import { firstIndexWhere } from '../util/collections.js';
import type { FacetPart } from './facet-files.js';
import { knownVersions, type Past } from './past.js';
import { Timeline } from './timeline.js';
import type { Content, Line, Step, Version } from './version.js';

export interface Reading {
  log: CommitLog;
  checkout: Checkout;
  profiler: Profiler;
  now: number;
  /** Set when a check asks for something that has not been read. */
  check: { isWaiting: boolean };
}

/** Past versions are put on disk in batches of about this many bytes. */
const BATCH_BYTES = 256 * 2 ** 20;

/** The past of a facet in one repository. It notes what checks ask for, and reads that when it is told to. */
export class FacetPast implements Past {
  private wantedSince = Infinity;
  private readonly wanted = new Map<string, Content>();
  private readonly profiles = new Map<string, Profile>();
  private onDisk?: Map<string, string | undefined>;
  private largest = 2 ** 20;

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
      files: files.flatMap(({ path, blob }) => (blob ? { path, blob } : [])),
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

  get failure(): string | undefined {
    return this.timeline.failure;
  }

  *versionsOf(line: Line, asOf: number, since = -Infinity): Generator<Version> {
    if (yield* knownVersions(line, asOf, since)) this.reach(Math.max(since, line.endsAt ?? -Infinity));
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

  profileOf(content: Content): Profile | undefined {
    const key = keyOf(content);
    const profile = this.profiles.get(key);
    if (profile) return profile;
    this.wanted.set(key, content);
    this.reading.check.isWaiting = true;
    return undefined;
  }

  /** Spares reading a file again that was profiled with at least this facet's plan. */
  remember(content: Content, profile: Profile): void {
    this.profiles.set(keyOf(content), profile);
    this.largest = Math.max(this.largest, profile.size);
  }

  /** Reads what was asked for, or some more of it. Says whether there is anything new. */
  async read(mayFetch: boolean): Promise<boolean> {
    const [since, contents] = [this.wantedSince, [...this.wanted.values()]];
    this.wantedSince = Infinity;
    this.wanted.clear();
    const known = this.profiles.size;
    const hasMore = since < Infinity && (await this.timeline.extend(since, mayFetch));

    const inGit = await this.readFromDisk(contents);
    const { store } = this.part.repository;
    while (inGit.length > 0 && (mayFetch || !store.isBorrowing)) await this.readFromGit(await this.nextBatch(inGit));
    return hasMore || this.profiles.size > known;
  }

  /** Gives the rest. */
  private async readFromDisk(contents: Content[]): Promise<Content[]> {
    if (contents.length === 0) return [];
    const { files, prefix } = this.part;
    const onDisk = (this.onDisk ??= new Map(files.map(({ path, blob }) => [path, blob])));
    const open = ({ path, blob }: Content) =>
      onDisk.get(path) === blob ? this.reading.checkout.files.open(prefix + path).value : undefined;
    const sources = contents.map((content) => ({ content, source: open(content) }));
    await this.profile(sources.flatMap(({ content, source }) => (source ? { content, source } : [])));
    return sources.flatMap(({ content, source }) => (source ? [] : content));
  }

  /** A blob that is still on the remote is taken to be as large as the largest so far. */
  private async nextBatch(contents: Content[]): Promise<Content[]> {
    if (contents.length * this.largest <= BATCH_BYTES) return contents.splice(0);
    const candidates = contents.slice(-50_000).reverse();
    const sizes = await this.part.repository.store.sizesOf(candidates.map(({ blob }) => blob));
    let bytes = 0;
    const fitting = candidates.findIndex(({ blob }) => (bytes += sizes.get(blob) ?? this.largest) > BATCH_BYTES);
    return contents.splice(-(fitting < 0 ? candidates.length : fitting + 1));
  }

  private readFromGit(contents: Content[]): Promise<void> {
    const { repository, prefix } = this.part;
    const ids = contents.map(({ blob }) => blob);
    return repository.store.withBlobs(ids, async (blobs, whyMissing = 'git does not have it') => {
      // No setting can bring back what a whole clone lacks.
      const severity: Severity = repository.store.isBorrowing ? 'error' : 'warning';
      const absence = { ...historyProblem('An earlier version could not be read', whyMissing), severity };
      const present = contents.flatMap((content) => {
        const blob = blobs.get(content.blob);
        if (!blob) this.remember(content, { format: '', size: 0, absence, problems: [] });
        return blob ? { content, source: { ...blob, file: prefix + content.path } } : [];
      });
      await this.profile(present);
    });
  }

  private async profile(items: { content: Content; source: Source }[]): Promise<void> {
    const { planOf } = this.part;
    const requests = items.map(({ content, source }) => ({
      source,
      blob: content.blob,
      plan: planOf(content.path),
    }));
    const profiles = await this.reading.profiler.profile(requests);
    items.forEach(({ content }, index) => this.remember(content, profiles[index] as Profile));
  }
}

function keyOf({ path, blob }: Content): string {
  return blob + path;
}
