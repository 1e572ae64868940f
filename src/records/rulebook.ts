import type { Checkout } from '../checkout/checkout.js';
import type { Source } from '../checkout/folder.js';
import { problem, type Place, type Problem, type Result } from '../findings/problem.js';
import { counted, formatNumber } from '../findings/wording.js';
import type { RecordRules, SpanRule } from '../policy/policy.js';
import { keyOf } from './fields.js';
import { loadSchema, type RecordSchema } from './rules/load-schema.js';
import { orderRule } from './rules/order.js';
import type { Needs, Rule } from './rules/rule.js';
import { schemaRule } from './rules/schema.js';
import { spanRule } from './rules/span.js';
import { timestampRule } from './rules/timestamp.js';
import { digestRule, idRule } from './rules/unique.js';
import { vectorRule } from './rules/vector.js';
import { scanOne } from './scan.js';

/** The file that a `span` rule points into, and the rules that say where its records and their ids are. */
export type SpanTarget = (file: string) => { opened: Result<Source>; rules?: RecordRules };

/** Turns the policy's record rules into checks. Schemas are compiled once, however many files they serve. */
export class Rulebook {
  private readonly schemas = new Map<string, Promise<RecordSchema>>();

  constructor(
    private readonly checkout: Checkout,
    private readonly now: number,
  ) {}

  async compile(
    rules: RecordRules,
    place?: Place,
    target: SpanTarget = (file) => this.inCheckout(file, place),
  ): Promise<Rule[]> {
    const { schema, id, timestamp, maxAge, order, minCount, digest, vector, span } = rules;
    const freshness = maxAge === undefined ? undefined : { maxAge, now: this.now };
    return [
      schema && (await this.schemaRule(schema, place)),
      id && needing({ fields: id }, idRule(id)),
      timestamp && needing({ fields: [timestamp] }, timestampRule(timestamp, freshness)),
      order && needing({ fields: [order] }, orderRule(order)),
      minCount && needing({}, minCountRule(minCount)),
      digest && needing({ fields: [digest] }, digestRule(digest, id ?? [])),
      vector && vectorRule(vector),
      span && (await prepareSpan(span, target)),
    ].filter((rule) => typeof rule === 'function');
  }

  private inCheckout(file: string, place?: Place): ReturnType<SpanTarget> {
    return { opened: this.checkout.files.open(this.checkout.locate(file, place)) };
  }

  private async schemaRule(written: string, place?: Place): Promise<Rule> {
    const { files } = this.checkout;
    const file = this.checkout.locate(written, place);
    const loaded = this.schemas.get(file) ?? loadSchema(files, file, place);
    this.schemas.set(file, loaded);
    return needing({ schema: { root: files.root, file } }, schemaRule(await loaded));
  }
}

function needing(needs: Needs, rule: Rule): Rule {
  return Object.assign(rule, { needs });
}

function minCountRule(minimum: number): Rule {
  return ({ file }) => ({
    end: ({ count }) =>
      count < minimum
        ? [
            problem(
              'integrity/min-count',
              `${file} has ${counted(count, 'record')}; the minimum is ${formatNumber(minimum)}`,
              { file, line: 1, details: { observed_counts: { records: count } } },
            ),
          ]
        : [],
  });
}

/** Spans may come in any order, so the texts that they point into are held in memory, off the heap. */
async function prepareSpan(span: SpanRule, target: SpanTarget): Promise<Rule> {
  const { opened, rules = {} } = target(span.in.file);
  const texts = new Map<string, Buffer>();
  const collect: Rule = ({ fields }) => {
    const [id, text] = [fields.getter(rules.id?.[0] ?? 'id'), fields.getter(span.in.field)];
    return {
      take(record) {
        const [key, value] = [id(record), text(record)];
        if (key !== undefined && typeof value === 'string') texts.set(keyOf(key), Buffer.from(value));
      },
    };
  };
  const scan = opened.value && (await scanOne({ source: opened.value, records: { rules: [collect], at: rules.at } }));
  const obstacle: Problem | undefined = opened.problem ?? scan?.absence ?? scan?.problems[0];
  return obstacle ? () => ({ end: () => [obstacle] }) : spanRule(span, (id) => texts.get(id)?.toString());
}
