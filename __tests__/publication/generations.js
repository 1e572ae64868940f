import fs from 'node:fs';
import path from 'node:path';
import { hoursAgo } from '../support/clock.js';
import { jsonl, sha256 } from '../support/data.js';
import { createRepo } from '../support/repo.js';
import { fromSource } from '../support/source.js';

/** A repository whose policy has the publication `corpus`, under `public/`. */
export function corpusRepo(rules = {}, policy = {}) {
  return createRepo()
    .policy({ publications: { corpus: { root: 'public', ...rules } }, ...policy })
    .write({ '.gitignore': 'staging\n' });
}

export function chunks(count = 10) {
  return Array.from({ length: count }, (_, index) => ({ id: `c${index}`, document_id: 'd1', digest: `hash${index}` }));
}

/**
 * Stages a sound generation, and gives its folder. A higher number in `id` makes a later one.
 * @param files Records or text by name. Only chunks are output.
 * @param edit Changes generation.json before it is written.
 */
export function stage(repo, id, { files, edit } = {}) {
  const given = { 'chunks.jsonl': chunks(), 'documents.jsonl': [{ id: 'd1' }], ...files };
  const contents = Object.entries(given).map(([name, content]) => [
    name,
    Array.isArray(content) ? jsonl(content) : content,
  ]);
  const emitted = given['chunks.jsonl'].length;
  const manifest = {
    generation_version: 1,
    generation_id: id,
    run_id: `run-${id}`,
    created_at: hoursAgo(2000 - Number(id.slice(1))),
    counts: { input: 6, filtered: 1, successful: 3, failed: 0, deduplicated: 2, emitted },
    identity: { source_digest: `s-${id}`, normalized_digest: `n-${id}`, config_fingerprint: 'c1', schema_version: 1 },
    metrics: { recall: 0.9 },
    files: contents.map(([name, text]) => ({
      path: name,
      sha256: sha256(text),
      role: name.startsWith('chunks') ? undefined : 'support',
    })),
  };
  edit?.(manifest);
  const folder = `staging/${id}`;
  fs.rmSync(repo.path(folder), { recursive: true, force: true });
  for (const [name, content] of [...contents, ['generation.json', manifest]])
    repo.write({ [`${folder}/${name}`]: content });
  return folder;
}

export function publish(repo, id, staging, options) {
  return repo.publish('corpus', { from: stage(repo, id, staging), ...options });
}

/** A repository in which g1 is current. */
export async function publishedRepo(rules, staging, policy) {
  const repo = corpusRepo(rules, policy);
  expect((await publish(repo, 'g1', staging)).findings).toEqual([]);
  return repo;
}

/** Staging that changes generation.json, or one section of it. */
export function setting(fields, section) {
  return { edit: (manifest) => Object.assign(section ? manifest[section] : manifest, fields) };
}

export async function rollback(repo, to, options) {
  const library = await fromSource('library/index.js');
  return library.rollback('corpus', repo.libraryOptions({ to, reason: 'The chunker broke', ...options }));
}

export function generationIds(repo) {
  return fs.readdirSync(repo.path('public/generations')).sort();
}

export function currentId(repo) {
  return repo.readJson('public/current.json').generation_id;
}

/** Every name under a folder, hidden ones too, with each file's hash and time. */
export function snapshot(folder) {
  return fs
    .readdirSync(folder, { recursive: true })
    .sort()
    .map((name) => {
      const stats = fs.lstatSync(path.join(folder, name));
      return stats.isFile() ? [name, sha256(fs.readFileSync(path.join(folder, name))), stats.mtimeMs] : [name];
    });
}

/** Publishes a staged folder that must be turned down with nothing changed, and gives the report. */
export async function rejected(repo, from) {
  const state = () => [snapshot(repo.path('public')), snapshot(repo.path('staging'))];
  const before = state();
  const report = await repo.publish('corpus', { from });
  expect(report).toMatchObject({ verdict: 'stop', publications: [{ state: 'rejected' }] });
  expect(state()).toEqual(before);
  return report;
}
