// Files against their earlier versions, with default settings.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { byVersion1, FRONTS } from '../fronts.js';
import { ENV, isInstalled, NOW } from '../measure.js';
import { buildRepository, cloneShallow, git } from '../repository.js';
import { number } from './data.js';

const DAY = 86_400;
const DAILY = { apart: DAY, merges: false };
const TOWNS = ['Bergen', 'Cádiz', 'Dover', 'Gdańsk', 'Kiel', 'La Rochelle', 'Oban', 'Piraeus', 'Split', 'Turku'];

/** A whole number below `limit` that looks random. */
const scatter = (index, limit) => (Math.imul(index ^ (index >>> 7), 0x9e3779b1) >>> 4) % limit;
const range = (length, item) => Array.from({ length }, (_, index) => item(index));

/** Some of a record's values change from one version to the next. */
const sailing = (index, version = 0) => ({
  id: index,
  left_at: new Date(Date.parse('2024-01-01') + index * 7000).toISOString().replace('.000', ''),
  port: TOWNS[scatter(index, TOWNS.length)],
  vessel: `MV ${scatter(index + 1, 50_000).toString(36)}`,
  passengers: scatter(index + (index % 10 === version % 10 ? version : 0), 900),
  fare: scatter(index + 2, 20_000) / 100,
  on_time: index % 7 !== 0,
});

const element = (name, content) => `<${name}>${content}</${name}>`;
const WRITERS = {
  csv: (records) => `${Object.keys(records[0])}\n${records.map((one) => `${Object.values(one)}\n`).join('')}`,
  jsonl: (records) => records.map((one) => `${JSON.stringify(one)}\n`).join(''),
  json: (records) => JSON.stringify(records),
  xml: (records) => {
    const fieldsOf = (one) => Object.entries(one).map(([name, value]) => element(name, value));
    return element('sailings', records.map((one) => `${element('sailing', fieldsOf(one).join(''))}\n`).join(''));
  },
};
const written = (format, count, version, first = 0) =>
  WRITERS[format](range(count, (index) => sailing(first + index, version)));

const checkOf = (cwd) => ({ cwd, options: { facets: 'data', 'max-age': '3d' } });

/** @param contentOf Gives version 0 or 1 of the file. */
function besideSummarize(folder, format, contentOf, { work, target }) {
  const cwd = path.join(folder, 'repository');
  const [file, previous] = [`data/sailings.${format}`, `../previous.${format}`];
  function make() {
    const versions = [contentOf(0), contentOf(1)];
    buildRepository(cwd, 2, (version) => ({ [file]: versions[version] }), DAILY);
    fs.writeFileSync(path.join(cwd, previous), versions[0]);
  }
  const query = `SUMMARIZE FROM '${file}'; SUMMARIZE FROM '${previous}'`;
  return {
    work: `${work}, against its previous version`,
    runs: 3,
    make,
    check: checkOf(cwd),
    peers: [{ name: "DuckDB's `SUMMARIZE` of both", cwd, command: ['duckdb', '-c', query], target }],
  };
}

/** @param onlyGrows Whether the new version keeps every old record as it was. */
function textVersions(format, size, target, onlyGrows = false) {
  return (folder, scale) => {
    const count = size * scale;
    const contentOf = (version) =>
      Buffer.concat(
        range(count / 1000 - 1 + version, (part) => {
          const text = written(format, 1000, onlyGrows ? 0 : version, part * 1000);
          return Buffer.from(format === 'csv' && part > 0 ? text.slice(text.indexOf('\n') + 1) : text);
        }),
      );
    const work = `${format.toUpperCase()} of ${number(count)} records that ${onlyGrows ? 'grew at its end' : 'changed throughout'}`;
    return besideSummarize(folder, format, contentOf, { work, target });
  };
}

export const csvVersions = textVersions('csv', 1_000_000, 0.75);
export const jsonlVersions = textVersions('jsonl', 500_000, 1.25);
export const csvGrown = textVersions('csv', 1_000_000, 0.75, true);
export const jsonlGrown = textVersions('jsonl', 500_000, 1.25, true);

export function parquetVersions(folder, scale) {
  const count = 10_000_000 * scale;
  const work = `Parquet of ${number(count)} rows`;
  if (!isInstalled('duckdb')) return { work, lack: 'DuckDB, which writes the file, is not installed' };
  const columns = `range AS id, TIMESTAMP '2024-01-01' + to_seconds(range * 7) AS left_at, 'Port ' || hash(range) % 10 AS port,
    'MV ' || hash(range) % 50000 AS vessel, hash(range) % 900 AS passengers, hash(range) % 20000 / 100 AS fare, range % 7 > 0 AS on_time`;
  const contentOf = (version) => {
    const query = `COPY (SELECT ${columns} FROM range(${count - 1000 + version * 1000})) TO 'new.parquet'`;
    execFileSync('duckdb', ['-c', query], { cwd: folder, env: ENV });
    return fs.readFileSync(path.join(folder, 'new.parquet'));
  };
  return besideSummarize(folder, 'parquet', contentOf, { work, target: 0.25 });
}

export function smallFiles(folder, scale) {
  const cwd = path.join(folder, 'repository');
  const count = 100_000 * scale;
  const filesOf = (version) =>
    Object.fromEntries(
      range(count, (index) => [
        `data/${index % 100}/sailing-${index}.json`,
        JSON.stringify({ ...sailing(index), passengers: scatter(index, 900) + version }),
      ]),
    );
  return {
    work: `${number(count)} small files, all changed`,
    runs: 3,
    make: () => buildRepository(cwd, 2, filesOf, DAILY),
    check: checkOf(cwd),
    peers: [{ ...byVersion1(checkOf(cwd), folder), target: 0.5, isByCpu: true }],
  };
}

export function oneLine(folder, scale) {
  const count = 770_000 * scale;
  const cwdOf = (format) => path.join(folder, format);
  function make() {
    const parts = range(count / 1000, (part) => written('jsonl', 1000, 0, part * 1000));
    const asList = (text, part) => `${part === 0 ? '[' : ','}${text.trimEnd().replaceAll('\n', ',')}`;
    for (const [format, pieces] of Object.entries({ jsonl: parts, json: [...parts.map(asList), ']'] })) {
      const content = Buffer.concat(pieces.map((text) => Buffer.from(text)));
      buildRepository(cwdOf(format), 1, () => ({ [`data/sailings.${format}`]: content }), DAILY);
    }
  }
  return {
    work: `A JSON array of ${100 * scale} MB on one line`,
    runs: 3,
    make,
    check: checkOf(cwdOf('json')),
    peers: [{ name: 'the same data as JSONL', ...FRONTS.cli(checkOf(cwdOf('jsonl'))), target: 2 }],
  };
}

export function daily(folder, scale) {
  const [origin, cwd] = ['origin', 'clone'].map((name) => path.join(folder, name));
  const count = 200 * scale;
  const filesOf = (day) =>
    Object.fromEntries(
      range(count, (index) => [`data/port-${index}.csv`, written('csv', 20, day, (index + day) * 20)]),
    );
  function make() {
    buildRepository(origin, 3 * 365, filesOf, DAILY);
    cloneShallow(origin, cwd);
  }
  return {
    work: `${number(count)} daily files with three years of history, from a depth-1 clone`,
    make,
    check: checkOf(cwd),
    peers: [{ ...byVersion1(checkOf(cwd), folder), target: 1.5 }],
  };
}

export function replay(cwd, scale) {
  const filesOf = (day) =>
    Object.fromEntries(
      Object.keys(WRITERS).map((format) => [`data/sailings.${format}`, written(format, 500 * scale, day, day * 100)]),
    );
  const since = new Date(Date.parse(NOW) - 365 * DAY * 1000).toISOString();
  const { options } = checkOf(cwd);
  const blobs = () => git(cwd, 'log', '--raw', '--no-abbrev', '--format=').replace(/^\S+ \S+ \S+ (\S+).*/gm, '$1');
  return {
    work: `\`replay\` of a year of daily CSV, JSON, JSONL and XML files of ${number(500 * scale)} records`,
    runs: 3,
    make: () => buildRepository(cwd, 365, filesOf, DAILY),
    check: { cwd, verb: 'replay', options: { ...options, since } },
    peers: [
      {
        name: '`git cat-file --batch` of those versions',
        cwd,
        command: ['git', 'cat-file', '--batch'],
        input: blobs,
        output: 'ignore',
        target: 4,
      },
    ],
    agree: (report) => assert.deepEqual(JSON.parse(report).incidents, []),
  };
}
