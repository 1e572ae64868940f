// What a workflow's step does, as far as its text shows.
import { valueAt } from '../../util/values.js';

const STOPLINE = /\/stopline[@/]|\bstopline\S* (check|quarantine)\b/i;
const SETUP_ACTION =
  /^actions\/(checkout|cache|(up|down)load-|configure-|deploy-)|setup|install|cache|toolchain|login|keepalive|changed-files/i;
const COMMIT_ACTION = /auto-commit|add-and-commit|create-pull-request|github-push-action|^actions-js\/push|\/commit@/i;
/** It stages what it fetches, and commits that when the job ends. */
const FLAT = /^githubocto\/flat@/;
const SETUP_NAME = /^(install|set ?up)\b(?!.*(\band\b|&))/i;
const GIT_COMMIT = /\bgit(\s+-[cC]\s+("[^"\n]*"|'[^'\n]*'|[^\s"'])+|\s+--\S+)*\s+commit\b/;
/** Commands that bring no data: git, the shell's own, those that only show something, and installers. */
const IDLE = [
  /^(git|gh pr|echo|printf|cd|pwd|ls|date|set|exit|true|test|sleep|chmod|mkdir|source|fi|done|break|for)(\s|$)/,
  /^([[\](){}]|$)/,
  /^(cat|wc|head|tail|grep|du|tree|diff|cut|tr)(\s[^>]*)?$/,
  /^(sudo )?(apt(-get)?|brew|pip3?|python3? -m (pip|venv)|uv (pip|venv|sync)|(npm|yarn|pnpm) (ci|i|install))(\s|$)/,
  /^(\S+ ){1,2}install(\s|$)| --version$|^yarn$/,
];
/** Output that goes to the runner, or nowhere. */
const NOT_TO_A_FILE = /[\d&]?>>? *("?\$\{?GITHUB_\w+\}?"?|\/dev\/null|&\d)/g;
const BEFORE_COMMAND = /^((if|elif|while|until|then|else|do|export|!|\w+=\S*)(\s+|$))+/;

export function textAt(step: unknown, key: string): string {
  const value = valueAt(step, `/${key}`);
  return typeof value === 'string' ? value : '';
}

export function usesStopline(jobOrStep: unknown): boolean {
  return STOPLINE.test(`${textAt(jobOrStep, 'uses')} ${textAt(jobOrStep, 'run')}`);
}

export function commits(step: unknown): boolean {
  return GIT_COMMIT.test(scriptOf(step)) || COMMIT_ACTION.test(textAt(step, 'uses'));
}

export function commitsAtEndOfJob(step: unknown): boolean {
  return FLAT.test(textAt(step, 'uses'));
}

/** Whether it may fetch or change data. What follows its commit, if it makes one, does not count. */
export function doesWork(step: unknown): boolean {
  const uses = textAt(step, 'uses');
  if (usesStopline(step) || (SETUP_NAME.test(textAt(step, 'name')) && !commits(step))) return false;
  if (uses !== '') return !SETUP_ACTION.test(uses) && !commits(step);
  const [script = ''] = scriptOf(step).split(GIT_COMMIT, 1);
  return commandsIn(script).some((command) => !IDLE.some((pattern) => pattern.test(command)));
}

/** The same, or it writes a file with `echo`, which is mostly a note or a key and sometimes data. */
export function mayWrite(step: unknown): boolean {
  return doesWork(step) || commandsIn(scriptOf(step)).some((command) => /^(echo|printf)\s.*>/.test(command));
}

/** Less its comments, and with a plain word for each expression and sum. */
function scriptOf(step: unknown): string {
  return textAt(step, 'run')
    .replace(/^[ \t]*#.*/gm, '')
    .replaceAll('\\\n', ' ')
    .replace(/\$\{\{.*?\}\}|\$\(\(.*?\)\)/g, '_');
}

/** Those in a pipe or a substitution too. */
function commandsIn(script: string): string[] {
  const inner: string[] = [];
  const outer = script.replace(NOT_TO_A_FILE, '').replace(/\$\([^()]*\)|`[^`\n]*`/g, (text) => {
    inner.push(text.replace(/^\$\(|^`|.$/g, ''));
    return '_';
  });
  return [outer, ...inner]
    .join('\n')
    .replace(/"[^"\n]*"|'[^'\n]*'/g, '_')
    .replace(/ #.*/g, '')
    .split(/[\n;|]|&&/)
    .map((command) => command.trim().replace(BEFORE_COMMAND, ''));
}
