// The product from its source, in this process. That is quicker than a bundle, and mutation tests can reach it.
import path from 'node:path';
import { pathToFileURL } from 'node:url';

const { COMPILED_SOURCE } = process.env;

/** A sandbox has a `process` and a `Date` of its own. These are the ones that the source sees. */
const realm = COMPILED_SOURCE ? globalThis.outside : globalThis;
export const SourceDate = realm.Date;

/** A module of src/ that all test files share, for what loads much of the product. A plain `import` gives another copy. */
export function fromSource(file) {
  return asSource(COMPILED_SOURCE ? pathToFileURL(path.join(COMPILED_SOURCE, file)).href : `../../src/${file}`);
}

/** Imports a library as the modules from `fromSource` do. */
export function asSource(specifier) {
  return COMPILED_SOURCE ? realm.import(specifier) : import(specifier);
}

/** Calls `main` as if this process had been started for it, with this environment. Only one may run at a time. */
export async function asProcess(env, main) {
  const own = realm.process;
  const written = { stdout: '', stderr: '' };
  const standIns = [
    ['env', env],
    ...Object.keys(written).map((name) => [name, { write: (text) => (written[name] += text) }]),
  ];
  const originals = standIns.map(([name]) => [name, Object.getOwnPropertyDescriptor(own, name)]);
  try {
    for (const [name, value] of standIns) Object.defineProperty(own, name, { value, configurable: true });
    await main();
    return { code: own.exitCode ?? 0, ...written, output: written.stdout + written.stderr };
  } finally {
    own.exitCode = undefined;
    Object.defineProperties(own, Object.fromEntries(originals));
  }
}
