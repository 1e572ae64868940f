import type { Problem, Result } from '../findings/problem.js';
import { Tally } from '../findings/tally.js';
import type { Fields } from '../formats/fields.js';
import type { KnownLayout } from '../formats/index.js';
import type { Reading, RecordSink } from '../formats/reader.js';
import type { Source } from '../sources/folder.js';
import { Parsing } from './parsing.js';
import type { Measures, Rule, RuleRun } from './rules/rule.js';
import type { Shape } from './shape.js';
import { isWorthSharing, SharedParsing } from './threads/shared-parsing.js';

export interface Judgement extends Measures {
  /** Unset if the records were not asked for, or the file as a whole does not parse. */
  count?: number;
  shape?: Shape;
  problems: Problem[];
}

type Running = RuleRun & { rule: Rule };

/** The kinds that come from comparing text, which letters that were lost in decoding can cause. */
const ABOUT_TEXT = ['field/missing', 'code/not-allowed', 'integrity/duplicate-id', 'integrity/span'];

/** One reading of a file's records, which feeds the rules of every request that reads them the same way. */
export class RecordPass {
  private readonly ruleSets: { rules: Rule[]; tally: Tally; runs: Running[] }[] = [];
  private started?: Parsing;
  private shared?: SharedParsing;
  private ended?: Promise<Result<Reading>>;

  constructor(
    private readonly source: Source,
    private readonly layout: KnownLayout,
    private readonly at?: string,
  ) {}

  get hasFailed(): boolean {
    return this.parsing.hasFailed;
  }

  /** Takes the bytes. Rules cannot be enlisted once it has. */
  write(chunk: Buffer): Promise<void> {
    const { parsing } = this;
    return (this.shared ?? parsing).write(chunk);
  }

  /** Adds a request's rules, and gives the function that concludes them once all the bytes are in. */
  enlist(rules: Rule[]): () => Promise<Judgement> {
    const set = { rules, tally: new Tally(), runs: [] as Running[] };
    this.ruleSets.push(set);
    return async () => {
      const reading = await (this.ended ??= this.end());
      if (reading.problem) return { problems: [reading.problem] };
      const { count, shape, problems: unparsed, locate } = reading.value;
      const measures: Measures = {};
      const concluded = set.runs.flatMap((run) => run.end?.({ count, measures }) ?? []);
      const { positions } = set.tally;
      const broken = set.tally.problems(this.source.file, positions.length > 0 ? locate?.(positions) : undefined);
      const problems = [...unparsed, ...broken, ...concluded].map((found) => this.explained(found));
      return { count, shape, ...measures, problems };
    };
  }

  private get parsing(): Parsing {
    if (this.started) return this.started;
    this.started = new Parsing(this.source, this.layout, (fields) => this.open(fields), this.at);
    const needs = this.ruleSets.flatMap(({ rules }) => rules.map((rule) => rule.needs));
    if (needs.every((need) => need !== undefined) && isWorthSharing(this.source, this.layout)) {
      this.shared = new SharedParsing(
        this.started,
        needs,
        this.sinkOf((rule) => !rule.needs?.schema),
      );
    }
    return this.started;
  }

  private async end(): Promise<Result<Reading>> {
    await this.shared?.flush();
    return this.parsing.end();
  }

  private open(fields: Fields): RecordSink {
    for (const set of this.ruleSets)
      set.runs = set.rules.map((rule) => ({ rule, ...rule({ file: this.source.file, fields, tally: set.tally }) }));
    return this.sinkOf(() => true);
  }

  private sinkOf(wants: (rule: Rule) => boolean): RecordSink {
    const runs = this.ruleSets.flatMap((set) => set.runs).filter(({ rule }) => wants(rule));
    const sinks = runs.flatMap(({ take }) => take ?? []);
    return (record, position) => {
      for (const sink of sinks) sink(record, position);
    };
  }

  private explained(found: Problem): Problem {
    if (!this.parsing.isGarbled || !ABOUT_TEXT.includes(found.kind)) return found;
    const encoding = this.layout.encoding === undefined ? 'UTF-8' : 'in its declared encoding';
    return { ...found, message: `${found.message}. Some of its text is not ${encoding}, which may be the cause` };
  }
}
