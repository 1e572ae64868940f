// ncc's own list of licences leaves out whatever import() loads.
import fs from 'node:fs';
import path from 'node:path';

/** The name, licence and notices of every package that has code in the bundle. */
export function licencesOf({ chunks, chunkGraph }) {
  const folders = [...chunks]
    .flatMap((chunk) => chunkGraph.getChunkModules(chunk))
    .flatMap((module) => module.modules ?? [module])
    .flatMap(({ resource = '' }) => resource.match(/^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/) ?? []);
  const entries = [...new Set(folders)].map(describe);
  return [...new Set(entries)].sort().join(`\n${'-'.repeat(80)}\n\n`);
}

function describe(folder) {
  const read = (file) => fs.readFileSync(path.join(folder, file), 'utf8').trim();
  const { name, license, author } = JSON.parse(read('package.json'));
  const files = fs.readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (files.length === 0 && !license) throw new Error(`${name} states no licence.`);
  const texts = files.length > 0 ? files.sort().map(read) : [`By ${author?.name ?? author ?? 'its authors'}.`];
  return `${[name, license].filter(Boolean).join('\n')}\n\n${texts.join('\n\n')}\n`;
}
