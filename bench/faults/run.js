// npm run bench:faults [-- FOLDER --commits N --unhealthy FILE --verbose]
// Spoils healthy versions in each way, and prints how many the baseline checks catch with no rules.
//
// FOLDER holds clones of repositories that commit data. They are only read. With no folder, a history is generated.
// --unhealthy names a JSON list of the versions to leave out: { repository, paths, from, until }. `repository` is a
// path from FOLDER, `paths` is a regular expression, and `until` may be null.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { check } from '../../dist/library/index.js';
import { FAULTS } from './faults.js';
import { generateHistory } from './generated.js';
import { choiceFor, layOut, repositoriesIn, samplesOf } from './samples.js';

const UNTOUCHED = 'None: the untouched version';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { commits: { type: 'string' }, unhealthy: { type: 'string' }, verbose: { type: 'boolean' } },
});
const [named] = positionals;
const commits = Number(values.commits ?? (named ? 6 : 12));
const unhealthy = values.unhealthy ? JSON.parse(fs.readFileSync(values.unhealthy, 'utf8')) : [];
if (named && !fs.existsSync(named)) refuse(`There is no folder ${named}.`);

const tallies = new Map([...Object.keys(FAULTS), UNTOUCHED].map((name) => [name, { error: 0, warning: 0, none: 0 }]));
const tried = { repositories: new Set(), files: new Set() };
const work = fs.mkdtempSync(path.join(os.tmpdir(), 'stopline-bench-faults-'));
try {
  const folder = named ? path.resolve(named) : path.join(work, 'generated');
  if (!named) generateHistory(folder);
  for (const repository of repositoriesIn(folder)) await tryRepository(folder, repository);
} finally {
  fs.rmSync(work, { recursive: true, force: true });
}
if (tried.files.size === 0) refuse('No repository there has a data file with a past.');
printTable();

async function tryRepository(folder, repository) {
  const clone = fs.mkdtempSync(path.join(work, 'clone-'));
  const labels = unhealthy.filter((label) => label.repository === repository);
  const isHealthy = (file, time) =>
    !labels.some(
      ({ paths, from, until }) =>
        new RegExp(paths).test(file) && Date.parse(from) <= time && !(Date.parse(until) <= time),
    );

  for (const { id, time, files } of samplesOf(path.join(folder, repository), clone, commits, isHealthy)) {
    const copies = files.flatMap(({ file, text, document }) =>
      [
        [UNTOUCHED, text],
        ...Object.entries(FAULTS).map(([fault, spoil]) => [fault, spoil(document, choiceFor(id, file))]),
      ]
        .filter(([, spoilt]) => spoilt !== undefined)
        // A name with digits could be taken for a dated one.
        .map(([fault, spoilt]) => ({
          file,
          fault,
          text: spoilt,
          name: `data/${lettersFor(file, fault)}${path.extname(file)}`,
        })),
    );
    layOut(clone, id, copies);
    const options = {
      cwd: clone,
      facets: 'data',
      guards: ['content'],
      uncommitted: true,
      fetchHistory: false,
      env: {},
    };
    const { findings } = await check({ ...options, now: new Date(time) });

    // A version that stops anyway would count as a catch of every fault.
    const stopped = new Set();
    for (const { file, fault, name } of copies) {
      if (stopped.has(file)) continue;
      const own = findings.filter((finding) => finding.file === name);
      const result = ['error', 'warning'].find((level) => own.some(({ severity }) => severity === level)) ?? 'none';
      if (fault === UNTOUCHED && result === 'error') stopped.add(file);
      tallies.get(fault)[result]++;
      tried.repositories.add(repository);
      tried.files.add(path.join(repository, file));
      if (values.verbose && result !== (fault === UNTOUCHED ? 'none' : 'error'))
        console.error(`${fault}: ${repository} ${id.slice(0, 9)} ${file}: ${own[0]?.message ?? 'passed'}`);
    }
  }
}

function lettersFor(...seed) {
  return String(choiceFor(...seed)).replace(/\d/g, (digit) => 'ghijklmnop'[digit]);
}

function printTable() {
  console.log(`Histories: ${tried.repositories.size}, ${named ? 'real' : 'generated'}. Files: ${tried.files.size}.\n`);
  console.log('| Fault | Versions | Stopped | Only warned |\n| --- | --- | --- | --- |');
  for (const [name, { error, warning, none }] of tallies) {
    const all = error + warning + none;
    const share = (count) => (all === 0 ? '' : `${count} (${Math.round((100 * count) / all)}%)`);
    console.log(`| ${name} | ${all} | ${share(error)} | ${share(warning)} |`);
  }
}

function refuse(message) {
  console.error(message);
  process.exit(2);
}
