// Run by `npm run test:package`, since npm and tsc take too long for every run of the tests.
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { sample } from '../formats/support.js';
import { NOW } from '../support/clock.js';
import { PROJECT, run } from '../support/processes.js';
import { createRepo } from '../support/repo.js';

const npm = (cwd, command) => execSync(`npm ${command}`, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

const SOURCES = {
  'a packed tarball': ({ home }) => path.join(home, npm(PROJECT, `pack --silent --pack-destination "${home}"`)),
  'a git URL': () => {
    const origin = createRepo();
    for (const name of ['package.json', 'dist', 'schemas'])
      fs.cpSync(path.join(PROJECT, name), origin.path(name), { recursive: true });
    return `git+${pathToFileURL(origin.commit(1).dir)}`;
  },
};

const PROGRAM = `
import { assertStages, check, CLASSES, domainError, type ErrorClass, type Report } from 'stopline';

declare const console: { log(...values: unknown[]): void };

assertStages(['fetch'], [{ name: 'fetch' }]);
const report: Report = await check({ now: '${NOW}' });
const classes: ErrorClass[] = report.findings.map((finding) => finding.class);
// @ts-expect-error There is no such group.
export const wrong = () => domainError('network', 'down', 'Down');
console.log(report.verdict, classes.join(), CLASSES.length);
`;

test.each(Object.keys(SOURCES))(
  'installed from %s with no network, the CLI reads Parquet and writes a status page, and the library and its types work',
  async (source) => {
    const policy = { facets: { data: { paths: 'data', records: { schema: 'schema.json' } } } };
    const files = {
      'data/a.jsonl': '{}\n',
      'schema.json': { required: ['id'] },
      'package.json': { type: 'module' },
      'main.ts': PROGRAM,
      'table.parquet': sample('pyarrow-zstd.parquet'),
      'table.yml': {
        title: 'Prices',
        facets: { table: { paths: 'table.parquet', records: { id: 'id', 'min-count': 4 } } },
      },
    };
    const repo = createRepo().policy(policy).commit(100, files);
    npm(repo.dir, `install --offline --no-audit "${SOURCES[source](repo)}"`);

    const node = (...args) => run(process.execPath, args, { cwd: repo.dir, env: repo.env });
    const cli = (...args) => node('node_modules/stopline/dist/cli/index.js', ...args, '--now', NOW);
    expect(fs.existsSync(repo.path('node_modules/.bin/stopline'))).toBe(true);
    expect(await cli('check')).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/freshness\/stale[^]*field\/missing/),
    });
    expect(await cli('check', '--config', 'table.yml')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('table.parquet has 3 records'),
    });
    expect(await cli('status', '--config', 'table.yml', '--out', 'site')).toMatchObject({ code: 0 });
    expect(repo.read('site/index.html')).toMatch(/<title>[^<]*Prices[^]*table\.parquet has 3 records/);
    expect(repo.readJson('site/status.json').verdict).toBe('stop');
    expect(
      await node(
        path.join(PROJECT, 'node_modules/typescript/bin/tsc'),
        '--strict',
        '--skipDefaultLibCheck',
        '--lib',
        'es2022',
        '--module',
        'nodenext',
        'main.ts',
      ),
    ).toMatchObject({ code: 0, output: '' });
    expect((await node('main.js')).output).toBe('stop INPUT_MISSING,SCHEMA_MISMATCH 6\n');
  },
);
