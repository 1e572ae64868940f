// Builds dist/. With arguments (action, cli, library, worker, types), builds only those parts.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import ncc from '@vercel/ncc';

const FRONTS = ['action', 'cli', 'library', 'worker'];
const parts = process.argv.length > 2 ? process.argv.slice(2) : [...FRONTS, 'types'];

/** Node reads through all of a bundle before it runs any. So the CLI, where start-up shows, keeps these beside it. */
const DEFERRED = fs.readdirSync('src/deferred').filter((name) => name.endsWith('.cjs') && name !== 'index.cjs');

function compile() {
  fs.rmSync('build', { recursive: true, force: true });
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--noCheck'], { stdio: 'inherit' });
  for (const file of fs.readdirSync('src', { recursive: true }).filter((name) => name.endsWith('.cjs'))) {
    fs.cpSync(path.join('src', file), path.join('build', file));
  }
}

async function pack(entry, externals = []) {
  const { code, assets } = await ncc(path.resolve('build', entry), {
    cache: false,
    quiet: true,
    target: 'es2022',
    license: 'licenses.txt',
    mainFields: ['module', 'main'],
    // Nothing is an asset. ncc would otherwise copy in the worker's entry, unbundled.
    filterAssetBase: path.resolve('no-assets'),
    externals: externals.map((name) => `./${name}`),
  });
  // One character beyond ASCII makes V8 hold and scan the whole source at two bytes each.
  const ascii = code.replace(/[\u0080-\uffff]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return { code: ascii, licences: assets['licenses.txt']?.source.toString() ?? '' };
}

async function bundle(front) {
  const beside = front === 'cli' ? DEFERRED : [];
  const files = { 'index.js': await pack(`${front}/index.js`, beside) };
  for (const name of beside) files[name] = await pack(`deferred/${name}`);

  const folder = path.join('dist', front);
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder, { recursive: true });
  // Some dependencies ship with CRLF, which git would rewrite, and dist/ would never be up to date.
  const write = (name, text) =>
    fs.writeFileSync(path.join(folder, name), text.replaceAll('\r\n', '\n'), {
      mode: text.startsWith('#!') ? 0o755 : 0o644,
    });
  for (const [name, { code }] of Object.entries(files)) write(name, code);
  write(
    'licenses.txt',
    Object.values(files)
      .map(({ licences }) => licences)
      .join('\n'),
  );
  write('package.json', '{ "type": "module" }\n');
}

async function bundleTypes() {
  const { generateDtsBundle } = await import('dts-bundle-generator');
  const entry = { filePath: 'src/library/index.ts', output: { noBanner: true, exportReferencedTypes: false } };
  fs.writeFileSync('dist/library/index.d.ts', generateDtsBundle([entry], { preferredConfigPath: 'tsconfig.json' })[0]);
}

compile();
for (const front of FRONTS.filter((name) => parts.includes(name))) await bundle(front);
if (parts.includes('types')) await bundleTypes();
