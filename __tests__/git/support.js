import fs from 'node:fs';
import path from 'node:path';
import { Repository } from '../../src/git/repository.js';

const opened = [];

afterEach(() => Promise.all(opened.splice(0).map((repository) => repository.close())));

/** Opens a test repository. Its temporary folders are made in `scratchOf(repo)`. */
export async function open(repo, { env, ...options } = {}) {
  const variables = { ...repo.env, RUNNER_TEMP: scratchOf(repo), ...env };
  const repository = await Repository.open(repo.dir, { fetch: true, env: variables, ...options });
  opened.push(repository);
  return repository;
}

export function scratchOf(repo) {
  const folder = path.join(repo.home, 'scratch');
  fs.mkdirSync(folder, { recursive: true });
  return folder;
}

export function looseObject(repo, id) {
  return repo.path(`.git/objects/${id.slice(0, 2)}/${id.slice(2)}`);
}

/** Variables that put a git on the PATH which first runs the shell code `action` when its arguments hold `word`. */
export function gitThat(repo, word, action) {
  const bin = fs.mkdtempSync(path.join(repo.home, 'bin '));
  const script = `#!/bin/sh\nPATH='${repo.env.PATH}'\ncase "$*" in *"${word}"*) ${action};; esac\nexec git "$@"\n`;
  fs.writeFileSync(path.join(bin, 'git'), script, { mode: 0o755 });
  return { PATH: `${bin}${path.delimiter}${repo.env.PATH}` };
}
