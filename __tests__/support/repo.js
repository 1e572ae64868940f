import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { hoursAgo, NOW } from './clock.js';
import { bundle, run } from './processes.js';
import { asProcess, fromSource } from './source.js';

const GIT_CONFIG = `[user]
  name = Pipeline
  email = pipeline@example.com
[init]
  defaultBranch = main
  templateDir =
[core]
  autocrlf = false
  compression = 0
  fsync = none
[maintenance]
  auto = false
[gc]
  auto = 0
[fastimport]
  unpackLimit = 0
[uploadpack]
  allowFilter = true
[protocol "file"]
  allow = always
`;

const START = '2020-01-01T00:00:00Z';

const homes = [];

afterEach(() => {
  for (const home of homes.splice(0)) fs.rmSync(home, { recursive: true, force: true, maxRetries: 3 });
});

function createHome() {
  const home = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'stopline-test-')));
  homes.push(home);
  return home;
}

/** A folder that is no repository, for what reads no history: a check there starts no git. It is removed after the test. */
export function createFolder() {
  const home = createHome();
  fs.writeFileSync(path.join(home, '.gitconfig'), GIT_CONFIG);
  const repo = new Repo(home, path.join(home, 'repo')).at(START);
  fs.mkdirSync(repo.dir);
  return repo;
}

/** A real git repository with fixed dates, which is removed after the test. It starts with one empty commit. */
export const createRepo = builtOnce(() => {
  const repo = createFolder();
  repo.git('init', '--quiet');
  return repo.commit(START);
}, globalThis.outside?.kept);

/**
 * Calls `build` once for the same JSON arguments, then gives copies, which is quicker than git. They hold the plain files
 * of the repository that it gave and of all in the same `home`, such as the origin of a clone.
 */
export function builtOnce(build, built = new Map()) {
  return (...args) => {
    const key = JSON.stringify(args);
    if (built.has(key)) return copyOf(built.get(key));
    const keep = (repo) => (built.set(key, originalOf(repo)), repo);
    const result = build(...args);
    return result.then ? result.then(keep) : keep(result);
  };
}

function originalOf({ home, dir, env }) {
  const entries = fs.readdirSync(home, { recursive: true, withFileTypes: true }).map((entry) => {
    const file = path.join(entry.parentPath, entry.name);
    return [path.relative(home, file), !entry.isDirectory() && fs.readFileSync(file)];
  });
  return { entries, name: path.basename(home), dir: path.relative(home, dir), date: env.GIT_COMMITTER_DATE };
}

function copyOf({ entries, name, dir, date }) {
  const home = createHome();
  for (const [file, bytes] of entries) {
    const target = path.join(home, file);
    if (!bytes) fs.mkdirSync(target);
    // A clone's settings name its origin.
    else if (file.endsWith('config')) fs.writeFileSync(target, String(bytes).replaceAll(name, path.basename(home)));
    else fs.writeFileSync(target, bytes);
  }
  return new Repo(home, path.join(home, dir)).at(date);
}

class Repo {
  /** @param home A scratch folder outside the repository. */
  constructor(home, dir) {
    this.home = home;
    this.dir = dir;
    const { PATH, SystemRoot, PATHEXT, TZ } = process.env;
    this.env = { PATH, SystemRoot, PATHEXT, HOME: home, GIT_CONFIG_NOSYSTEM: '1', TZ };
  }

  path(file) {
    return path.join(this.dir, file);
  }

  read(file) {
    return fs.readFileSync(this.path(file), 'utf8');
  }

  readJson(file) {
    return JSON.parse(this.read(file));
  }

  /** Text and bytes are written as they are, anything else as JSON, and null deletes. */
  write(files) {
    for (const [file, content] of Object.entries(files)) {
      const target = this.path(file);
      if (content === null) {
        fs.rmSync(target, { recursive: true });
        continue;
      }
      fs.mkdirSync(path.dirname(target), { recursive: true });
      const isRaw = typeof content === 'string' || ArrayBuffer.isView(content);
      fs.writeFileSync(target, isRaw ? content : `${JSON.stringify(content, null, 2)}\n`);
    }
    return this;
  }

  policy(policy) {
    return this.write({ 'stopline.yml': policy });
  }

  git(...args) {
    return execFileSync('git', args, { cwd: this.dir, env: this.env, encoding: 'utf8', stdio: 'pipe' }).trim();
  }

  get head() {
    const held = (file) => (fs.existsSync(this.path(file)) ? this.read(file).trim() : '');
    return (
      (held('.git/HEAD') === 'ref: refs/heads/main' && held('.git/refs/heads/main')) || this.git('rev-parse', 'HEAD')
    );
  }

  /** Dates the commits that follow, in hours before NOW or by a timestamp. Only the committer's date is true. */
  at(when) {
    this.env.GIT_COMMITTER_DATE = typeof when === 'number' ? hoursAgo(when) : when;
    this.env.GIT_AUTHOR_DATE = '2010-01-01T00:00:00Z';
    return this;
  }

  commit(when, files = {}) {
    this.write(files).at(when).git('add', '--all');
    this.git('commit', '--quiet', '--allow-empty', '--message', 'Update');
    return this;
  }

  /** A new clone of this repository. `clone('--depth=1')` is what actions/checkout makes. */
  clone(...flags) {
    return this.cloneFrom(pathToFileURL(this.dir).href, ...flags);
  }

  cloneFrom(url, ...flags) {
    const clone = new Repo(this.home, fs.mkdtempSync(path.join(this.home, 'clone-')));
    this.git('clone', '--quiet', ...flags, url, clone.dir);
    return clone;
  }

  /** The library's `check`, from the source. */
  async check(options = {}) {
    const { check } = await fromSource('library/index.js');
    return check(this.libraryOptions(options));
  }

  async publish(name, options) {
    const { publish } = await fromSource('library/index.js');
    return publish(name, this.libraryOptions(options));
  }

  libraryOptions({ env, ...options }) {
    return { cwd: this.dir, now: NOW, ...options, env: { ...this.env, ...env } };
  }

  /** The CLI's bundle, at NOW unless `--now` is given. */
  cli(args, env = {}) {
    return run(process.execPath, [bundle('cli'), ...withClock(args)], { cwd: this.dir, env: { ...this.env, ...env } });
  }

  /** The same from the source, in this process, which is several times quicker. Only one may run at a time. */
  async callCli(args, env = {}) {
    const { main } = await fromSource('cli/main.js');
    return asProcess({ ...this.env, ...env }, () => main(['-C', this.dir, ...withClock(args)]));
  }
}

function withClock([command, ...args]) {
  return [command, ...(args.includes('--now') ? [] : ['--now', NOW]), ...args];
}
