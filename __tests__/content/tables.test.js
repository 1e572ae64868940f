import { gzipSync } from 'node:zlib';
import { read } from '../../src/formats/table.js';
import { readAll } from '../formats/support.js';
import { createRepo } from '../support/repo.js';
import { brief, checkContent, integrityMismatch, schemaMismatch as bad, testFiles } from './support.js';

async function cellsOf(text) {
  const { batches, records, problems } = await readAll(read, 'a.csv', text);
  return [batches[0].list.fields.table.columns, ...records]
    .map((row) => row.join('|'))
    .concat(problems.map(({ line }) => line));
}

const TABLE = 'port,code,n\nKiel,KEL,1\nOslo,OSL,2\n';
const CELLS = ['port|code|n', 'Kiel|KEL|1', 'Oslo|OSL|2'];

test.each([
  ['keys and values above it', `Source,Harbour\n\nUpdated,2026-06-10\n\n${TABLE}`],
  ['keys and values right above it', `Ports\nSource,Harbour\nUpdated,2026-06-10\n${TABLE}`],
  ["keys and values in a spreadsheet's cells", `Source,Harbour,\n,,\n${TABLE}`],
  ['notes below an empty row', `${TABLE}\nAll figures are provisional, and may change\nRevised\n`],
  ["notes in a spreadsheet's cells", `${TABLE},,\nAll figures are provisional,,\n`],
  ['its source right below it', `${TABLE}Source: Harbour office`],
  ['a footnote right below it', `${TABLE}* provisional\n1) estimated\n`],
  ["psql's count", `${TABLE}(2 rows)\n`],
])('a table with %s is read as it is without', async (_, text) => {
  expect(await cellsOf(text)).toEqual(CELLS);
});

test.each([
  ['a cut row', `${TABLE}Ri`, [4]],
  ['a cut row in a file with gaps', `${TABLE.replaceAll('\n', '\n\n')}Le Hav`, [7]],
  ['an error', `${TABLE}\nError: timed out\n`, ['Error: timed out||', 5]],
  ['prose between records', `${TABLE}\nNo reply\nRiga,RIX,3\n`, ['No reply||', 'Riga|RIX|3', 5]],
  ['a record with one cell filled', `${TABLE}Le Havre,,\n`, ['Le Havre||']],
])('%s is no note', async (_, text, rest) => {
  expect(await cellsOf(text)).toEqual([...CELLS, ...rest]);
});

test.each([
  ['2026-06-09,5\n2026-06-08,4\n', 'field1|field2'],
  ['10.0.0.1,ssh\n10.0.0.2,web\n', 'field1|field2'],
  ['17,Kiel\n18,Oslo\n', 'field1|field2'],
  ['Kiel,5.5\nOslo,4\n', 'field1|field2'],
  ['port,2025\nKiel,4\n', 'port|2025'],
  ['port,25,50,75\nKiel,4,5,6\n', 'port|25|50|75'],
  ['port,2026-06-09\nKiel,4\n', 'port|2026-06-09'],
  ['0,1\n7,8\n', '0|1'],
  ['2024,2025\n7,8\n', '2024|2025'],
  ['Source,Harbour\n\nday,n\n2026-06-09,5\n', 'day|n'],
  ['name,n\nAnn,1\n\nSmith,John,2\nLee,Bo,3\n', 'name|n'],
])('the columns of %j are %s', async (text, columns) => {
  expect((await cellsOf(text))[0]).toBe(columns);
});

describe('how a file is read', () => {
  const latin = Buffer.from('name;n\nMüller;1\nMöller;2\n', 'latin1');
  const over = (name, text, found, rules, message) => [name, 'a.csv', text, found, { rules, message }];
  testFiles([
    over('lost letters make no duplicate', latin, bad('parse/encoding:3'), { id: 'name' }),
    over('encoding keeps them', latin, [], { id: 'name', encoding: 'latin1' }),
    over('a stated encoding must hold', latin, bad('parse/encoding:1'), { encoding: 'utf-8' }),
    over('sound text may hold U+FFFD', 'a\n\ufffd\n', [], { encoding: 'utf-8' }),
    over('an unknown encoding is named', 'a\n1\n', bad('unsupported/format:1'), { encoding: 'ansi' }),
    over('many blank lines keep their numbers', `a,b\n${'\n'.repeat(200_000)}1,2,3\n`, bad('parse/csv:200002')),
    [
      'a bomb of blank lines',
      'a.csv.gz',
      Buffer.concat(Array(300).fill(gzipSync('\n'.repeat(2 ** 20)))),
      bad('unsupported/too-large:1'),
    ],
    over('delimiter', 'a:b\n1,5:2\n', [], { delimiter: ':', id: 'b' }),
    over('a tab by its name', 'a,x\tb\n1,5\t2\n', [], { delimiter: 'tab', id: 'b' }),
    over('header-row', 'x,y,z\nRough figures\n\na;b\n1;2\n', [], { 'header-row': 4, id: 'b' }),
    over('header-row past the end', 'a,b\n1,2\n', bad('parse/csv:1'), { 'header-row': 9 }, 'before row 9'),
    over('header-row: 0', 'a,x\na,y\n', integrityMismatch('integrity/duplicate-id:2'), {
      'header-row': 0,
      id: 'field1',
    }),
    over('date-order', 'day\n06.09.2026\n', [], { 'date-order': 'month-first', timestamp: 'day', 'max-age': '3d' }),
    over(
      'dots with the month first',
      'day\n05.25.2026\n',
      bad('type/timestamp:2'),
      { timestamp: 'day' },
      'month-first',
    ),
  ]);
});

describe('short rows', () => {
  const rows = (count, isShort = (id) => id % 10 === 1) =>
    `id,name,flag\n${Array.from({ length: count }, (_, id) => `${id},n${id}${isShort(id) ? '' : ',1'}\n`).join('')}`;
  const [EVEN, RAGGED] = [rows(100, () => false), rows(100)];
  const PADDED = EVEN.replaceAll(',1\n', ',1,\n');
  const HISTORIES = [
    ['pass if they have long been there', [RAGGED, rows(101)], []],
    ['pass after a download that was cut', [RAGGED, EVEN.slice(0, -4), rows(101)], []],
    ['stop if they are new', [EVEN, RAGGED], ['parse/csv']],
    ['stop on their second day too', [EVEN, RAGGED, rows(101)], ['parse/csv']],
    ['stop if there are far more', [RAGGED, rows(100, (id) => id > 0)], ['parse/csv']],
    ['stop at a cut in the last row', [RAGGED, `${RAGGED}100,n1`], ['parse/csv']],
    ['stop at a line of text', [RAGGED, `${RAGGED}Timed out\n`], ['parse/csv']],
    ['hide nothing from the baseline', [RAGGED, 'id,name,flag\n1,n1\n'], ['integrity/shrunk']],
    ['have their like in a trailing empty cell', [PADDED, `${PADDED}100,n,1,\n`], []],
    ['stop at a new trailing empty cell', [RAGGED, `${RAGGED}100,n,1,\n`], ['parse/csv']],
  ];
  let findings;
  beforeAll(async () => {
    const repo = createRepo();
    for (const [step, hours] of [500, 25, 1].entries()) {
      const versions = HISTORIES.map(([, texts], index) => [
        `data/${index}.csv`,
        step === 2 ? texts.at(-1) : texts[texts.length > 2 ? step : 0],
      ]);
      repo.commit(hours, Object.fromEntries(versions));
    }
    ({ findings } = await checkContent(repo, { facets: ['data'] }));
  });
  test.each(HISTORIES.map(([name, , kinds], index) => [name, index, kinds]))('%s', (_, index, kinds) => {
    expect(findings.filter(({ file }) => file === `data/${index}.csv`).map(({ kind }) => kind)).toEqual(kinds);
  });

  test('pass in a file that has long not changed, and are held to the rules', async () => {
    const repo = createRepo().policy({ facets: { data: { paths: 'data', records: { 'not-null': 'flag' } } } });
    expect(brief(await checkContent(repo.commit(500, { 'data/a.csv': RAGGED })))).toEqual([
      'field/missing data/a.csv:3',
    ]);
  });
});

test('earlier versions are read as the policy says too', async () => {
  const table = (count) => `a:b\n${'1,5:2\n'.repeat(count)}`;
  const repo = createRepo().policy({
    facets: { data: { paths: 'data', records: { delimiter: ':', 'max-shrink': '10%' } } },
  });
  const report = await checkContent(repo.commit(25, { 'data/a.csv': table(4) }).commit(1, { 'data/a.csv': table(2) }));
  expect(brief(report)).toEqual(['integrity/shrunk data/a.csv:1']);
});
