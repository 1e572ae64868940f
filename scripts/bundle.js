// Builds dist/. With arguments (action, cli, library, types), builds only those parts.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import ncc from '@vercel/ncc';

const FRONTS = ['action', 'cli', 'library'];
const parts = process.argv.length > 2 ? process.argv.slice(2) : [...FRONTS, 'types'];

function compile() {
  fs.rmSync('build', { recursive: true, force: true });
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--noCheck'], { stdio: 'inherit' });
  for (const file of fs.readdirSync('src', { recursive: true }).filter((name) => name.endsWith('.cjs'))) {
    fs.copyFileSync(path.join('src', file), path.join('build', file));
  }
}

async function bundle(front) {
  const { code, assets } = await ncc(path.resolve('build', front, 'index.js'), {
    cache: false,
    quiet: true,
    target: 'es2022',
    license: 'licenses.txt',
    mainFields: ['module', 'main'],
  });
  const folder = path.join('dist', front);
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder, { recursive: true });
  // Some dependencies ship with CRLF, which git would rewrite, and dist/ would never be up to date.
  const write = (name, text, mode) =>
    fs.writeFileSync(path.join(folder, name), text.replaceAll('\r\n', '\n'), { mode });
  write('index.js', code, front === 'cli' ? 0o755 : 0o644);
  for (const [name, { source }] of Object.entries(assets)) write(name, source.toString());
}

async function bundleTypes() {
  const { generateDtsBundle } = await import('dts-bundle-generator');
  const entry = { filePath: 'src/library/index.ts', output: { noBanner: true, exportReferencedTypes: false } };
  fs.writeFileSync('dist/library/index.d.ts', generateDtsBundle([entry], { preferredConfigPath: 'tsconfig.json' })[0]);
}

compile();
for (const front of FRONTS.filter((name) => parts.includes(name))) await bundle(front);
if (parts.includes('types')) await bundleTypes();
