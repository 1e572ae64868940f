import type { Source } from '../checkout/folder.js';
import type { Problem, Result } from '../findings/problem.js';
import type { Fields } from './fields.js';
import type { KnownLayout } from './format.js';
import { Parsing } from './parsing.js';
import type { Reading, RecordSink } from './readers/reader.js';
import type { Measures, Rule, RuleRun } from './rules/rule.js';
import type { Shape } from './shape.js';
import { Tally } from './tally.js';

export interface Judgement extends Measures {
  /** Unset if the records were not asked for, or the file as a whole does not parse. */
  count?: number;
  shape?: Shape;
  problems: Problem[];
}

/** The kinds that come from comparing text, which letters that were lost in decoding can cause. */
const ABOUT_TEXT = ['field/missing', 'code/not-allowed', 'integrity/duplicate-id', 'integrity/span'];

/** One reading of a file's records, which feeds the rules of every request that reads them the same way. */
export class RecordPass {
  private readonly ruleSets: { rules: Rule[]; tally: Tally; runs: RuleRun[] }[] = [];
  private started?: Parsing;
  private ended?: Promise<Result<Reading>>;

  constructor(
    private readonly source: Source,
    private readonly layout: KnownLayout,
    private readonly at?: string,
  ) {}

  /** Takes the bytes. Rules cannot be enlisted once it has been asked for. */
  get parsing(): Parsing {
    return (this.started ??= new Parsing(this.source, this.layout, (fields) => this.open(fields), this.at));
  }

  /** Adds a request's rules, and gives the function that concludes them once all the bytes are in. */
  enlist(rules: Rule[]): () => Promise<Judgement> {
    const set = { rules, tally: new Tally(), runs: [] as RuleRun[] };
    this.ruleSets.push(set);
    return async () => {
      const reading = await (this.ended ??= this.parsing.end());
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

  private open(fields: Fields): RecordSink {
    for (const set of this.ruleSets)
      set.runs = set.rules.map((rule) => rule({ file: this.source.file, fields, tally: set.tally }));
    const sinks = this.ruleSets.flatMap(({ runs }) => runs.flatMap(({ take }) => take ?? []));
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
