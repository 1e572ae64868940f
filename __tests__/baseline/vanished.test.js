import { judgeVanished } from '../../src/guards/content/vanished.js';
import { WORKING_TREE } from '../../src/series/version.js';
import { pastOf, timeOf, times } from '../support/past.js';
import { items } from './feeds.js';

const LAST = 29;
const OTHER = [{ id: 1, title: 'Notes' }];
const NEXT_BEGAN = [{ index: 2, versions: [], moves: [{ to: 'march.json' }] }];
const UNCOMMITTED = { index: WORKING_TREE };

/** What is said where a.json came daily, and is deleted some days after its last delivery. */
async function severities({
  index = 1,
  days = 1,
  author = 'Ann',
  isAlone = false,
  born = {},
  from = 0,
  accepted,
  moves = [],
  dated,
  earlier = [],
}) {
  const deliveries = times(LAST + 1, (day) => [day, items(day, 3)]).slice(from);
  const { past, series } = await pastOf('a.json', deliveries, { accepted });
  const landedAt = timeOf(LAST + days);
  const step = {
    index,
    landedAt,
    commit: { id: '', time: landedAt, author: { name: author } },
    files: 5,
    versions: isAlone ? [] : [{ path: 'b.json', replaces: [{}] }],
    moves: [{ series, from: 'a.json', isDeletion: true }, ...moves],
  };
  for (const [path, content] of Object.entries(born)) {
    step.moves.push({ to: path });
    const profile = content ? (await pastOf(path, [[0, content]])).on(0).profile : { absence: {} };
    step.versions.push({ path, replaces: [], profile });
  }
  const whole = {
    ...past,
    dateOf: () => dated,
    stepsOf: (asOf) => (asOf <= index ? [step] : earlier),
    profileOf: (version) => version.profile ?? past.profileOf(version),
  };
  return judgeVanished('data', whole, index, landedAt).flatMap(({ paths, problem }) =>
    paths.map(() => problem.severity),
  );
}

test.each([
  ['beside a delivery', {}, ['error']],
  ['in a commit of its own', { isAlone: true }, []],
  ["in a job's commit of its own", { isAlone: true, author: 'data-bot' }, ['warning']],
  ['beside a file that moved', { moves: [{ from: 'x.json', to: 'y.json' }] }, ['error']],
  ['under an id that only looks like a date', { dated: { mayBe: 'id' } }, ['error']],
  ['once it is late', { days: 5 }, []],
  ['in the working tree, beside a delivery', UNCOMMITTED, ['error']],
  ['in the working tree, where nothing else changed', { ...UNCOMMITTED, isAlone: true }, ['error']],
  ['in the working tree, after quarantine has put it back for days', { ...UNCOMMITTED, days: 5 }, ['error']],
  ['in the working tree, after months of that', { ...UNCOMMITTED, days: 200 }, ['error']],
  [
    'in the working tree, after months of other deliveries',
    { ...UNCOMMITTED, days: 60, earlier: [{ index: 2, versions: [], moves: [] }] },
    ['error'],
  ],
  ['in the working tree, long after another took over', { ...UNCOMMITTED, days: 60, earlier: NEXT_BEGAN }, []],
  ['in the working tree, just after another began', { ...UNCOMMITTED, earlier: NEXT_BEGAN }, ['error']],
  ['in the working tree, once that is accepted', { ...UNCOMMITTED, days: 5, accepted: [LAST + 2] }, []],
  ['in the working tree, before its rhythm is known', { ...UNCOMMITTED, from: 22 }, []],
  ['beside a new file with its fields', { born: { 'z.json': items(99) } }, []],
  ['beside a new file with most of them', { born: { 'z.json': [{ id: 1, town: 'Oslo' }] } }, []],
  ['beside a file that came from outside the facet', { moves: [{ to: 'z.json' }] }, []],
  ['beside a new file with its name', { born: { 'a.jsonl': '{"x":1}\n', 'y.json': OTHER } }, []],
  ['beside one with its name, from outside the facet', { moves: [{ to: 'a.txt' }, { to: 'z.txt' }] }, []],
  ['beside a list with its name', { born: { 'a.txt': 'Oslo\nBergen\n' } }, []],
  ['beside a log with its name', { born: { 'a.log': 'KeyError: price\n' } }, ['error']],
  ['beside a blank file with its name', { born: { 'a.tmp': '\n' } }, ['error']],
  ['beside a long log with its name', { born: { 'a.log': 'KeyError: price\n'.repeat(50) } }, ['error']],
  ['beside a message with its name', { born: { 'a.txt': 'Failed\n' } }, ['error']],
  [
    'beside a traceback with its name',
    { born: { 'a.txt': `Traceback (most recent call last):\n${'  line\n'.repeat(50)}` } },
    ['error'],
  ],
  ['beside a long error with its name', { born: { 'a.error': 'KeyError: price\n'.repeat(50) } }, ['error']],
  ['beside a page that was left half done', { born: { 'a.tmp': '<html><body>Denied</body></html>' } }, ['error']],
  ['beside a picture with its name', { born: { 'a.png': null } }, ['error']],
  ['beside a photo with its name', { born: { 'a.jpg': null } }, ['error']],
  ['beside a page with its name', { born: { 'a.htm': null } }, ['error']],
  ['beside a picture with another name', { born: { 'error.png': null } }, ['error']],
  ['beside its data as a script', { born: { 'a.js': `const a = ${JSON.stringify(items(99, 3))};` } }, []],
  ['beside a new file that cannot be had', { born: { 'z.json': null } }, []],
  ['beside a new file with other fields', { born: { 'z.json': OTHER } }, ['error']],
  ['beside several new files', { born: { 'y.json': items(98), 'z.json': items(99) } }, ['error']],
])('a clockwork file that is deleted %s', async (_, options, expected) => {
  expect(await severities(options)).toEqual(expected);
});
