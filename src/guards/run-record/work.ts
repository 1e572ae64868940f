// Whether a run that calls itself a success got its work done.
import { problem, type Place, type Problem } from '../../findings/problem.js';
import type { Upstream } from '../../policy/policy.js';
import { bareHash } from '../../upstreams/hashes.js';
import type { Run, Work, WrittenCounters } from '../../upstreams/run.js';
import { counted, formatNumber, listed } from '../../util/text.js';

/** A run, or one of its stages. */
interface RunOrStage extends Work {
  /** As in "The stage parse". */
  who: string;
  place: () => Place;
}

/** What became of one sort of item, such as `records`. */
interface Fates {
  thing: string;
  seen?: number;
  /** Unset if that is neither given, nor follows from the rest. */
  processed?: number;
  failed: number;
  skipped: number;
  /** Filtered or deduplicated, which is a reason in itself. */
  explained: number;
}

export function judgeWork(run: Run, upstream: Upstream): Problem[] {
  if (run.status === 'error' || !run.isComplete) return [];
  const whole: RunOrStage = { ...run, who: `The newest run of ${upstream.name}`, place: () => run.placeOf('counters') };
  const stages = run.stages
    .filter(({ result }) => result === 'success')
    .map((stage) => ({ ...stage, who: `The stage ${stage.name}` }));
  // In a partial run, a stage that is not expected may have failed.
  const required = stages.filter(
    ({ name }) => run.status !== 'partial_success' || upstream.stages.expected.includes(name),
  );
  const idle = required.flatMap(judgeItems);
  return [...(idle.length > 0 ? idle : judgeItems(whole)), ...judgePrompts(run, [whole, ...stages], upstream)];
}

function judgeItems(unit: RunOrStage): Problem[] {
  const { counters = {}, reasonCodes = [], model, who, place } = unit;
  const hasReason = reasonCodes.length > 0;
  const shortfall = model && !hasReason ? judgeShortfall(unit) : [];
  if (shortfall.length > 0) return shortfall;

  const all = thingsIn(counters, 'failed|skipped').map((thing) => fatesOf(thing, counters));
  // Files that are passed over need no reason while records are processed.
  const hasRecords = Boolean(fatesOf('records', counters).processed);
  return all.flatMap(({ thing, processed, failed, skipped, explained }) => {
    const hasExcuse = skipped > 0 && (hasReason || hasRecords);
    if (processed !== 0 || explained > 0 || failed + skipped === 0 || hasExcuse) return [];
    const fates = [
      failed > 0 && `${formatNumber(failed)} failed`,
      skipped > 0 && `${formatNumber(skipped)} skipped with no reason code`,
    ];
    const message = `${who} processed none of its ${thing}: ${fates.filter(Boolean).join(', and ')}`;
    return problem('stage/nothing-processed', message, model ? modelFailure(unit) : place());
  });
}

function judgeShortfall(unit: RunOrStage): Problem[] {
  const { counters = {}, who } = unit;
  const [thing = 'records'] = [
    ...thingsIn(counters, 'selected'),
    ...thingsIn(counters, 'seen|processed|failed|skipped').filter((name) => name === 'records'),
    ...thingsIn(counters, 'seen'),
  ];
  const [fates, records] = [fatesOf(thing, counters), fatesOf('records', counters)];
  const selected =
    countOf(counters, thing, 'selected') ?? fates.seen ?? (fates.processed ?? 0) + fates.failed + fates.skipped;
  const gave = countOf(counters, thing, 'emitted') ?? fates.processed ?? records.processed ?? 0;
  if (gave + Math.max(fates.explained, records.explained) >= selected) return [];
  const message = `${who} selected ${counted(selected, 'item')} for its model and gave ${formatNumber(gave)}, with no reason code`;
  return [problem('stage/model-shortfall', message, modelFailure(unit))];
}

function judgePrompts(run: Run, units: RunOrStage[], { name, promptHashes }: Upstream): Problem[] {
  if (promptHashes.length === 0) return [];
  const accepted = promptHashes.map(bareHash);
  const models = units.filter(({ model }) => model);
  if (models.length === 0 && run.status !== 'empty_success' && !run.stages.some(({ model }) => model)) {
    const message = `The policy has a prompt-hash, and no stage in the newest run of ${name} gives a prompt_hash`;
    return [problem('stage/other-prompt', message, { ...run.placeOf('stages'), details: { retryable: false } })];
  }
  return models.flatMap((unit) => {
    const hash = unit.model?.promptHash;
    if (hash !== undefined && accepted.includes(bareHash(hash))) return [];
    const message = `${unit.who} has ${hash === undefined ? 'no' : 'another'} prompt_hash; the policy accepts ${listed(promptHashes)}`;
    return problem('stage/other-prompt', message, modelFailure(unit, false));
  });
}

function modelFailure({ model, place }: RunOrStage, retryable = true) {
  const details = { selection_manifest_refs: [], retryable, model_id: model?.id, prompt_hash: model?.promptHash };
  return { ...place(), class: 'MODEL_FAILURE' as const, details };
}

/** Counters with no prefix, such as `failed`, are about the thing with no name. */
function thingsIn(counters: WrittenCounters, fates: string): string[] {
  const ending = new RegExp(`(^|_)(${fates})$`);
  const names = Object.keys(counters).filter((name) => ending.test(name));
  return [...new Set(names.map((name) => name.replace(ending, '')))];
}

function fatesOf(thing: string, counters: WrittenCounters): Fates {
  const count = (fate: string) => countOf(counters, thing, fate);
  const [seen, failed = 0, skipped = 0] = [count('seen'), count('failed'), count('skipped')];
  const explained = (count('filtered') ?? 0) + (count('deduplicated') ?? 0);
  const rest = seen === undefined ? undefined : Math.max(0, seen - failed - skipped - explained);
  const processed = count('processed') ?? count('successful') ?? rest;
  return { thing: thing || 'items', seen, processed, failed, skipped, explained };
}

function countOf(counters: WrittenCounters, thing: string, fate: string): number | undefined {
  const count = counters[thing ? `${thing}_${fate}` : fate];
  return typeof count === 'number' ? count : undefined;
}
