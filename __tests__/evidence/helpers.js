import { createFolder } from '../support/repo.js';
import { upstreamFiles, upstreamPolicy } from '../support/upstream.js';

/** A folder with a healthy upstream, but for what is given. A file that is null is left out. */
export function repoWith({ policy, files, ...parts } = {}, repo = createFolder()) {
  const all = Object.entries({ ...upstreamFiles(parts), ...files }).filter(([, content]) => content !== null);
  return repo.write(Object.fromEntries(all)).policy(upstreamPolicy(policy));
}

export function judge(changes, options) {
  return repoWith(changes).check(options);
}

/** Checks just these files, under an upstream with just these settings. */
export function judgeFiles(files, settings) {
  return createFolder()
    .write(files)
    .policy({ upstreams: { ingest: settings } })
    .check();
}

/** All that a report found, sorted: `CLASS kind` for an error, and else `warning kind` or `notice kind`. */
export function found({ findings }) {
  const lines = findings.map((one) => `${one.severity === 'error' ? one.class : one.severity} ${one.kind}`);
  return [...new Set(lines)].sort();
}

/** The line on which some text first comes in a value, as `repo.write` lays it out. */
export function lineOf(value, text) {
  const lines = JSON.stringify(value, null, 2).split('\n');
  return lines.findIndex((line) => line.includes(text)) + 1;
}

export function without(object, key) {
  return Object.fromEntries(Object.entries(object).filter(([name]) => name !== key));
}

/** The keys that lead to each value inside a JSON value. */
export function pathsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => [[key], ...pathsIn(child).map((keys) => [key, ...keys])]);
}

/** A copy with one value replaced, or removed if the replacement is undefined. */
export function replaced(value, keys, replacement) {
  const copy = JSON.parse(JSON.stringify(value));
  keys.slice(0, -1).reduce((parent, key) => parent[key], copy)[keys.at(-1)] = replacement;
  return copy;
}
