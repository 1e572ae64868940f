// Builds a pipeline that is green while broken, shows Stopline stop it, fixes it, and shows the pass.
// Given a folder, it only builds the broken repository there.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../../dist/cli/index.js', import.meta.url));
const TEMPLATE = fileURLToPath(new URL('repository', import.meta.url));
const HOUR = 3_600_000;
const DAYS = 16;
const BROKEN_DAYS = 9;

const [kept] = process.argv.slice(2);
const folder = kept ?? fs.mkdtempSync(path.join(os.tmpdir(), 'stopline-demo-'));
const now = Date.parse(process.env.STOPLINE_NOW ?? new Date().toISOString());
const file = (name) => path.join(folder, name);

function git(args, time = now) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'));
  const env = { ...Object.fromEntries(inherited), GIT_COMMITTER_DATE: new Date(time).toISOString() };
  const settings = [
    'user.name=Pipeline',
    'user.email=pipeline@example.com',
    'commit.gpgsign=false',
    'core.hooksPath=none',
  ];
  execFileSync('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], {
    cwd: folder,
    env,
    stdio: 'pipe',
  });
}

/** Runs whatever stages the table has, and succeeds. That is the trouble. */
function runPipeline(time) {
  const day = new Date(time).toISOString().slice(0, 10);
  const table = fs.readFileSync(file('pipeline.yml'), 'utf8');
  if (table.includes('fetch-prices')) fs.appendFileSync(file('data/prices.csv'), `${day},71.20\n`);
  if (table.includes('fetch-rates')) fs.appendFileSync(file('data/rates.csv'), `${day},1.08\n`);
  fs.writeFileSync(file('index.html'), `<p>Updated ${new Date(time).toISOString()}</p>\n`);
  git(['add', '--all']);
  git(['commit', '--message', `Update for ${day}`], time);
}

function buildBrokenRepository() {
  fs.cpSync(TEMPLATE, folder, { recursive: true });
  fs.mkdirSync(file('data'));
  fs.writeFileSync(file('data/prices.csv'), 'day,price\n');
  fs.writeFileSync(file('data/rates.csv'), 'day,rate\n');
  git(['init']);
  for (let daysAgo = DAYS; daysAgo >= 0; daysAgo--) {
    if (daysAgo === BROKEN_DAYS - 1) {
      fs.writeFileSync(
        file('pipeline.yml'),
        fs.readFileSync(file('pipeline.yml'), 'utf8').replace(/.*fetch-rates.*\n/, ''),
      );
    }
    runPipeline(now - (daysAgo * 24 + 6) * HOUR);
  }
}

function check(story) {
  console.log(`\n${story}\n\n$ stopline check`);
  const { status } = spawnSync(process.execPath, [CLI, 'check'], { cwd: folder, stdio: 'inherit' });
  console.log(`\nExit code ${status}.`);
}

try {
  buildBrokenRepository();
  if (!kept) {
    check(
      `A refactor dropped the stage fetch-rates ${BROKEN_DAYS} days ago. Every run since was green, and committed.`,
    );
    fs.copyFileSync(path.join(TEMPLATE, 'pipeline.yml'), file('pipeline.yml'));
    runPipeline(now);
    check('The stage is put back, and the pipeline runs once more.');
  }
} finally {
  if (!kept) fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
