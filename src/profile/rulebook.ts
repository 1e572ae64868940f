import type { Place } from '../findings/problem.js';
import type { RecordRules } from '../policy/policy.js';
import type { Checkout } from '../sources/checkout.js';
import { Folder } from '../sources/folder.js';
import type { JsonObject } from '../util/values.js';
import type { Profiler } from './profiler.js';
import { notNullRule } from './rules/not-null.js';
import { orderRule } from './rules/order.js';
import { rangeRule } from './rules/range.js';
import type { Recipe, Rule } from './rules/rule.js';
import { prepareSpan, type SpanTarget } from './rules/span.js';
import { timestampRule } from './rules/timestamp.js';
import { digestRule, idRule } from './rules/unique.js';
import { vectorRule } from './rules/vector.js';

/** Turns the policy's rules about single records into rules that a pass can apply. */
export class Rulebook {
  private readonly maker = new RuleMaker();

  constructor(
    private readonly checkout: Checkout,
    private readonly profiler: Profiler,
  ) {}

  async compile(
    { schema, id, timestamp, order, digest, vector, span, notNull = [], range = [], dateOrder }: RecordRules,
    place?: Place,
    target: SpanTarget = (file) => ({ opened: this.checkout.files.open(this.checkout.locate(file, place)) }),
  ): Promise<Rule[]> {
    const { checkout, maker, profiler } = this;
    const recipes = [
      schema && { schema: checkout.locate(schema, place), root: checkout.files.root },
      id && { id },
      timestamp && { timestamp, dateOrder },
      order && { order, dateOrder },
      digest && { digest, id: id ?? [] },
      vector && { vector },
      ...notNull.map((field) => ({ notNull: field })),
      ...range.map((one) => ({ range: one, dateOrder })),
    ].filter((recipe) => typeof recipe === 'object');
    const rules = await Promise.all(recipes.map((recipe) => maker.make(recipe, place)));
    return span ? [...rules, await prepareSpan(span, target, profiler)] : rules;
  }

  /** For a Table Schema that a manifest declares. */
  tableSchema(tableSchema: JsonObject, isLaterPart: boolean): Promise<Rule> {
    return this.maker.make({ tableSchema, isLaterPart });
  }
}

/** Makes each rule once, however many files it serves. */
export class RuleMaker {
  private readonly made = new Map<string, Promise<Rule>>();

  make(recipe: Recipe, place?: Place): Promise<Rule> {
    const key = JSON.stringify(recipe);
    const rule = this.made.get(key) ?? ruleOf(recipe, place).then((plain) => Object.assign(plain, { recipe }));
    this.made.set(key, rule);
    return rule;
  }
}

async function ruleOf(recipe: Recipe, place?: Place): Promise<Rule> {
  const reading = (reads: string[], rule: Rule) => Object.assign(rule, { reads });
  const stateless = (rule: Rule) => Object.assign(rule, { isStateless: true });
  if ('schema' in recipe) {
    const { loadSchemaRule } = await import('./rules/schema.js');
    return loadSchemaRule(new Folder(recipe.root), recipe.schema, place);
  }
  if ('tableSchema' in recipe) {
    const { readTableSchema, tableSchemaRule } = await import('./rules/table-schema.js');
    return tableSchemaRule(readTableSchema(recipe.tableSchema), recipe.isLaterPart);
  }
  if ('digest' in recipe) return reading([recipe.digest, ...recipe.id], digestRule(recipe.digest, recipe.id));
  if ('id' in recipe) return reading(recipe.id, idRule(recipe.id));
  if ('timestamp' in recipe) return reading([recipe.timestamp], timestampRule(recipe.timestamp, recipe.dateOrder));
  if ('order' in recipe) return reading([recipe.order], orderRule(recipe.order, recipe.dateOrder));
  if ('notNull' in recipe) return reading([recipe.notNull], notNullRule(recipe.notNull));
  if ('range' in recipe) return reading([recipe.range.field], rangeRule(recipe.range, recipe.dateOrder));
  return stateless(reading([recipe.vector.field], vectorRule(recipe.vector)));
}
