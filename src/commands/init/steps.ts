// What a workflow's step does, as far as its text shows.
import { valueAt } from '../../util/values.js';

const STOPLINE = /\/stopline[@/]|\bstopline\S* (check|quarantine)\b/i;
const SETUP_ACTION =
  /^actions\/(checkout|cache|(up|down)load-|configure-|deploy-)|setup|install|cache|toolchain|login/i;
const COMMIT_ACTION = /auto-commit|add-and-commit|create-pull-request|github-push-action|^actions-js\/push|\/commit@/i;
/** It stages what it fetches, and commits that when the job ends. */
const FLAT = /^githubocto\/flat@/;
const SETUP_NAME = /^(install|set ?up|cache)\b(?!.*(\band\b|&))/i;
const GIT_COMMIT = /\bgit\s+(-\S+\s+(\S+\s+)?)*commit\b/;
/** Commands that bring no data: git, the shell's own, and installers. */
const IDLE = [
  /^(git|gh pr|echo|printf|cd|pwd|ls|date|set|export|exit|true|test|sleep|chmod|mkdir|source|fi|done|break|for)(\s|$)/,
  /^([#[\](){}]|\w+=(?!.*\$\((?!date|git))("[^"]*"|'[^']*'|\$\(.*\)|\$\{\{.*\}\}|\S*)$|$)/,
  /^(sudo )?(apt(-get)?|brew|pip3?|python3? -m (pip|venv)|uv (pip|venv|sync)|(npm|yarn|pnpm) (ci|i|install))(\s|$)/,
  /^(\S+ ){1,2}install(\s|$)| --version$|^yarn$/,
];

export function textAt(step: unknown, key: string): string {
  const value = valueAt(step, `/${key}`);
  return typeof value === 'string' ? value : '';
}

export function usesStopline(jobOrStep: unknown): boolean {
  return STOPLINE.test(`${textAt(jobOrStep, 'uses')} ${textAt(jobOrStep, 'run')}`);
}

export function commits(step: unknown): boolean {
  return GIT_COMMIT.test(textAt(step, 'run')) || COMMIT_ACTION.test(textAt(step, 'uses'));
}

export function commitsAtEndOfJob(step: unknown): boolean {
  return FLAT.test(textAt(step, 'uses'));
}

/** Whether it may fetch or change data. What follows its commit, if it makes one, does not count. */
export function doesWork(step: unknown): boolean {
  const uses = textAt(step, 'uses');
  if (usesStopline(step) || (SETUP_NAME.test(textAt(step, 'name')) && !commits(step))) return false;
  if (uses !== '') return !SETUP_ACTION.test(uses) && !commits(step);
  const [script = ''] = textAt(step, 'run').replaceAll('\\\n', ' ').split(GIT_COMMIT, 1);
  const commands = script
    .split(/\n|&&|\|\||;/)
    .map((line) => line.trim().replace(/^((if|then|else|do|!)(\s+|$))+/, ''));
  return commands.some((command) => !IDLE.some((pattern) => pattern.test(command)));
}
