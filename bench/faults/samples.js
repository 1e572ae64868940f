// Picks versions from a history, and gives each one's past to the copies that are made of it.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { ENV } from '../measure.js';
import { git } from '../repository.js';
import { canOpen, open } from './documents.js';

const COMMITS_READ = 400;
const LONGEST_PAST = 1000;
const FEWEST_EARLIER_VERSIONS = 10;
const FEWEST_RECORDS = 10;
const MOST_BYTES = 500_000;
const FILES_PER_COMMIT = 4;

/** A whole number that is the same on every run. */
export function choiceFor(...seed) {
  return createHash('sha256').update(seed.join()).digest().readUInt32LE();
}

/** The repositories below a folder, bare or not, by their paths from it. */
export function repositoriesIn(folder, name = '') {
  const here = path.join(folder, name);
  if (['.git', 'HEAD'].some((mark) => fs.existsSync(path.join(here, mark)))) return [name];
  return fs
    .readdirSync(here, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap((entry) => repositoriesIn(folder, path.join(name, entry.name)));
}

/**
 * Yields commits that are spread evenly over the recent past, each with a few of the data files that it changed.
 * @param isHealthy Takes a path and a time.
 */
export function* samplesOf(repository, clone, count, isHealthy) {
  git('.', 'clone', '--quiet', '--shared', '--no-checkout', '--config=core.quotePath=false', repository, clone);
  const commits = deliveriesIn(clone);
  const picks = new Set(
    Array.from({ length: count }, (_, turn) => Math.floor(((turn + 0.5) * commits.length) / count)),
  );
  for (const { id, time, paths } of commits.filter((_, index) => picks.has(index))) {
    const files = [];
    for (const file of paths.toSorted((a, b) => choiceFor(id, a) - choiceFor(id, b))) {
      const version = files.length < FILES_PER_COMMIT && isHealthy(file, time) && versionOf(clone, id, file);
      if (version) files.push(version);
    }
    if (files.length > 0) yield { id, time, files };
  }
}

/**
 * Makes `clone` a repository in which each copy has the past of its file up to a commit, and is about to be committed.
 * One check can then judge all copies, and reads the past that they share once.
 */
export function layOut(clone, commit, copies) {
  const branch = `before-${commit}`;
  const files = [...new Set(copies.map(({ file }) => file))];
  const options = ['--first-parent', '--no-renames', '--diff-filter=AM', '--raw', '--no-abbrev', '--format=%x00%ct'];
  const log = git(clone, 'log', `-${LONGEST_PAST}`, '--reverse', ...options, `${commit}^`, '--', ...files);
  const commits = log
    .split('\0')
    .slice(1)
    .map((entry) => {
      const changes = [...entry.matchAll(/ (\w+) [AM]\t(.*)/g)].flatMap(([, blob, file]) =>
        copies.filter((copy) => copy.file === file).map(({ name }) => `M 100644 ${blob} ${name}\n`),
      );
      return commitOf(branch, parseInt(entry), changes);
    });
  importCommits(clone, commits);
  git(clone, 'symbolic-ref', 'HEAD', `refs/heads/${branch}`);
  git(clone, 'read-tree', 'HEAD');
  git(clone, 'clean', '--force', '-d');
  fs.mkdirSync(path.join(clone, 'data'), { recursive: true });
  for (const { name, text } of copies) fs.writeFileSync(path.join(clone, name), text);
}

export function commitOf(branch, seconds, changes) {
  return `commit refs/heads/${branch}\ncommitter Bench <bench@example.com> ${seconds} +0000\ndata 0\n${changes.join('')}`;
}

export function importCommits(cwd, commits) {
  execFileSync('git', ['fast-import', '--quiet'], { cwd, env: ENV, input: commits.join('') });
}

/** Oldest first, each with the files that it changed and that have a past. */
function deliveriesIn(clone) {
  const options = ['--first-parent', '--no-renames', '--diff-filter=M', '--name-only', '--format=%x00%H %ct'];
  const log = git(clone, 'log', `-${COMMITS_READ}`, '--reverse', ...options);
  const versions = new Map();
  const hasPast = (file) => versions.set(file, (versions.get(file) ?? 0) + 1).get(file) > FEWEST_EARLIER_VERSIONS;
  return log
    .split('\0')
    .map((entry) => {
      const [head, ...paths] = entry.split('\n');
      const [id, seconds] = head.split(' ');
      return { id, time: seconds * 1000, paths: paths.filter(canOpen).filter(hasPast) };
    })
    .filter(({ paths }) => paths.length > 0);
}

function versionOf(clone, commit, file) {
  try {
    if (Number(git(clone, 'cat-file', '-s', `${commit}:${file}`)) > MOST_BYTES) return undefined;
    const text = git(clone, 'cat-file', 'blob', `${commit}:${file}`);
    const document = open(file, text);
    return document.records.length >= FEWEST_RECORDS ? { file, text, document } : undefined;
  } catch {
    // The copy lacks this version, or it does not parse.
    return undefined;
  }
}
