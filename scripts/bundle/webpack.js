// What ncc has no option for. It would number its modules and chunks, and copy shared modules into each chunk.
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** Smaller libraries that load together share a chunk, since each file adds to start-up. */
const SMALLEST_LIBRARY_CHUNK = 20_000;

/** What the usual check loads, in order. Shared source goes with the first of these that needs it. */
const STAGES = {
  cli: ['cli'],
  check: ['commands-check-job', 'commands-execute'],
  facets: ['guards-freshness', 'guards-content'],
  readers: ['formats-table', 'formats-json', 'formats-jsonl', 'formats-text'],
  report: ['reporters-text', 'reporters-json'],
};

/**
 * Calls each step with webpack's compilation, at the one point where ncc hands that to another file.
 * @returns A function that gives the compilation once ncc has run.
 */
export function onCompilation(...steps) {
  const loader = createRequire(import.meta.url)('@vercel/ncc/dist/ncc/loaders/relocate-loader.js');
  const { initAssetCache } = loader;
  let seen;
  loader.initAssetCache = (compilation) => {
    seen = compilation;
    for (const step of steps) step(compilation);
    initAssetCache(compilation);
  };
  return () => {
    if (!seen) throw new Error('This version of ncc does not call initAssetCache. See scripts/bundle/webpack.js.');
    return seen;
  };
}

const BUILDS = {
  // cron-parser would bring a second copy, in CommonJS.
  luxon: fileURLToPath(import.meta.resolve('luxon')),
  './oidc-utils.js': fileURLToPath(new URL('no-oidc.js', import.meta.url)),
};

export function chooseBuilds({ params }) {
  params.normalModuleFactory.hooks.beforeResolve.tap('builds', (wanted) => {
    if (Object.hasOwn(BUILDS, wanted.request)) wanted.request = BUILDS[wanted.request];
  });
}

/** Moves each library to a chunk of its own, and source that several chunks need to one for its stage or folder. */
export function splitShared(compilation) {
  compilation.hooks.afterChunks.tap('shared', () => {
    const { chunkGraph } = compilation;
    const chunksOf = (module) => chunkGraph.getModuleChunks(module);
    const lazy = bundledModules(compilation).filter(
      (module) => module.resource && !chunksOf(module).some((chunk) => chunk.hasRuntime()),
    );
    const isSource = (module) => /^(src|\.\/scripts)\//.test(pathOf(module));

    // The parts of a library that load at different times stay apart.
    const numbers = new Map([...compilation.chunks].map((chunk, index) => [chunk, index]));
    const users = (module) =>
      chunksOf(module)
        .map((chunk) => numbers.get(chunk))
        .sort();
    const parts = groupBy(
      lazy.filter((module) => !isSource(module)),
      (module) => `${packageOf(module)} ${users(module)}`,
    );
    const isLarge = (modules) => modules.reduce((sum, module) => sum + module.size(), 0) >= SMALLEST_LIBRARY_CHUNK;
    const libraries = [...parts.values()];
    const small = groupBy(libraries.filter((modules) => !isLarge(modules)).flat(), (module) => String(users(module)));
    const shared = lazy.filter((module) => isSource(module) && chunksOf(module).length > 1);
    const stageOf = (module) =>
      Object.keys(STAGES).find((stage) =>
        chunksOf(module).some((chunk) => STAGES[stage].includes(importedName(chunk))),
      );

    for (const [name, modules] of [
      ...distinctNames(libraries.filter(isLarge), ([module]) => `library-${packageOf(module)}`),
      ...distinctNames([...small.values()], ([module]) => `small-${packageOf(module)}`),
      ...groupBy(shared, (module) => `shared-${stageOf(module) ?? folderOf(module)}`),
    ]) {
      const target = compilation.addChunk(name);
      for (const chunk of new Set(modules.flatMap(chunksOf))) chunk.split(target);
      for (const module of modules) {
        for (const chunk of [...chunksOf(module)]) chunkGraph.disconnectChunkAndModule(chunk, module);
        chunkGraph.connectChunkAndModule(target, module);
      }
    }
  });
}

/** V8 compiles a `(function` at once. An arrow function it scans first, and reads again when it is called. */
export function compileOnce({ outputOptions }) {
  outputOptions.environment.arrowFunction = false;
}

export function nameByPath(compilation) {
  compilation.outputOptions.chunkFilename = '[id].js';

  compilation.hooks.beforeModuleIds.tap('names', () => {
    for (const [name, module] of distinctNames(bundledModules(compilation), pathOf)) {
      compilation.chunkGraph.setModuleId(module, name);
    }
  });

  compilation.hooks.beforeChunkIds.tap('names', (chunks) => {
    const nameOf = (chunk) => (chunk.hasRuntime() ? 'index' : (chunk.name ?? importedName(chunk)));
    for (const [name, chunk] of distinctNames([...chunks], nameOf)) Object.assign(chunk, { id: name, ids: [name] });
  });
}

/** After the module that import() asks for. */
function importedName(chunk) {
  const [group] = chunk.groupsIterable;
  const [{ module, request }] = group.origins;
  const file = request.startsWith('.') ? path.posix.join(pathOf(module), '..', request) : request;
  return file.replace(/^src\/|(\/index)?\.js$/g, '').replace(/\W+/g, '-');
}

function bundledModules({ modules, chunkGraph }) {
  return [...modules]
    .filter((module) => chunkGraph.getNumberOfModuleChunks(module) > 0)
    .sort((a, b) => (a.identifier() < b.identifier() ? -1 : 1));
}

/** As in "src/git/git.js", "yaml/dist/index.js" or "node:fs". */
function pathOf(module) {
  return module.libIdent({ context: process.cwd() }).replace(/^.*?node_modules\/|^\.\/build\//, '');
}

/** Each compiled schema counts as a folder, since it is as large as one. */
function folderOf(module) {
  const [, folder, file] = pathOf(module).split('/');
  return folder === 'schemas' ? `schema-${file.split('.')[0]}` : folder;
}

function packageOf(module) {
  const [, name] = /^@?((?<=@)[^/]+\/[^/]+|[^/]+)/.exec(pathOf(module));
  return name.replace(/\W+/g, '-');
}

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

function distinctNames(items, nameOf) {
  return [...groupBy(items, nameOf)].flatMap(([name, namesakes]) =>
    namesakes.map((item, index) => [index === 0 ? name : `${name}-${index + 1}`, item]),
  );
}
