// Each test file has a sandbox of its own, in which loading the whole product takes longer than
// most of its tests. So src/ is compiled once, and each process loads that once, outside the sandboxes.
import fs from 'node:fs';
import path from 'node:path';
import { transformFile } from '@swc/core';

export async function compileSource({ rootDir, collectCoverage, watch, watchAll }, { transform }) {
  // Jest can count and renew only the modules that it has loaded itself.
  if (collectCoverage || watch || watchAll) return;
  // Mutation tests run jest many times in one process.
  if (process.env.COMPILED_SOURCE) return;
  const [[, , options]] = transform;
  const source = path.join(rootDir, 'src');
  // Below the project, so that the compiled modules find node_modules.
  fs.mkdirSync(path.join(rootDir, 'build'), { recursive: true });
  const folder = fs.mkdtempSync(path.join(rootDir, 'build', 'src-'));
  process.once('exit', () => fs.rmSync(folder, { recursive: true }));

  const compile = async (name) => {
    const [from, to] = [path.join(source, name), path.join(folder, name.replace(/\.ts$/, '.js'))];
    fs.mkdirSync(path.dirname(to), { recursive: true });
    if (name.endsWith('.cjs')) fs.copyFileSync(from, to);
    else fs.writeFileSync(to, (await transformFile(from, { ...options, sourceMaps: 'inline' })).code);
  };
  const names = fs.readdirSync(source, { recursive: true }).filter((name) => /(?<!\.d)\.(ts|cjs)$/.test(name));
  await Promise.all(names.map(compile));
  process.env.COMPILED_SOURCE = folder;
}
