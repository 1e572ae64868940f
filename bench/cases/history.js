import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { buildRepository, cloneShallow, git, noise } from '../repository.js';

const FEEDS = 1000;
const BLOB = 24 * 1024;

const feed = (index) => `data/${index % 20}/feed-${index}.txt`;

export function startup(cwd) {
  const rows = (index) => Array.from({ length: 100 }, (_, row) => `${row},${index}\n`).join('');
  const names = ['issues', 'pulls', 'releases'];
  function make() {
    buildRepository(cwd, 200, (index) => ({
      [`data/${names[index % 3]}.csv`]: `${names[index % 3]},value\n${rows(index)}`,
    }));
  }
  return {
    work: 'Three facets, with their content',
    runs: 21,
    make,
    check: { cwd, options: { facets: names.map((name) => `data/${name}.csv`).join() } },
    peers: [{ name: '`node -e 0`', cwd, command: [process.execPath, '-e', '0'], target: 5 }],
  };
}

/** Each commit rewrites one feed, so their last changes are spread over the history. `frozen.txt` stops halfway. */
function buildFeeds(folder, commits, size) {
  buildRepository(folder, commits, (index) => {
    const content = (name) => noise(`${name} ${index}`, size);
    if (index === 0)
      return Object.fromEntries(Array.from({ length: FEEDS }, (_, number) => [feed(number), `Feed ${number}`]));
    const name = index === commits / 2 ? 'frozen.txt' : feed(noise(String(index), 4).readUInt32BE() % FEEDS);
    return { [name]: content(name) };
  });
}

export function each(cwd, scale) {
  const commits = 20_000 * scale;
  function make() {
    buildFeeds(cwd, commits, 64);
    fs.writeFileSync(path.join(cwd, 'stopline.yml'), 'facets: {feeds: {paths: data, each: true, max-age: 100000d}}');
  }
  const loop =
    'git ls-files data | while read -r file; do echo "feeds:$file $(git log -1 --format=%ct -- "$file")"; done';
  return {
    work: `1,000 files with \`each\`, ${commits.toLocaleString('en-US')} commits with merges`,
    runs: 3,
    make,
    check: { cwd },
    peers: [{ name: '`git log -1` for each file', cwd, command: ['bash', '-c', loop], target: 0.1 }],
    agree(report, dates) {
      const own = JSON.parse(report).facets.map(({ name, changed_at }) => `${name} ${Date.parse(changed_at) / 1000}`);
      assert.deepEqual(own.sort(), dates.trim().split('\n').sort());
    },
  };
}

export function shallow(folder, scale) {
  const [origin, cwd, deepened] = ['origin', 'clone', 'deepened'].map((name) => path.join(folder, name));
  const commits = 20_000 * scale;
  function make() {
    buildFeeds(origin, commits, BLOB);
    cloneShallow(origin, cwd);
  }
  const freshClone = () => {
    fs.rmSync(deepened, { recursive: true, force: true });
    fs.cpSync(path.join(cwd, '.git'), path.join(deepened, '.git'), { recursive: true });
  };
  return {
    work: `A facet that froze ${(commits / 2).toLocaleString('en-US')} commits ago, from a depth-1 clone`,
    runs: 3,
    make,
    check: { cwd, options: { facets: 'frozen.txt' }, code: 1 },
    peers: [
      {
        name: '`git fetch --unshallow`',
        cwd: deepened,
        before: freshClone,
        command: ['git', 'fetch', '--quiet', '--unshallow'],
        target: 0.25,
      },
    ],
    agree: (report) =>
      assert.equal(
        JSON.parse(report).facets[0].commit,
        git(origin, 'log', '-1', '--format=%H', '--', 'frozen.txt').trim(),
      ),
  };
}
