// The ways to run a check, each as a command for `time`.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { NOW } from './measure.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const VERSION_1_COMMIT = '1303696';

const entry = (front, root = ROOT) => path.join(root, 'dist', front, 'index.js');

/** A check is `{cwd, options, code}`. Only the CLI takes another `verb`. */
export const FRONTS = {
  cli({ verb = 'check', options = {}, ...check }, root) {
    const flags = Object.entries({ ...options, now: NOW }).flatMap(([name, value]) => [`--${name}`, value]);
    return { ...check, command: [process.execPath, entry('cli', root), verb, '--format', 'json', ...flags] };
  },
  action({ options = {}, ...check }) {
    const inputs = Object.entries({ ...options, now: NOW }).map(([name, value]) => [
      `INPUT_${name.toUpperCase()}`,
      value,
    ]);
    const temporary = path.join(os.tmpdir(), `stopline-bench-runner-${process.pid}`);
    const [output, summary] = ['output', 'summary'].map((name) => path.join(temporary, name));
    return {
      ...check,
      command: [process.execPath, entry('action')],
      env: {
        ...Object.fromEntries(inputs),
        GITHUB_API_URL: 'http://127.0.0.1:9',
        GITHUB_OUTPUT: output,
        GITHUB_STEP_SUMMARY: summary,
        RUNNER_TEMP: temporary,
      },
      before() {
        fs.mkdirSync(temporary, { recursive: true });
        for (const file of [output, summary]) fs.writeFileSync(file, '');
      },
      after: () => fs.rmSync(temporary, { recursive: true }),
    };
  },
  library({ options = {}, ...check }) {
    const named = Object.entries({ ...options, now: NOW }).map(([name, value]) => [
      name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
      value,
    ]);
    const program = `import { check } from '${pathToFileURL(entry('library'))}';
      const { verdict } = await check(${JSON.stringify(Object.fromEntries(named))});
      process.exitCode = Number(verdict === 'stop');`;
    return { ...check, command: [process.execPath, '--input-type=module', '-e', program] };
  },
};

/** The same check by version 1.0, which is unpacked into `folder` from this repository's history. */
export function byVersion1(check, folder) {
  const root = path.join(folder, 'version-1');
  fs.mkdirSync(root, { recursive: true });
  try {
    const input = execFileSync('git', ['archive', VERSION_1_COMMIT, 'dist'], {
      cwd: ROOT,
      stdio: 'pipe',
      maxBuffer: 2 ** 28,
    });
    execFileSync('tar', ['-x'], { cwd: root, input });
  } catch {
    return { name: 'version 1.0', lack: `this clone lacks commit ${VERSION_1_COMMIT}` };
  }
  return { name: 'version 1.0', ...FRONTS.cli(check, root) };
}
