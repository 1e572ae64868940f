import { isSystemError, unreadable, type Source } from '../checkout/folder.js';
import { asLfsPointer } from '../checkout/sniff.js';
import type { Problem, Result } from '../findings/problem.js';
import { chunksOf } from './bytes.js';
import type { Fields } from './fields.js';
import { formatOf, type Layout } from './format.js';
import { Hasher, type HashMethod } from './hashing.js';
import { Parsing } from './parsing.js';
import type { Reading, RecordSink } from './readers/reader.js';
import type { Measures, Rule, RuleRun } from './rules/rule.js';
import type { Shape } from './shape.js';
import { Tally } from './tally.js';

const LFS_POINTER_BYTES = 1024;

/** What one guard wants to know about one file. */
export interface ScanRequest {
  source: Source;
  hash?: HashMethod;
  /** Have its records read, if its format allows, and put through these rules. */
  records?: { rules?: Rule[]; layout?: Layout; at?: string };
}

export interface Scan extends Measures {
  /** Set if the bytes could not be had at all. Nothing else is then known. */
  absence?: Problem;
  hash?: string;
  /** Unset if the records were not asked for, or the file as a whole does not parse. */
  count?: number;
  shape?: Shape;
  problems: Problem[];
}

/** Reads one file once, as a stream, and answers every request about it. */
export async function scanFile(source: Source, requests: readonly ScanRequest[]): Promise<Scan[]> {
  const hashers = new Map<string, Hasher>();
  const passes = new Map<string, RecordPass>();
  const plans = requests.map(({ hash, records }) => {
    const format = records && (records.layout?.format ?? formatOf(source.file));
    const layout = format && { ...records.layout, format };
    const pass = layout && shared(passes, [layout, records.at], () => new RecordPass(source, layout, records.at));
    return {
      hasher: hash && shared(hashers, hash, () => new Hasher(hash)),
      pass,
      judge: pass?.enlist(records?.rules ?? []),
    };
  });

  const parsings = [...passes.values()].map((pass) => pass.start());
  try {
    for await (const chunk of chunksOf(source)) {
      const absence = source.size < LFS_POINTER_BYTES ? asLfsPointer(chunk.toString(), source.file) : undefined;
      if (absence) return requests.map(() => ({ absence, problems: [] }));
      for (const hasher of hashers.values()) hasher.update(chunk);
      for (const parsing of parsings) await parsing.write(chunk);
      if (hashers.size === 0 && parsings.every(({ hasFailed }) => hasFailed)) break;
    }
  } catch (error) {
    if (!isSystemError(error)) throw error;
    return requests.map(() => ({ absence: unreadable(source.file, error), problems: [] }));
  }

  const digests = new Map([...hashers.values()].map((hasher) => [hasher, hasher.digest()]));
  const readings = new Map<RecordPass, Result<Reading> | undefined>();
  for (const [index, pass] of [...passes.values()].entries()) readings.set(pass, await parsings[index]?.end());
  return plans.map(({ hasher, pass, judge }) => {
    const reading = pass && readings.get(pass);
    return { hash: hasher && digests.get(hasher), ...(reading && judge ? judge(reading) : { problems: [] }) };
  });
}

export async function scanOne(request: ScanRequest): Promise<Scan> {
  const [scan = { problems: [] }] = await scanFile(request.source, [request]);
  return scan;
}

function shared<T>(known: Map<string, T>, identity: unknown, create: () => T): T {
  const key = JSON.stringify(identity);
  const value = known.get(key) ?? create();
  known.set(key, value);
  return value;
}

/** One reading of a file's records, which feeds the rules of every request that reads them the same way. */
class RecordPass {
  private readonly ruleSets: { rules: Rule[]; tally: Tally; runs: RuleRun[] }[] = [];

  constructor(
    private readonly source: Source,
    private readonly layout: ConstructorParameters<typeof Parsing>[1],
    private readonly at?: string,
  ) {}

  /** Adds a request's rules, and gives the function that concludes them. */
  enlist(rules: Rule[]): (reading: Result<Reading>) => Scan {
    const { file } = this.source;
    const set = { rules, tally: new Tally(), runs: [] as RuleRun[] };
    this.ruleSets.push(set);
    return (reading) => {
      if (reading.problem) return { problems: [reading.problem] };
      const { count, shape, problems, locate } = reading.value;
      const measures: Measures = {};
      const concluded = set.runs.flatMap((run) => run.end?.({ count, measures }) ?? []);
      const { positions } = set.tally;
      const broken = set.tally.problems(file, positions.length > 0 ? locate?.(positions) : undefined);
      return { count, shape, ...measures, problems: [...problems, ...broken, ...concluded] };
    };
  }

  start(): Parsing {
    return new Parsing(this.source, this.layout, (fields) => this.open(fields), this.at);
  }

  private open(fields: Fields): RecordSink {
    for (const set of this.ruleSets)
      set.runs = set.rules.map((rule) => rule({ file: this.source.file, fields, tally: set.tally }));
    const sinks = this.ruleSets.flatMap(({ runs }) => runs.flatMap(({ take }) => take ?? []));
    return (record, position) => {
      for (const sink of sinks) sink(record, position);
    };
  }
}
