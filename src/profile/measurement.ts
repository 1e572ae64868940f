import { problem, type Problem } from '../findings/problem.js';
import { Tally } from '../findings/tally.js';
import type { Batch, List, Reading } from '../formats/format.js';
import { formatOf } from '../formats/index.js';
import type { FileInput } from '../formats/input.js';
import { metricsOf } from './metrics/index.js';
import type { Plan, Profile } from './profile.js';
import type { Rule, RuleRun, Times } from './rules/rule.js';

/** The kinds that come from comparing text, which letters that were lost in decoding can cause. */
const ABOUT_TEXT = ['field/missing', 'code/not-allowed', 'integrity/digest', 'integrity/order', 'integrity/span'];

/** One plan's rules and metrics at work on one file. If one of them throws, no other plan is affected. */
export class Measurement {
  readonly tally = new Tally();
  private readonly runs = new Map<List, { rule: Rule; run: RuleRun }[]>();
  private readonly metrics;
  private crash?: { error: unknown };

  /** @param starts For a later run of records: what `nextStarts` gave. */
  constructor(
    private readonly file: string,
    readonly plan: Plan,
    starts?: unknown[],
  ) {
    this.metrics = metricsOf(plan).map(({ name, metric }, index) => ({
      name,
      metric,
      state: starts?.[index] ?? metric.start(),
    }));
  }

  get hasCrashed(): boolean {
    return this.crash !== undefined;
  }

  /** Throws what a rule or a metric threw. */
  get states(): unknown[] {
    if (this.crash) throw this.crash.error;
    return this.metrics.map(({ state }) => state);
  }

  nextStarts(): unknown[] {
    return this.metrics.map(({ metric, state }) => metric.startAfter?.(state));
  }

  take(batch: Batch): void {
    this.applyRules(batch);
    this.attempt(() => this.metrics.forEach(({ metric, state }) => metric.add(state, batch)));
  }

  applyRules({ list, records, positions }: Batch, applies: (rule: Rule) => boolean = () => true): void {
    if (list.role === 'content') return;
    this.attempt(() => {
      const sinks = this.runsOver(list).flatMap(({ rule, run }) => (run.take && applies(rule) ? [run.take] : []));
      if (sinks.length === 0) return;
      // Record by record, so that the lines in a finding are in order whichever rule found them.
      for (let index = 0; index < records.length; index++)
        for (const sink of sinks) sink(records[index], positions[index] ?? 0);
    });
  }

  /** Adds the metrics' states for the next run of records, which was measured apart. */
  merge(later: () => unknown[]): void {
    this.attempt(() => {
      const states = later();
      this.metrics.forEach((one, index) => (one.state = one.metric.merge(one.state, states[index])));
    });
  }

  /** Throws what a rule or a metric threw. */
  end(reading: Reading, input: FileInput): Omit<Profile, 'format' | 'size'> {
    const { states, tally, file } = this;
    const { outline, count, plainCount, ragged, isErrorMessage, isTraceback, locate, hasNoLines } = reading;
    const times: Times[] = [];
    const concluded = [...this.runs.values()].flat().flatMap(({ run }) => run.end?.({ count, times }) ?? []);
    const { positions } = tally;
    const broken = hasNoLines
      ? tally.problemsByNumber(file)
      : tally.problems(file, positions.length > 0 ? locate?.(positions) : undefined);
    const measured: Record<string, unknown> = {};
    this.metrics.forEach(({ name, metric }, index) => (measured[name] = metric.end(states[index], reading)));
    return {
      outline,
      count,
      plainCount,
      ragged,
      isErrorMessage,
      isTraceback,
      isCountLoose: this.isCountLoose(reading, input),
      problems: withEncoding([...reading.problems, ...broken, ...concluded], input, count !== undefined),
      ...measured,
      ...rangeOf(times, count),
    };
  }

  private isCountLoose({ outline }: Reading, { format, at }: FileInput): boolean {
    if (format.isCountRequired ?? at) return false;
    const [list, another] = this.runs.keys();
    return format.records !== 'fields' || another !== undefined || (outline === 'object' && !list?.path);
  }

  private runsOver(list: List) {
    const { file, tally, plan } = this;
    const start = (rule: Rule) =>
      rule({ file, fields: list.fields, tally, hasOnlyText: formatOf(file, plan.layout).hasOnlyText });
    const runs = this.runs.get(list) ?? plan.rules?.map((rule) => ({ rule, run: start(rule) })) ?? [];
    this.runs.set(list, runs);
    return runs;
  }

  private attempt(work: () => void): void {
    try {
      if (!this.crash) work();
    } catch (error) {
      this.crash = { error };
    }
  }
}

function rangeOf(times: Times[], count?: number): Pick<Profile, 'timeRange' | 'newestTime'> {
  const read = times.reduce((sum, one) => sum + one.read, 0);
  if (read === 0) return times.length > 0 && count === 0 ? { timeRange: null } : {};
  const range = { min: Math.min(...times.map(({ min }) => min)), max: Math.max(...times.map(({ max }) => max)) };
  return { timeRange: read === count ? range : undefined, newestTime: range.max };
}

/** Bytes that could not be decoded stop a file whose encoding is stated. Otherwise they only explain other problems. */
function withEncoding(problems: Problem[], { file, isGarbled, layout }: FileInput, isText: boolean): Problem[] {
  if (!isGarbled || !isText) return problems;
  if (layout.encoding !== undefined) {
    const message = `${file} has bytes that are not ${layout.encoding}, which is its stated encoding`;
    const others = problems.filter(({ kind }) => kind !== 'parse/encoding');
    return [problem('parse/encoding', message, { file, line: 1 }), ...others];
  }
  const cause = 'Some of its text is not UTF-8, which may be the cause: set encoding under records';
  return problems.map((found) =>
    ABOUT_TEXT.includes(found.kind) ? { ...found, message: `${found.message}. ${cause}` } : found,
  );
}
