// npm run bench [-- CASE... --runs N --scale N --keep DIR]
// Makes its own data, runs Stopline and its peers in turn, and prints medians and ratios.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { checksums, csv, json, jsonl, ledger } from './cases/data.js';
import { each, shallow, startup } from './cases/history.js';
import { isInstalled, median, peakMemory, time } from './measure.js';

const CASES = { startup, checksums, jsonl, json, csv, each, shallow, ledger };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: 'string' },
    scale: { type: 'string', default: '1' },
    keep: { type: 'string' },
    alone: { type: 'boolean' },
  },
});
const unknown = positionals.find((name) => !(name in CASES));
if (unknown) {
  console.error(`There is no case named ${unknown}. The cases are ${Object.keys(CASES).join(', ')}.`);
  process.exit(2);
}

console.log(
  `${os.availableParallelism()} cores of ${os.cpus()[0].model}, ${os.type()}, Node ${process.versions.node}, scale ${values.scale}\n`,
);
console.log(
  '| Work | Stopline | Peak memory | Beside | Its time | Ratio | Target |\n| --- | --- | --- | --- | --- | --- | --- |',
);
for (const name of positionals.length > 0 ? positionals : Object.keys(CASES)) {
  const folder = fs.mkdtempSync(path.join(values.keep ?? os.tmpdir(), `stopline-bench-${name}-`));
  try {
    report(CASES[name](folder, Number(values.scale)));
  } finally {
    if (!values.keep) fs.rmSync(folder, { recursive: true, force: true });
  }
}

function report({ work, stopline, peers, runs = 5, agree }) {
  const present = values.alone ? [] : peers.filter(({ command }) => isInstalled(command[0]));
  const contenders = [stopline, ...present];
  // The first round fills the page cache, and shows that everyone does the job.
  const outputs = contenders.map((contender) => time(contender).stdout);
  if (present.length > 0) agree?.(...outputs);
  const rounds = Array.from({ length: Number(values.runs ?? runs) }, () =>
    contenders.map((contender) => time(contender).seconds),
  );
  const [own, ...others] = contenders.map((_, index) => median(rounds.map((round) => round[index])));

  const seconds = (value) => `${value.toFixed(value < 1 ? 3 : 2)} s`;
  const beside = peers.map((peer) => {
    const theirs = others[present.indexOf(peer)];
    if (theirs === undefined) return [peer.name, values.alone ? 'skipped' : 'skipped: not installed', '', ''];
    const ratio = own / theirs;
    return [
      peer.name,
      seconds(theirs),
      `${ratio.toFixed(2)}x`,
      peer.target ? `${peer.target}x, ${ratio <= peer.target ? 'met' : 'missed'}` : '',
    ];
  });
  const head = [work, seconds(own), `${Math.round(peakMemory(stopline) / 1e6)} MB`];
  (beside.length > 0 ? beside : [['', '', '', '']]).forEach((cells, index) =>
    console.log(`| ${[...(index === 0 ? head : ['', '', '']), ...cells].join(' | ')} |`),
  );
}
