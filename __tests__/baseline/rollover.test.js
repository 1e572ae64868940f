import { fileJudge } from '../../src/guards/content/version.js';
import { pastOf, times } from '../support/past.js';
import { csv } from './feeds.js';

const R = 12;
const [SHRUNK, EMPTIED] = [['integrity/shrunk'], ['integrity/emptied']];
/** The records of the days from one up to another. */
const rows = (from, to, each = 10) =>
  csv(
    'id,level',
    times((to - from) * each, (at) => from * each + at).map((id) => [`r${id}`, (id * 37) % 101]),
  );
const growing = (day) => rows(0, day + 1);
const anew = (day) => rows(R, day + 1);
const unrelated = (count, name) => times(count, (at) => ({ name: name(at), now: rows(0, 0), was: rows(-1, 0) }));

/** @param others The other files of day R's commit. Each `was` something, `follows` a snapshot, or is new. */
async function kindsAfter(
  others,
  { before = growing, after = anew, day = R, rules = {}, file = 'data/current.csv', bornBefore } = {},
) {
  const deliveries = times(day + 1, (at) => [at, (at < R ? before : after)(at)]);
  const { past, on, series } = await pastOf(file, deliveries);
  const profiles = new Map();
  const stored = async (path, content, blob) => {
    if (content === undefined) return undefined;
    profiles.set(blob, content ? (await pastOf(path, [[0, content]])).on(0).profile : { absence: {} });
    return { path, blob };
  };
  const rolled = series.versions.find(({ commit }) => commit.id === `day ${R}`);
  rolled.step.versions.push(rolled);
  if (bornBefore) series.versions[5].step.versions.push({ path: bornBefore, replaces: [] });
  for (const [at, { name = `archive/${at}.csv`, now, was, follows }] of others.entries()) {
    const replaces = [await stored(name, was, `was ${at}`)].filter(Boolean);
    const [content, earlier] = [await stored(name, now, `now ${at}`), await stored(name, follows, `follows ${at}`)];
    rolled.step.versions.push({ ...content, series: {}, replaces, follows: earlier });
  }
  const all = { ...past, profileOf: (content) => profiles.get(content.blob) ?? past.profileOf(content) };
  return fileJudge(rules, all)(on(day), on(day).now).problems.map(({ kind }) => kind);
}

const ARCHIVE = [{ now: rows(0, R) }];
const CROWD = unrelated(51, (at) => `other/${at}.csv`);

// prettier-ignore
test.each([
  ['go to a new file', ARCHIVE],
  ['leave nothing behind', ARCHIVE, { after: () => rows(0, 0) }],
  ['left nothing behind some days ago', ARCHIVE, { after: (day) => rows(R, day), day: R + 4 }],
  ['went some days ago', ARCHIVE, { day: R + 3 }],
  ['went so long ago that a loss would be settling', [{ now: rows(-60, R) }], { before: (day) => rows(-60, day + 1), day: R + 16 }],
  ['go in part, and the rest stays', [{ now: rows(0, 7) }], { after: () => rows(7, R + 1) }],
  ['are split between files', [{ now: rows(0, 5) }, { now: rows(5, R) }]],
  ["go to the file that follows last year's", [{ now: rows(0, R), follows: rows(-R, 0) }]],
  ['go beside a file that has nothing to do with them', [...ARCHIVE, { now: rows(50, 900) }]],
  ['go to a new file, days after one came elsewhere', ARCHIVE, { bornBefore: 'notes/a.csv' }],
  ['go to a new file among many changed ones', [...CROWD, ...ARCHIVE]],
  ["go to a file that shares its source's odd name", [{ name: 'archive/temp-q1.csv', now: rows(0, R) }], { file: 'data/temp.csv' }],
  ...['past/all.csv', 'currentMarch.csv', 'HISTORY.csv', 'data/current2025.csv'].map((name) => [`go to ${name}`, [{ name, now: rows(0, R) }]]),
].map(([name, others, options = {}]) => [name, others, options]))('records are not lost if they %s', async (_, others, options) => {
  expect(await kindsAfter(others, options)).toEqual([]);
});

// prettier-ignore
test.each([
  ['no other file came', [], {}, SHRUNK],
  ['the new file has other records', [{ now: rows(50, 70) }], {}, SHRUNK],
  ['it has other records, and none are left', [{ now: rows(50, 70) }], { after: () => rows(0, 0) }, EMPTIED],
  ['it has only most of them', [{ now: rows(0, 9) }], {}, SHRUNK],
  ['it has enough records, but only half are these', [{ now: rows(-6, 6) }], {}, SHRUNK],
  ['it has only those that stayed', [{ now: rows(-9, 4) }], { after: () => rows(0, 4) }, SHRUNK],
  ['two files have the same half', [{ now: rows(0, 6) }, { now: rows(0, 6) }], {}, SHRUNK],
  ['the snapshot before had half of them', [{ now: rows(0, 40), follows: rows(0, 6) }], {}, SHRUNK],
  ['each daily snapshot has them too', [{ now: rows(0, R + 1), follows: rows(0, R) }], {}, SHRUNK],
  ['what the snapshot before held cannot be had', [{ now: rows(0, R), follows: null }], {}, SHRUNK],
  ["each delivery replaces the last, and yesterday's is kept", [{ now: rows(R - 1, R, 100) }], { before: (day) => rows(day, day + 1, 100), after: () => rows(900, 901) }, SHRUNK],
  ['half had been lost the day before', [{ now: rows(0, 5) }], { before: (day) => rows(0, day === R - 1 ? 5 : day + 1) }, SHRUNK],
  ['half had been lost some days before', [{ now: rows(0, 5) }], { before: (day) => rows(0, day < R - 3 ? day + 1 : day - 6), after: () => rows(0, 1) }, SHRUNK],
  ['a loss follows the move', ARCHIVE, { after: (day) => anew(day < R + 8 ? day : R), day: R + 8 }, SHRUNK],
  ['they go to a file that was there, as closed listings do', [{ now: rows(-5, R), was: rows(-5, 0) }], {}, SHRUNK],
  ['they go to a backup', [{ name: 'data/current_backup.csv', now: rows(0, R) }], {}, SHRUNK],
  ['they go to a first list of what a run missed', [{ name: 'data/Removed.csv', now: rows(0, R) }], { after: () => rows(0, 0) }, EMPTIED],
  ...['unmatched.csv', 'removedItems2026.csv', 'failures/2026.csv', 'backup/2026.csv', 'tmp/2026.csv', 'rejected-2026.csv', 'error-2026.csv'].map((name) => [`they go to ${name}`, [{ name, now: rows(0, R) }], {}, SHRUNK]),
  ["they go to a file with only its source's number", [{ name: 'v2/not_found.csv', now: rows(0, R) }], { file: 'v2/current.csv' }, SHRUNK],
  ['they go where new files often do', [{ name: 'history/b7f3/a.csv', now: rows(0, R) }], { bornBefore: 'history/09ac/a.csv' }, SHRUNK],
  ['too many files are new to read them all', [...times(50, () => ({ now: rows(0, 0) })), ...ARCHIVE], {}, SHRUNK],
  ['max-shrink forbids it', ARCHIVE, { rules: { maxShrink: 0.2 } }, SHRUNK],
])('a fall stops if %s', async (_, others, options, expected) => {
  expect(await kindsAfter(others, options)).toEqual(expected);
});

test('whichever record is left, all the others are looked for', async () => {
  for (const id of times(12, (at) => 900 + at))
    expect(await kindsAfter([{ now: rows(-2, 10) }], { after: () => rows(id, id + 1, 1) })).toEqual(SHRUNK);
});

describe('in a document with two lists', () => {
  const list = (name, from, to) => times(to - from, (at) => ({ id: `${name}${from + at}` }));
  const json = (a, b) => JSON.stringify({ a, b });
  const before = () => json(list('a', 0, 60), list('b', 0, 50));
  const options = { file: 'data/current.json', before: (day) => before() + '\n'.repeat(day) };

  test.each([
    ['the list that fell has moved', { now: json([], list('b', 0, 45)) }, []],
    ['the other list was copied', { now: json(list('a', 0, 60), []) }, SHRUNK],
  ])('%s', async (_, other, expected) => {
    const after = () => json(list('a', 0, 60), list('b', 45, 50));
    expect(await kindsAfter([{ name: 'archive.json', ...other }], { ...options, after })).toEqual(expected);
  });
});
