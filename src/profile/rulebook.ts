import type { Place } from '../findings/problem.js';
import type { RecordRules } from '../policy/policy.js';
import type { Checkout } from '../sources/checkout.js';
import { loadSchema, type RecordSchema } from './rules/load-schema.js';
import { minCountRule } from './rules/min-count.js';
import { orderRule } from './rules/order.js';
import type { Needs, Rule } from './rules/rule.js';
import { schemaRule } from './rules/schema.js';
import { prepareSpan, type SpanTarget } from './rules/span.js';
import { timestampRule } from './rules/timestamp.js';
import { digestRule, idRule } from './rules/unique.js';
import { vectorRule } from './rules/vector.js';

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
