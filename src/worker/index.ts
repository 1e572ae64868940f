// A thread of the pool. It answers each task in turn, with nothing if the main thread has to do it.
import { parentPort } from 'node:worker_threads';
import { JsonLines } from '../formats/jsonl.js';
import { Measurement } from '../profile/measurement.js';
import { profileFile } from '../profile/pass.js';
import type { Plan, Profile } from '../profile/profile.js';
import { RuleMaker } from '../profile/rulebook.js';
import type { BlockTask, Extract, FilesTask, PortablePlan, Task } from '../profile/threads/tasks.js';

const maker = new RuleMaker();

function restore(plans: PortablePlan[]): Promise<Plan[]> {
  return Promise.all(
    plans.map(async ({ recipes, ...plan }) => ({
      ...plan,
      rules: await Promise.all(recipes.map((one) => maker.make(one))),
    })),
  );
}

async function profileFiles({ files }: FilesTask): Promise<Profile[][]> {
  const crashed = (error: unknown) => {
    throw error;
  };
  const results = [];
  for (const { source, plans } of files) results.push(await profileFile(source, await restore(plans), { crashed }));
  return results;
}

/** It never says what is wrong with a block. The main thread finds that out, with the right lines. */
async function extract({ block, plans, fields }: BlockTask): Promise<Extract | undefined> {
  const lines = new JsonLines('');
  const measurements = (await restore(plans)).map(
    (plan) => new Measurement('', { ...plan, rules: plan.rules?.filter(({ isStateless }) => isStateless) }),
  );
  const columns = fields.map((name) => ({ get: lines.list.fields.getter(name), values: [] as unknown[] }));
  const positions: number[][] = [];
  for (const text of block) {
    const batch = lines.parse(text);
    for (const measurement of measurements) measurement.take(batch);
    for (const { get, values } of columns) for (const record of batch.records) values.push(get(record));
    positions.push(batch.positions);
  }
  if (lines.end().problems.length > 0 || measurements.some(({ tally }) => tally.positions.length > 0)) return undefined;
  return {
    lines: lines.lines,
    positions: positions.flat(),
    columns: columns.map(({ values }) => values),
    states: measurements.map(({ states }) => states),
  };
}

let previous = Promise.resolve();
parentPort?.on('message', (task: Task) => {
  previous = previous
    .then(async () => parentPort?.postMessage(await ('files' in task ? profileFiles(task) : extract(task))))
    .catch(() => parentPort?.postMessage(undefined));
});
