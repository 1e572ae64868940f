// Runs the examples in the docs, and compares what they print with what the page shows. On a page:
//
//   <!-- example SHELL -->   starts a new repository, and runs SHELL in it unseen
//   <!-- then SHELL -->      runs SHELL in the same repository, unseen
//   ```yaml file=PATH        writes the block to PATH
//   ```yaml policy           must be a valid policy
//   ```console               runs each "$ " line in bash. The lines below it are its output
//
// In SHELL, `commit_at TIMESTAMP` commits everything, and $SETUPS is the folder of the longer scripts.
// The clock stands at 2026-06-10T12:00:00Z.
import fs from 'node:fs';
import path from 'node:path';
import { assemblePolicy } from '../../src/policy/assemble.js';
import { parsePolicyFile } from '../../src/policy/policy-file.js';
import { Settings } from '../../src/policy/settings.js';
import { NOW } from '../support/clock.js';
import { unixTest } from '../support/platform.js';
import { bundle, PROJECT, run } from '../support/processes.js';
import { createRepo } from '../support/repo.js';
import { expectPage, PAGES, readPage } from './pages.js';

const PIECES = /^<!-- (?<step>example|then)\b(?<shell>[^]*?)-->$|^```(?<info>.*)\n(?<body>[^]*?)^```$/gm;
const SETUPS = path.join(PROJECT, '__tests__/docs/setups');
const COMMIT_AT =
  'commit_at() { git add --all && GIT_COMMITTER_DATE="$1" git commit --quiet --allow-empty --message Update; }';

function startExample() {
  const repo = createRepo().at(NOW);
  const bin = path.join(repo.home, 'bin');
  fs.mkdirSync(bin);
  fs.writeFileSync(path.join(bin, 'stopline'), `#!/bin/sh\nexec "${process.execPath}" "${bundle('cli')}" "$@"\n`, {
    mode: 0o755,
  });
  Object.assign(repo.env, { PATH: `${bin}${path.delimiter}${repo.env.PATH}`, STOPLINE_NOW: NOW, PROJECT, SETUPS });
  return repo;
}

async function shell(repo, script) {
  const { code, stdout } = await run('bash', ['-c', `exec 2>&1; ${COMMIT_AT}\n${script}`], {
    cwd: repo.dir,
    env: repo.env,
  });
  return { code, output: stdout.replace(/^stopline: now is set by .*\n/gm, '') };
}

async function transcript(repo, body) {
  let text = '';
  for (const [, command] of body.matchAll(/^\$ ((?:.*\\\n)*.*)$/gm))
    text += `$ ${command}\n${(await shell(repo, command)).output}`;
  return text;
}

const pages = PAGES.filter((page) => /^(<!-- example|```(console|yaml policy))/m.test(readPage(page)));

unixTest.each(pages)('the examples in %s are true', async (page) => {
  const text = readPage(page);
  let rebuilt = '';
  let end = 0;
  let repo;
  for (const { 0: piece, index, groups } of text.matchAll(PIECES)) {
    const { step, info = '', body } = groups;
    if (step === 'example') repo = startExample();
    if (step)
      expect(await shell(repo, `set -e\n${groups.shell}`)).toMatchObject({ code: 0, output: expect.any(String) });
    if (info === 'yaml policy')
      await assemblePolicy(parsePolicyFile(body, page, Date.parse(NOW)), new Settings({}), Date.parse(NOW));
    if (info.includes(' file=')) repo.write({ [info.split(' file=')[1]]: body });
    rebuilt +=
      text.slice(end, index) + (info === 'console' ? `\`\`\`console\n${await transcript(repo, body)}\`\`\`` : piece);
    end = index + piece.length;
  }
  expectPage(page, rebuilt + text.slice(end));
});
