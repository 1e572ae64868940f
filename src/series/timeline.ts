import { NotAtHand, type CommitLog } from '../git/commit-log.js';
import type { Change } from '../git/diffs.js';
import type { Commit } from '../git/page.js';
import { causeOf, doWithout } from '../git/unavailable.js';
import { filterMap } from '../util/collections.js';
import { DAY } from '../util/time.js';
import { acceptancesIn, type Acceptance } from './acceptances.js';
import { DatedNames } from './dated-names.js';
import { isOfItsTime } from './dated.js';
import { Holdings, type Held } from './holdings.js';
import { blobsAddedBy, mergedBy, originsOf, type Origin } from './origins.js';
import { lastPageNumber, sparePages } from './pages.js';
import { WORKING_TREE, type Content, type Line, type Move, type Series, type Step, type Version } from './version.js';

/** A file that is deleted and comes back within this time goes on with its series. */
const LONGEST_ABSENCE = 30 * DAY;

export interface Walk {
  log: CommitLog;
  /** The working tree, as a child of HEAD. */
  start: Commit;
  /** The files that it has. */
  files: Content[];
  matches: (path: string) => boolean;
  /** Whether a new file is to be paired with the one before it even if their names have no dates. */
  pairsLoosely: (path: string) => boolean;
}

/**
 * The one walk through history. It goes back from the working tree along first parents, only as far as it is asked to,
 * and gives each of a facet's files its series of versions.
 */
export class Timeline {
  /** The steps that touched the facet or accepted something, newest first. */
  readonly steps: Step[] = [];
  /** The versions of all its files. */
  readonly all: Line = { versions: [] };
  readonly acceptances: (Acceptance & { step: Step })[] = [];
  /** Every step that landed after this time is known. */
  reached = Infinity;
  /** Why history ended before its first commit. */
  failure?: string;
  readonly names: DatedNames;

  private readonly series = new Map<string, Series>();
  private readonly families = new Map<string, Line>();
  private readonly holdings: Holdings;
  /** The series that began at each path, in case the file had been there before. */
  private readonly begun = new Map<string, Series>();
  private next?: string;
  private index = 0;

  private constructor(private readonly walk: Walk) {
    const deleted = filterMap(walk.start.diff.values(), ({ path, after }) => (after ? undefined : path));
    this.names = new DatedNames([...walk.files.map(({ path }) => path), ...deleted], walk.start.time);
    this.holdings = new Holdings(this.names.dateOf);
    for (const { path, blob } of walk.files) {
      const series: Series = { versions: [] };
      this.series.set(path, series);
      this.holdings.put({ path, blob, series });
    }
  }

  /** Takes the step from the working tree to HEAD, which needs git only for names that leave a doubt. */
  static async start(walk: Walk): Promise<Timeline> {
    const timeline = new Timeline(walk);
    walk.log.mayFetch = true;
    await timeline.undo(walk.start);
    return timeline;
  }

  /** The series of a file in the working tree, or at HEAD. */
  seriesAt(path: string): Series {
    return this.series.get(path) as Series;
  }

  /** The versions of a dated family's files. */
  familyLine(family: string): Line {
    const line = this.families.get(family) ?? { versions: [] };
    this.families.set(family, line);
    return line;
  }

  /** Reads a few times as far as it has so far, and no further than `since`. Says whether it got anywhere. */
  async extend(since: number, mayFetch = true): Promise<boolean> {
    const { log } = this.walk;
    const { index, reached } = this;
    try {
      while (this.next !== undefined && this.reached >= since && this.index < index * 4 + 3) {
        this.reached = Math.min(this.reached, (await log.peek(this.next)).time);
        // What was read may be enough, and then nothing needs to be fetched.
        log.mayFetch = mayFetch && this.index === index;
        if (this.reached >= since) await this.undo(await log.commit(this.next));
      }
    } catch (error) {
      if (!(error instanceof NotAtHand)) await this.cut(causeOf(error));
    }
    return this.index > index || this.reached < reached;
  }

  /** Takes the walk from a commit to its first parent. Nothing changes until all that it needs has been read. */
  private async undo(commit: Commit): Promise<void> {
    const { log, matches } = this.walk;
    const [arrived, gone]: [Change[], Change[]] = [[], []];
    for (const change of commit.diff.values()) {
      if (change.after ? this.holdings.get(change.path) : matches(change.path))
        (change.after ? arrived : gone).push(change);
    }
    const origins = arrived.length > 0 ? await originsOf(commit, arrived, log) : [];
    const sources = new Set(filterMap(origins, ({ movedFrom }) => movedFrom));
    const deleted = gone.filter(({ path }) => !sources.has(path));
    const elsewhere = deleted.length > 0 ? await blobsAddedBy(commit, log) : undefined;

    const acceptances = [commit, ...(await mergedBy(commit, log))].flatMap(acceptancesIn);
    const deletedPaths = deleted.map(({ path }) => path);
    this.names.meet(deletedPaths, commit.time);
    await this.names.verify(commit, log);

    const step = this.stepAt(commit);
    const pruned = new Set(deleted.filter(({ path }) => this.holdings.hasSuccessorOf(path)));
    const spare = sparePages(deletedPaths, this.holdings);
    const lastPages = origins.map(({ change }) => lastPageNumber(change.path, this.holdings));
    const files = origins.map((origin) => ({ origin, held: this.takeBack(origin, step) }));
    for (const change of deleted)
      this.bringBack(change, step, {
        isDeletion: !elsewhere?.has(change.before),
        hasSuccessor: pruned.has(change),
        isSparePage: spare.has(change.path),
      });
    for (const [index, { origin, held }] of files.entries())
      for (const written of origin.written) this.record(written, held, step, lastPages[index]);
    for (const acceptance of acceptances) this.acceptances.push({ ...acceptance, step });
    if (step.versions.length + step.moves.length + acceptances.length > 0) this.steps.push(step);

    this.next = commit.parents[0]?.id;
    if (this.next === undefined) this.reached = -Infinity;
  }

  private stepAt(commit: Commit): Step {
    // A commit's date may lie after its child's.
    return {
      index: this.index++,
      commit,
      landedAt: Math.min(this.reached, commit.time),
      versions: [],
      moves: [],
      files: this.holdings.size,
    };
  }

  /** Puts a file back as the parent has it, and gives it as it was after the step. */
  private takeBack({ change: { path, before }, movedFrom, written }: Origin, step: Step): Held {
    const held = this.holdings.get(path) as Held;
    if (before) {
      this.holdings.replace(held, before);
      return held;
    }

    const { series } = held;
    const to = held.joinedAt === undefined ? path : undefined;
    this.holdings.take(held);
    // A file that was edited and moved on a merged branch may still be at its old place here.
    const source = movedFrom !== undefined && !this.holdings.get(movedFrom) ? movedFrom : undefined;
    const from = source !== undefined && this.walk.matches(source) ? source : undefined;
    if (source === undefined) {
      series.endsAt = step.landedAt - LONGEST_ABSENCE;
      this.begun.set(path, series);
    } else {
      const blob = step.commit.diff.get(source)?.before ?? written.at(-1)?.replaces[0]?.blob ?? held.blob;
      const joinedAt = from === undefined ? (held.joinedAt ?? step.index) : undefined;
      this.holdings.put({ path: source, blob, series, joinedAt });
      if (step.index === WORKING_TREE) this.series.set(source, series);
    }
    if (from ?? to) step.moves.push({ series, from, to });
    return held;
  }

  private bringBack(
    { path, before: blob = '' }: Change,
    step: Step,
    how: Pick<Move, 'isDeletion' | 'hasSuccessor' | 'isSparePage'>,
  ): void {
    const later = this.begun.get(path);
    const series: Series =
      later && step.landedAt >= (later.endsAt ?? Infinity) ? later : { versions: [], deletedAt: step.index };
    this.begun.delete(path);
    series.endsAt = undefined;
    if (step.index === WORKING_TREE) this.series.set(path, series);
    this.holdings.put({ path, blob, series });
    step.moves.push({ series, from: path, ...how });
  }

  private record(written: Origin['written'][number], { series, joinedAt }: Held, step: Step, lastPage?: number): void {
    const { path, blob, commit, replaces } = written;
    const named = this.names.dateOf(path);
    const isOfFamily = named !== undefined && isOfItsTime(named, commit.time);
    const dated = isOfFamily || !named?.mayBe ? named : undefined;
    const isLoose = replaces.length === 0 && this.walk.pairsLoosely(path);
    const earlier = replaces.length === 0 && (dated ?? isLoose) && this.holdings.predecessorOf(path, isLoose);
    const follows = earlier
      ? { isFamily: dated !== undefined && dated.family === this.names.dateOf(earlier.path)?.family, ...earlier }
      : undefined;
    if (follows?.isFamily) follows.series.followedAt = step.index;
    const family = isOfFamily ? this.familyLine(named.family) : undefined;
    const isCopy = this.holdings.has(blob, joinedAt !== undefined);
    const version = { path, blob, commit, replaces, series, step, follows, dated, family, isCopy, joinedAt, lastPage };
    // An array that is pushed to makes room for 16 more, and most of a large facet's series are short.
    if (series.versions.length < 2) series.versions = series.versions.concat(version);
    else series.versions.push(version);
    for (const line of [this.all, step, family]) line?.versions.push(version);
  }

  /** Ends the walk early. What the files held there is known, and not since when. */
  private async cut(cause: string): Promise<void> {
    const { log, start } = this.walk;
    const unknown = { ...start, id: this.next ?? '', time: Math.min(this.reached, start.time) };
    const commit = (await log.peek(unknown.id).catch(doWithout)) ?? unknown;
    const step = this.stepAt(commit);
    for (const held of this.holdings.all()) {
      const { path, blob, series, joinedAt } = held;
      const version: Version = {
        path,
        blob,
        commit,
        replaces: [],
        series,
        step,
        dated: this.names.dateOf(path),
        isCopy: false,
        joinedAt,
        isUndated: true,
      };
      for (const line of [series, this.all]) line.versions.push(version);
    }
    Object.assign(this, { failure: cause, next: undefined, reached: -Infinity });
  }
}
