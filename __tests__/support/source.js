// The product from its source, in this process. That is quicker than a bundle, and mutation tests can reach it.
const { COMPILED_SOURCE } = process.env;

/** A sandbox has a `process` and a `Date` of its own. These are the ones that the source sees. */
const realm = COMPILED_SOURCE ? globalThis.outside : globalThis;
export const { Date: SourceDate, process: sourceProcess } = realm;

/** A module of src/, which is loaded only if a test comes to need it. It is the shared copy in mutation tests too. */
export async function fromSource(file) {
  return COMPILED_SOURCE ? realm.compiled(file) : import(`../../src/${file}`);
}

/** Imports a library as the source does. */
export function asSource(specifier) {
  return COMPILED_SOURCE ? realm.import(specifier) : import(specifier);
}

/** Calls `main` as if this process had been started for it, with this environment. Only one may run at a time. */
export async function asProcess(env, main) {
  const written = { stdout: '', stderr: '' };
  const standIns = [
    ['env', env],
    ...Object.keys(written).map((name) => [name, { write: (text) => (written[name] += text) }]),
  ];
  const originals = standIns.map(([name]) => [name, Object.getOwnPropertyDescriptor(sourceProcess, name)]);
  try {
    for (const [name, value] of standIns) Object.defineProperty(sourceProcess, name, { value, configurable: true });
    await main();
    return { code: sourceProcess.exitCode ?? 0, ...written, output: written.stdout + written.stderr };
  } finally {
    sourceProcess.exitCode = undefined;
    Object.defineProperties(sourceProcess, Object.fromEntries(originals));
  }
}
