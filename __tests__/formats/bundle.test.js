import fs from 'node:fs';
import path from 'node:path';
import { runAction } from '../support/action.js';
import { PROJECT } from '../support/processes.js';
import { createRepo } from '../support/repo.js';
import { sample } from './support.js';

/** Each file, and how many records it has. */
const FILES = {
  'snappy.parquet': [sample('pyarrow-snappy.parquet'), 3],
  'zstd.parquet': [sample('pyarrow-zstd.parquet'), 3],
  'a.sqlite': [sample('wal.sqlite'), 2],
  'a.xml': [
    Buffer.from(
      '<?xml version="1.0" encoding="Shift_JIS"?><a><r id="\x82\xa0"/><r id="\x82\xa2&nbsp;"/></a>',
      'latin1',
    ),
    2,
  ],
  'a.yml': ['- id: 1\n', 1],
  'a.zip': [sample('zip64.zip'), 2],
  'a.txt': ['# Note\na\n', 1],
};

test("a copy of the Action's bundle reads every format, away from node_modules, and writes nothing beside the data", async () => {
  const files = Object.entries(FILES);
  const facets = files.map(([file, [, count]]) => {
    const id = /parquet|sqlite|xml|yml/.test(file) ? 'id' : undefined;
    return [file, { paths: file, records: { id, 'min-count': count + 1 } }];
  });
  const repo = createRepo()
    .policy({ facets: { ...Object.fromEntries(facets), images: { paths: '*.gif' } } })
    .commit(1, {
      ...Object.fromEntries(files.map(([file, [content]]) => [file, content])),
      'good.gif': 'GIF89a..',
      'bad.gif': 'No',
    });
  const copy = path.join(repo.home, 'dist');
  fs.cpSync(path.join(PROJECT, 'dist'), copy, { recursive: true });
  fs.copyFileSync(path.join(PROJECT, 'package.json'), path.join(repo.home, 'package.json'));
  const before = fs.readdirSync(repo.dir);

  const { outputs } = await runAction(repo, {}, { script: path.join(copy, 'action/index.js') });
  const { findings } = JSON.parse(fs.readFileSync(outputs.report, 'utf8'));
  expect(Object.fromEntries(findings.map(({ file, message }) => [file, message]))).toEqual({
    ...Object.fromEntries(files.map(([file, [, count]]) => [file, expect.stringContaining(`has ${count} record`)])),
    'bad.gif': expect.stringContaining('does not hold'),
  });
  expect(findings).toHaveLength(files.length + 1);
  expect(fs.readdirSync(repo.dir)).toEqual(before);
});
