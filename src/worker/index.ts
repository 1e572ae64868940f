// A thread of the pool. It answers each task in turn, with nothing if the main thread has to do it.
import { parentPort } from 'node:worker_threads';
import type { BlockFormat } from '../formats/format.js';
import { formatOf } from '../formats/index.js';
import { Measurement } from '../profile/measurement.js';
import { profileFile } from '../profile/pass.js';
import type { Plan, Profile } from '../profile/profile.js';
import { RuleMaker } from '../profile/rulebook.js';
import { Beginnings } from '../profile/threads/beginnings.js';
import type { BlockTask, Extract, FilesTask, PortablePlan, Task } from '../profile/threads/tasks.js';

const maker = new RuleMaker();
const beginnings = new Beginnings();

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
  for (const { source, plans } of files)
    results.push(await profileFile(source, await restore(plans), { crashed, beginnings }));
  return results;
}

/** It never says what is wrong with a block. The main thread finds that out, with the right lines. */
async function extract({ block, layout, seam, plans, starts, fields }: BlockTask): Promise<Extract | undefined> {
  const reader = ((await formatOf('', layout).load()).blocks as BlockFormat).open('', layout, seam);
  const seamBefore = reader.seam;
  const measurements = (await restore(plans)).map(
    (plan, index) =>
      new Measurement('', { ...plan, rules: plan.rules?.filter(({ isStateless }) => isStateless) }, starts[index]),
  );
  const columns = fields.map((): unknown[] => []);
  const positions: number[][] = [];
  let count = 0;
  for (const batch of reader.write(block)) {
    for (const measurement of measurements) measurement.take(batch);
    fields.forEach((name, index) => {
      const get = batch.list.fields.getter(name);
      for (const record of batch.records) columns[index]?.push(get(record));
    });
    if (fields.length > 0) positions.push(batch.positions);
    count += batch.records.length;
  }
  const isSound = reader.isPlain && measurements.every(({ tally }) => tally.positions.length === 0);
  if (!isSound || reader.seam !== seamBefore) return undefined;
  const states = measurements.map((measurement) => measurement.states);
  return { lines: reader.lines, count, positions: positions.flat(), columns, states };
}

let previous = Promise.resolve();
parentPort?.on('message', (task: Task) => {
  previous = previous
    .then(async () => parentPort?.postMessage(await ('files' in task ? profileFiles(task) : extract(task))))
    .catch(() => parentPort?.postMessage(undefined));
});
