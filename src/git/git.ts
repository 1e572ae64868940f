import os from 'node:os';
import { exec } from '@actions/exec';
import type { Environment } from '../policy/settings.js';

/** History is out of reach. The message says why, and is safe to show. */
export class HistoryUnavailable extends Error {
  override readonly name = 'HistoryUnavailable';
}

export type Setting = [key: string, value: string];

interface GitCall {
  input?: string;
  /** Passed in variables, because arguments show in process lists. */
  config?: Setting[];
  /** Takes the output as it comes, in place of the returned buffer. */
  onOutput?: (chunk: Buffer) => void;
}

/**
 * What `git rev-parse --local-env-vars` lists. A hook inherits them, and they would aim every call at its repository.
 */
const REPOSITORY_VARIABLES =
  /^GIT_(ALTERNATE_OBJECT_DIRECTORIES|CONFIG|CONFIG_PARAMETERS|CONFIG_COUNT|OBJECT_DIRECTORY|DIR|WORK_TREE|IMPLICIT_WORK_TREE|GRAFT_FILE|INDEX_FILE|NO_REPLACE_OBJECTS|REPLACE_REF_BASE|PREFIX|INTERNAL_SUPER_PREFIX|SHALLOW_FILE|COMMON_DIR)$/;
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

/** Runs git in one folder, with nothing inherited that could change its answers or make it write. */
export class Git {
  private readonly env: Record<string, string>;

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
  }

  /** The same git, with more variables. */
  with(more: Record<string, string>): Git {
    return new Git(this.folder, this.inherited, { ...this.own, ...more });
  }

  /** A git for another folder, with only the inherited variables of this one. */
  elsewhere(folder: string, own?: Record<string, string>): Git {
    return new Git(folder, this.inherited, own);
  }

  /** Throws HistoryUnavailable if git fails. */
  async text(args: string[], call: GitCall = {}): Promise<string> {
    const { code, stdout, stderr } = await this.run(args, call);
    if (code !== 0) throw new HistoryUnavailable(`git ${args[0] ?? ''} failed: ${firstComplaint(stderr)}`);
    return stdout;
  }

  /** For questions that git answers with its exit code. */
  async textIfAny(args: string[]): Promise<string | undefined> {
    const { code, stdout } = await this.run(args, {});
    return code === 0 ? stdout : undefined;
  }

  private async run(args: string[], { input, config = [], onOutput }: GitCall) {
    const stdout: Buffer[] = [];
    const stderr: Buffer[] = [];
    const variables = config.flatMap(([key, value], index) => [
      [`GIT_CONFIG_KEY_${index}`, key] as const,
      [`GIT_CONFIG_VALUE_${index}`, value] as const,
    ]);
    // In a container, another user owns the checkout. Only this folder is trusted.
    const trust = `safe.directory=${this.folder.replaceAll('\\', '/')}`;
    const fixed = [trust, ...FIXED_SETTINGS].flatMap((setting) => ['-c', setting]);
    const code = await exec('git', [...fixed, ...args], {
      cwd: this.folder,
      env: { ...this.env, ...Object.fromEntries(variables), GIT_CONFIG_COUNT: String(config.length) },
      input: input === undefined ? undefined : Buffer.from(input),
      silent: true,
      ignoreReturnCode: true,
      listeners: { stdout: onOutput ?? ((chunk) => stdout.push(chunk)), stderr: (chunk) => stderr.push(chunk) },
    }).catch(() => {
      throw new HistoryUnavailable('git could not be started. Install it, and put it on the PATH');
    });
    return { code, stdout: Buffer.concat(stdout).toString(), stderr: Buffer.concat(stderr).toString() };
  }
}

function firstComplaint(stderr: string): string {
  const line = /^(?:fatal|error): (.*)$/m.exec(stderr)?.[1] ?? stderr.trim().split('\n')[0] ?? '';
  return line.replace(/\/\/[^/@\s]+@/g, '//').replace(/\.$/, '');
}

export function asLines(items: Iterable<string>): string {
  return [...items].map((item) => `${item}\n`).join('');
}

export function linesOf(output: string, separator = '\n'): string[] {
  return output.split(separator).filter(Boolean);
}
