// `KILL_POINTS=220 npm test -- publication/kill` is the full run. It prints where the kills fell.
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { NOW } from '../support/clock.js';
import { sha256 } from '../support/data.js';
import { unixTest } from '../support/platform.js';
import { bundle, run } from '../support/processes.js';
import { currentId, generationIds, publishedRepo, rollback, snapshot, stage } from './generations.js';

const POINTS = Number(process.env.KILL_POINTS ?? 7);
const PHASES = ['locking', 'gating', 'copying', 'verifying', 'naming', 'pointing', 'releasing'];

/** Every file differs from one generation to the next, so that a mixture would show. */
function stageParts(repo, id) {
  const parts = Array.from({ length: 14 }, (_, index) => [`index/${index}.bin`, `${id} ${index} `.repeat(2000)]);
  return stage(repo, id, {
    files: { 'chunks.jsonl': [{ id }], 'documents.jsonl': [{ id }], ...Object.fromEntries(parts) },
  });
}

function publishAndKill(repo, from, point) {
  return runAndKill(repo, ['publish', 'corpus', '--from', from], point);
}

function runAndKill(repo, command, point) {
  const preload = new URL('preload/kill.js', import.meta.url).href;
  const args = ['--import', preload, bundle('cli'), ...command, '--now', NOW];
  return run(process.execPath, args, { cwd: repo.dir, env: { ...repo.env, KILL_AT: point } });
}

/** Seeded and distinct, and taken from each phase in turn, so that the short phases are not missed. */
function choosePoints(trace, phases = PHASES, count = POINTS) {
  const calls = trace.map((_, index) => index);
  const [shuffled] = fc.sample(fc.shuffledSubarray(calls, { minLength: calls.length }), { seed: 20260610, numRuns: 1 });
  const byPhase = phases.map((phase) => shuffled.filter((call) => trace[call] === phase));
  return calls.flatMap((turn) => byPhase.flatMap((own) => own[turn] ?? [])).slice(0, count);
}

/** What a consumer does. It fails unless it finds one whole generation, and gives that one's id. */
function readWhole(repo) {
  const { generation_id: id, manifest_sha256: pinned } = repo.readJson('public/current.json');
  const read = (name) => repo.read(`public/generations/${id}/${name}`);
  const manifest = read('generation.json');
  const { files } = JSON.parse(manifest);
  expect([sha256(manifest), ...files.map(({ path }) => sha256(read(path)))]).toEqual([
    pinned,
    ...files.map((file) => file.sha256),
  ]);
  return id;
}

async function whileReading(repo, work) {
  let isDone = false;
  const reader = async () => {
    for (; !isDone; await sleep(10)) readWhole(repo);
  };
  const [result] = await Promise.all([work.finally(() => (isDone = true)), reader()]);
  return result;
}

unixTest(
  `killed at ${POINTS} points, publish leaves one whole generation current, and a rerun finishes`,
  async () => {
    const repo = await publishedRepo();
    const trace = JSON.parse((await publishAndKill(repo, stageParts(repo, 'g2'))).stderr);
    const points = choosePoints(trace);
    expect([...new Set(trace)]).toEqual(PHASES);
    expect(points).toHaveLength(POINTS);

    for (const [index, point] of points.entries()) {
      const [old, id] = [currentId(repo), `g${index + 3}`];
      const from = stageParts(repo, id);
      const staged = snapshot(repo.path(from));

      expect((await whileReading(repo, publishAndKill(repo, from, point))).signal).toBe('SIGKILL');
      expect(readWhole(repo)).toBe(trace[point] === 'releasing' ? id : old);
      expect((await whileReading(repo, repo.publish('corpus', { from }))).findings).toEqual([]);
      expect(readWhole(repo)).toBe(id);
      expect(snapshot(repo.path(from))).toEqual(staged);
      expect(fs.readdirSync(repo.path('public'))).toEqual(['current.json', 'generations']);
      expect(fs.readdirSync(repo.path('public/generations')).sort()).toEqual(['g1', old, id].sort());
      repo.write({ [from]: null, [`public/generations/${old}`]: null });
    }

    const landings = PHASES.map((phase) => `${phase} ${points.filter((point) => trace[point] === phase).length}`);
    if (process.env.KILL_POINTS) console.log(`${POINTS} of ${trace.length} calls: ${landings.join(', ')}`);
  },
  POINTS * 20_000,
);

const PRUNING = [...PHASES, 'pruning'];

unixTest.each([
  ['publish', ['--from', 'staging/g4'], (repo) => repo.publish('corpus', { from: 'staging/g4' }), /^g4$/],
  ['rollback', ['--to', 'g2', '--reason', 'The chunker broke'], (repo) => rollback(repo, 'g2'), /^g2-rollback-/],
])(
  'killed under keep, %s leaves only whole generations, and a rerun finishes',
  async (command, flags, rerun, expected) => {
    const repo = await publishedRepo();
    for (const id of ['g2', 'g3']) await repo.publish('corpus', { from: stageParts(repo, id) });
    stageParts(repo, 'g4');
    repo.policy({ publications: { corpus: { root: 'public', keep: 1 } } });
    fs.cpSync(repo.path('public'), repo.path('staging/before'), { recursive: true });
    const args = [command, 'corpus', ...flags];
    const trace = JSON.parse((await runAndKill(repo, args)).stderr);
    const id = currentId(repo);
    expect([...new Set(trace)]).toEqual(PRUNING);
    expect(id).toMatch(expected);

    // Between a generation's rename and its removal is the moment that leaves most behind.
    for (const point of [trace.indexOf('pruning'), ...choosePoints(trace, PRUNING, Math.max(POINTS / 2, 8))]) {
      repo.write({ public: null });
      fs.cpSync(repo.path('staging/before'), repo.path('public'), { recursive: true });

      expect((await runAndKill(repo, args, point)).signal).toBe('SIGKILL');
      expect(readWhole(repo)).toBe(['releasing', 'pruning'].includes(trace[point]) ? id : 'g3');
      for (const visible of generationIds(repo).filter((name) => !name.startsWith('.'))) {
        const { files } = repo.readJson(`public/generations/${visible}/generation.json`);
        expect(files.filter(({ path }) => !fs.existsSync(repo.path(`public/generations/${visible}/${path}`)))).toEqual(
          [],
        );
      }
      expect((await rerun(repo)).findings).toEqual([]);
      expect([readWhole(repo), generationIds(repo)]).toEqual([id, [id]]);
      expect(fs.readdirSync(repo.path('public'))).toEqual(['current.json', 'generations']);
    }
  },
  POINTS * 20_000,
);
