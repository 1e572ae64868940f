import { sayWhereToAccept } from '../../src/commands/check/acceptances.js';
import { problem } from '../../src/findings/problem.js';
import { remedyOf } from '../../src/reporters/phrases.js';

const PARTS = ['', 'feed/', 'feed/inner/', "Ann's data/"].map((prefix) => ({ prefix }));

test.each([
  ['a file of the checkout', {}, { file: 'a.csv' }, 'git'],
  ['a file of a submodule', {}, { file: 'feed/a.csv' }, 'git -C feed'],
  ['one of a repository inside that', {}, { file: 'feed/inner/a.csv' }, 'git -C feed/inner'],
  ['a folder that needs quotes', {}, { file: "Ann's data/a.csv" }, `git -C 'Ann'\\''s data'`],
  ['files that vanished', {}, { file: 'stopline.yml', vanished: ['feed/a.csv'] }, 'git -C feed'],
  ["one file's age", { file: 'feed/a.csv' }, { file: 'stopline.yml' }, 'git -C feed'],
])('the command that accepts %s', (_, subject, place, start) => {
  const found = { ...problem('integrity/shrunk', 'Short', { accept: 'a.csv' }), ...place };
  sayWhereToAccept([{ subjects: [{ name: 'data', ...subject, problems: [found] }] }], PARTS);
  expect(remedyOf([found])[1]).toBe(
    `${start} commit --allow-empty -m 'Accept the change' -m 'Stopline-Accept: a.csv' --only`,
  );
});
