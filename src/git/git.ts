import os from 'node:os';
import type { Environment } from '../policy/settings.js';
import { NOT_UTF8 } from '../sources/names.js';
import { findProgram, runChild, type Ending, type Streams } from './child.js';

/** History is out of reach. The message says why, and is safe to show. */
export class HistoryUnavailable extends Error {
  override readonly name = 'HistoryUnavailable';
}

/** A git that did not end well. Its `stderr` is for telling causes apart, and is not safe to show. */
export class GitFailed extends HistoryUnavailable {
  readonly #ending: Ending;

  constructor(args: string[], ending: Ending) {
    super(`git ${args[0] ?? ''} failed: ${complaint(ending)}`);
    this.#ending = ending;
  }

  get ending(): Ending {
    return this.#ending;
  }
}

export type Setting = [key: string, value: string];

interface GitCall extends Streams {
  /** Passed in variables, because arguments show in process lists. */
  config?: Setting[];
}

/**
 * What `git rev-parse --local-env-vars` lists. A hook inherits them, and they would aim every call at its repository.
 * GIT_CONFIG_COUNT is kept, as git keeps it for a submodule: its settings may hold a credential or a proxy.
 */
const REPOSITORY_VARIABLES =
  /^GIT_(ALTERNATE_OBJECT_DIRECTORIES|CONFIG|CONFIG_PARAMETERS|OBJECT_DIRECTORY|DIR|WORK_TREE|IMPLICIT_WORK_TREE|GRAFT_FILE|INDEX_FILE|NO_REPLACE_OBJECTS|REPLACE_REF_BASE|PREFIX|INTERNAL_SUPER_PREFIX|SHALLOW_FILE|COMMON_DIR)$/;
/** These would change what a path means, or print credentials. */
const UNWANTED_VARIABLES = /^GIT_((GLOB|NOGLOB|ICASE)_PATHSPECS|TRACE.*|CURL_VERBOSE)$/;

const FIXED_VARIABLES = {
  GIT_OPTIONAL_LOCKS: '0',
  GIT_TERMINAL_PROMPT: '0',
  GIT_LITERAL_PATHSPECS: '1',
  GIT_NO_REPLACE_OBJECTS: '1',
  GIT_GRAFT_FILE: '',
  GIT_NO_LAZY_FETCH: '1',
  // A trace that the user's config asks for could hold the token.
  GIT_TRACE2: '0',
  GIT_TRACE2_EVENT: '0',
  GIT_TRACE2_PERF: '0',
  GIT_FLUSH: '0',
  LC_ALL: 'C',
};

const FIXED_SETTINGS = ['core.fsmonitor=false', `core.hooksPath=${os.devNull}`, 'gc.auto=0', 'maintenance.auto=false'];
const FIXED_FLAGS = FIXED_SETTINGS.flatMap((setting) => ['-c', setting]);

/** Runs git in one folder, with nothing inherited that could change its answers or make it write. */
export class Git {
  private readonly env: Record<string, string>;
  private found?: string;

  constructor(
    readonly folder: string,
    private readonly inherited: Environment,
    private readonly own: Record<string, string> = {},
  ) {
    const kept = Object.entries(inherited).filter(
      (entry): entry is [string, string] =>
        entry[1] !== undefined && !REPOSITORY_VARIABLES.test(entry[0]) && !UNWANTED_VARIABLES.test(entry[0]),
    );
    this.env = { ...Object.fromEntries(kept), ...FIXED_VARIABLES, ...own };
    this.env.GIT_CONFIG_COUNT = String(Number(this.env.GIT_CONFIG_COUNT) || 0);
  }

  /** The same git, with more variables. */
  with(more: Record<string, string>): Git {
    return new Git(this.folder, this.inherited, { ...this.own, ...more });
  }

  /** A git for another folder, with only the inherited variables of this one. */
  elsewhere(folder: string, own?: Record<string, string>): Git {
    return new Git(folder, this.inherited, own);
  }

  /** For short questions that git answers with its exit code. */
  async textIfAny(args: string[]): Promise<string | undefined> {
    const { code, stdout } = await this.exec(args);
    return code === 0 ? stdout : undefined;
  }

  /** For a call that may take long, or whose input or output may be long. Throws HistoryUnavailable if git fails. */
  async run(args: string[], { config = [], ...streams }: GitCall): Promise<void> {
    const place = { cwd: this.folder, env: this.envWith(config) };
    const ending = await runChild(this.program(), [...FIXED_FLAGS, ...args], place, streams).catch(notStarted);
    if (ending.code !== 0) throw new GitFailed(args, ending);
  }

  /** Runs git, and gives its whole output. */
  async text(args: string[], call: GitCall = {}): Promise<string> {
    let all = '';
    await this.run(args, { ...call, output: (text) => (all += text) });
    return all;
  }

  /** Runs git, and hands over each field that ends in a NUL as it comes, so that the output is never held whole. */
  eachField(args: string[], call: GitCall, take: (field: string) => void): Promise<void> {
    let unfinished = '';
    const output = (text: string) => {
      const fields = text.split('\0');
      fields[0] = unfinished + (fields[0] ?? '');
      unfinished = fields.pop() ?? '';
      for (const field of fields) take(field);
    };
    return this.run(args, { ...call, output });
  }

  private async exec(args: string[]) {
    const { exec } = await import('@actions/exec');
    const stdout: Buffer[] = [];
    const stderr: Buffer[] = [];
    const code = await exec(`"${this.program()}"`, [...FIXED_FLAGS, ...args], {
      cwd: this.folder,
      env: this.env,
      silent: true,
      ignoreReturnCode: true,
      listeners: { stdout: (chunk) => stdout.push(chunk), stderr: (chunk) => stderr.push(chunk) },
    }).catch(notStarted);
    return { code, stdout: Buffer.concat(stdout).toString(), stderr: Buffer.concat(stderr).toString() };
  }

  private program(): string {
    return (this.found ??= findProgram('git', this.env.PATH ?? process.env.PATH ?? '') ?? notStarted());
  }

  /** The settings go after those that the user gave in the same way. */
  private envWith(config: Setting[]): Record<string, string> {
    const env = { ...this.env };
    let count = Number(env.GIT_CONFIG_COUNT);
    for (const [key, value] of config) {
      env[`GIT_CONFIG_KEY_${count}`] = key;
      env[`GIT_CONFIG_VALUE_${count}`] = value;
      env.GIT_CONFIG_COUNT = String(++count);
    }
    return env;
  }
}

function notStarted(): never {
  throw new HistoryUnavailable('git could not be started. Install it, and put it on the PATH');
}

function complaint({ code, stderr, wasSilent }: Ending): string {
  if (wasSilent) return 'the remote stopped answering';
  if (code === null) return 'it was killed, perhaps for lack of memory';
  const line = /^(?:fatal|error): (.*)$/m.exec(stderr)?.[1] ?? /\S.*/.exec(stderr)?.[0];
  return line?.replace(/\/\/[^/@\s]+@/g, '//').replace(/\.$/, '') ?? `it exited with code ${code}`;
}

export function asLines(items: Iterable<string>): string {
  return [...items].map((item) => `${item}\n`).join('');
}

export function asFields(items: string[]): string {
  return items.map((item) => `${item}\0`).join('');
}

export function linesOf(output: string, separator = '\n'): string[] {
  return output.split(separator).filter(Boolean);
}

const MAX_PATHSPECS = 24;

/** Git tries every pathspec on every path, and a command line is finite. So many paths give way to their folders. */
export function pathspecs(paths: Iterable<string>): string[] {
  let specs = [...new Set([...paths].map(nameable))];
  while (specs.length > MAX_PATHSPECS) {
    const deepest = specs.reduce((depth, spec) => Math.max(depth, spec.split('/').length), 0);
    specs = [...new Set(specs.map((spec) => spec.split('/', deepest - 1).join('/')))];
  }
  return specs.includes('') ? [] : specs;
}

/** A name that is not UTF-8 cannot be handed back to git, but the folder above it can. */
function nameable(path: string): string {
  return path.includes(NOT_UTF8) ? path.replace(/\/?[^/]*\uFFFD.*/s, '') : path;
}
