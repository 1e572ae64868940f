// Builds dist/: one bundle in dist/chunks/, cut at each import(), and a small entry for each way to start it.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { transformFileSync } from '@swc/core';
import ncc from '@vercel/ncc';
import { licencesOf } from './bundle/licences.js';
import { chooseBuilds, compileOnce, nameByPath, onCompilation, splitShared } from './bundle/webpack.js';

/** The library is not among them. It is the bundle's first chunk, so that require() can load it too. */
const PROGRAMS = ['action', 'cli', 'worker'];
const SQLITE = 'sql-wasm.wasm';
const SWC = { jsc: { target: 'es2023', parser: { syntax: 'typescript' }, transform: { verbatimModuleSyntax: true } } };

function write(file, content, mode = 0o644) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  // Some dependencies ship with CRLF, which git would rewrite, and dist/ would never be up to date.
  fs.writeFileSync(file, typeof content === 'string' ? content.replaceAll('\r\n', '\n') : content, { mode });
}

function compile() {
  fs.rmSync('build/src', { recursive: true, force: true });
  for (const name of fs.readdirSync('src', { recursive: true })) {
    const [source, target] = [path.join('src', name), path.join('build/src', name)];
    if (name.endsWith('.cjs')) fs.cpSync(source, target);
    else if (/(?<!\.d)\.ts$/.test(name)) write(target.replace(/ts$/, 'js'), transformFileSync(source, SWC).code);
  }
  const starts = PROGRAMS.map((name) => `${name}: () => import('./${name}/index.js')`);
  write('build/src/index.js', `export * from './library/index.js';\nexport const start = { ${starts.join(', ')} };\n`);
}

/** One character beyond ASCII makes V8 hold and scan the whole source at two bytes each. */
function toAscii(code) {
  return code.replace(/[\u0080-\uffff]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

function writeChunk(name, source) {
  if (!name.endsWith('.js')) return write(`dist/chunks/${name}`, source);
  const code = toAscii(String(source));
  if (!code.includes(SQLITE)) return write(`dist/chunks/${name}`, code);
  // sql.js looks for its WebAssembly in __dirname, and unsets `module`, which webpack takes to be always set.
  write(`dist/chunks/${SQLITE}`, fs.readFileSync(`node_modules/sql.js/dist/${SQLITE}`));
  write(
    `dist/chunks/${name}`,
    `const __dirname = import.meta.dirname;\n${code.replace('module = undefined;', 'module = {};')}`,
  );
}

async function bundleCode() {
  compile();
  const compiled = onCompilation(chooseBuilds, splitShared, nameByPath, compileOnce);
  const { code, assets } = await ncc(path.resolve('build/src/index.js'), {
    cache: false,
    quiet: true,
    target: 'es2022',
    mainFields: ['module', 'main'],
    // Only libraries have assets. ncc would otherwise copy in the worker's entry, unbundled.
    filterAssetBase: path.resolve('node_modules'),
  });

  write('dist/package.json', '{ "type": "module" }\n');
  write('dist/licenses.txt', licencesOf(compiled()));
  // This webpack leaves `import * as stream` empty, since that module is a function.
  writeChunk('index.js', code.replace("typeof current == 'object' &&", 'Object(current) === current &&'));
  for (const [name, { source }] of Object.entries(assets)) {
    if (name !== 'package.json') writeChunk(name, source);
  }

  for (const name of PROGRAMS) {
    const entry = `import { start } from '../chunks/index.js';\n\nawait start.${name}();\n`;
    if (name === 'cli') write('dist/cli/index.js', `#!/usr/bin/env node\n${entry}`, 0o755);
    else write(`dist/${name}/index.js`, entry);
  }
  // It imports nothing, so it needs no chunk.
  write('dist/action/post.js', fs.readFileSync('build/src/action/post.js', 'utf8'));
  const exported = Object.keys(await import(pathToFileURL('dist/chunks/index.js'))).filter((name) => name !== 'start');
  write('dist/library/index.js', `export { ${exported.join(', ')} } from '../chunks/index.js';\n`);
}

fs.rmSync('dist', { recursive: true, force: true });
await Promise.all([promisify(execFile)(process.execPath, ['scripts/bundle/types.js']), bundleCode()]).catch((error) => {
  // Uncaught, it would come with the line that threw it, which in ncc is megabytes long.
  console.error(error);
  process.exitCode = 1;
});
