// npm run bench [-- CASE... --runs N --scale N --keep DIR --fronts cli,action,library --alone]
// Makes its own data, runs Stopline and its peers in turn, and prints medians and ratios.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { checksums, csv, jsonl, ledger } from './cases/data.js';
import { each, shallow, startup } from './cases/history.js';
import {
  csvGrown,
  csvVersions,
  daily,
  jsonlGrown,
  jsonlVersions,
  oneLine,
  parquetVersions,
  replay,
  smallFiles,
} from './cases/versions.js';
import { FRONTS } from './fronts.js';
import { isInstalled, median, peakMemory, time } from './measure.js';

const CASES = {
  startup,
  'csv-versions': csvVersions,
  'csv-grown': csvGrown,
  'jsonl-versions': jsonlVersions,
  'jsonl-grown': jsonlGrown,
  'parquet-versions': parquetVersions,
  'small-files': smallFiles,
  'one-line': oneLine,
  daily,
  replay,
  checksums,
  jsonl,
  csv,
  each,
  shallow,
  ledger,
};
const COLUMNS = ['Work', 'Run by', 'Time', 'CPU', 'Peak memory', 'Ratio', 'Ratio of CPU', 'Target'];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: 'string' },
    scale: { type: 'string', default: '1' },
    keep: { type: 'string' },
    fronts: { type: 'string', default: Object.keys(FRONTS).join() },
    alone: { type: 'boolean' },
  },
});
const fronts = values.fronts.split(',');
requireAmong('case', positionals, CASES);
requireAmong('front', fronts, FRONTS);

console.log(
  `${os.availableParallelism()} cores of ${os.cpus()[0].model}, ${os.type()}, Node ${process.versions.node}, scale ${values.scale}\n`,
);
printRow(COLUMNS);
printRow(COLUMNS.map(() => '---'));
const root = path.resolve(values.keep ?? fs.mkdtempSync(path.join(os.tmpdir(), 'stopline-bench-')));
try {
  for (const name of positionals.length > 0 ? positionals : Object.keys(CASES)) runCase(name);
} finally {
  if (!values.keep) fs.rmSync(root, { recursive: true, force: true });
}

function requireAmong(what, names, known) {
  const unknown = names.find((name) => !(name in known));
  if (!unknown) return;
  console.error(`There is no ${what} named ${unknown}. The ${what}s are ${Object.keys(known).join(', ')}.`);
  process.exit(2);
}

/** Data that was kept is used again. */
function runCase(name) {
  const folder = path.join(root, `${name}-${values.scale}`);
  const mark = `${folder}.made`;
  if (!fs.existsSync(mark)) fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder, { recursive: true });
  const found = CASES[name](folder, Number(values.scale));
  if (found.lack) return printRow([found.work, `skipped: ${found.lack}`]);
  if (!fs.existsSync(mark)) found.make();
  fs.writeFileSync(mark, '');
  report(found);
  if (!values.keep) fs.rmSync(folder, { recursive: true, force: true });
}

/** A peer's row has the ratio of the first front to it. */
function report({ work, check, peers, runs = 5, agree }) {
  const own = (check.verb ? ['cli'] : fronts).map((name) => ({ name, ...FRONTS[name](check) }));
  const lackOf = ({ lack, command }) => lack ?? (isInstalled(command[0]) ? undefined : 'not installed');
  const present = values.alone ? [] : peers.filter((peer) => !lackOf(peer));
  const contenders = [...own, ...present];
  // This run also fills the page cache.
  const peak = peakMemory(own[0]);

  const rounds = Array.from({ length: Number(values.runs ?? runs) }, () => contenders.map(time));
  const cli = contenders.findIndex(({ name }) => name === 'cli');
  const outputs = rounds[0].map(({ stdout }) => stdout);
  if (cli >= 0 && present.length > 0) agree?.(outputs[cli], ...outputs.slice(own.length));
  const results = contenders.map((_, index) => ({
    seconds: median(rounds.map((round) => round[index].seconds)),
    // The mean, since one run's figure is too coarse for a short run.
    cpu: rounds.reduce((sum, round) => sum + round[index].cpu, 0) / rounds.length,
  }));
  contenders.forEach(({ name, target, isByCpu }, index) => {
    const { seconds, cpu } = results[index];
    const times = [seconds, cpu].map((value) => `${value.toFixed(value < 1 ? 3 : 2)} s`);
    if (index === 0) return printRow([work, name, ...times, `${Math.round(peak / 1e6)} MB`]);
    if (index < own.length) return printRow(['', name, ...times]);
    const ratios = [results[0].seconds / seconds, results[0].cpu / cpu];
    const verdict =
      target && `${target}x${isByCpu ? ' of CPU' : ''}, ${ratios[isByCpu ? 1 : 0] <= target ? 'met' : 'missed'}`;
    printRow(['', name, ...times, '', ...ratios.map((ratio) => `${ratio.toFixed(2)}x`), verdict]);
  });
  for (const peer of values.alone ? [] : peers) if (lackOf(peer)) printRow(['', peer.name, `skipped: ${lackOf(peer)}`]);
}

function printRow(cells) {
  console.log(`| ${COLUMNS.map((_, index) => cells[index] ?? '').join(' | ')} |`);
}
