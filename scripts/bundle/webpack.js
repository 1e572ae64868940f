// ncc numbers its modules and chunks, and has no option to name them. Names keep dist/ readable and its diffs small.
import { createRequire } from 'node:module';

/**
 * Calls `configure` with webpack's compilation, at the one point where ncc hands that to another file.
 * @returns A function that gives the compilation once ncc has run.
 */
export function onCompilation(configure) {
  const loader = createRequire(import.meta.url)('@vercel/ncc/dist/ncc/loaders/relocate-loader.js');
  const { initAssetCache } = loader;
  let seen;
  loader.initAssetCache = (compilation) => {
    configure((seen = compilation));
    initAssetCache(compilation);
  };
  return () => {
    if (!seen) throw new Error('This version of ncc does not call initAssetCache. See scripts/bundle/webpack.js.');
    return seen;
  };
}

export function nameByPath(compilation) {
  compilation.outputOptions.chunkFilename = '[id].js';

  compilation.hooks.beforeModuleIds.tap('names', (modules) => {
    const bundled = [...modules]
      .filter((module) => compilation.chunkGraph.getNumberOfModuleChunks(module) > 0)
      .sort((a, b) => (a.identifier() < b.identifier() ? -1 : 1));
    for (const [module, name] of distinctNames(bundled, pathOf)) compilation.chunkGraph.setModuleId(module, name);
  });

  compilation.hooks.beforeChunkIds.tap('names', (chunks) => {
    const nameOf = (chunk) => (chunk.hasRuntime() ? 'index' : chunkName(chunk, compilation));
    for (const [chunk, name] of distinctNames([...chunks], nameOf)) Object.assign(chunk, { id: name, ids: [name] });
  });
}

/** As in "src/git/git.js", "yaml/dist/index.js" or "node:fs". */
function pathOf(module) {
  return module.libIdent({ context: process.cwd() }).replace(/^.*?node_modules\/|^\.\/build\//, '');
}

/** After the module that import() asks for. What several chunks share is named after its largest module. */
function chunkName(chunk, { chunkGraph, moduleGraph }) {
  const modules = chunkGraph.getChunkModules(chunk).sort((a, b) => b.size() - a.size());
  const imported = modules.find((module) =>
    [...moduleGraph.getIncomingConnections(module)].some(({ dependency }) => dependency?.type === 'import()'),
  );
  const file = pathOf(imported ?? modules[0]);
  const name = file.startsWith('src/')
    ? file.replace(/^src\/|(\/index|\.generated)?\.c?js$/g, '')
    : file.match(/^(@[^/]+\/)?[^/]+/)[0];
  return name.replace('@', '').replace(/[^\w-]+/g, '-');
}

function distinctNames(items, nameOf) {
  const counts = new Map();
  return items.map((item) => {
    const name = nameOf(item);
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return [item, counts.get(name) === 1 ? name : `${name}-${counts.get(name)}`];
  });
}
