import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Folder } from '../../src/sources/folder.js';

const outer = Folder.at(fs.mkdtempSync(path.join(os.tmpdir(), 'stopline-opener-')));
afterAll(() => fs.rmSync(outer.root, { recursive: true }));

for (const file of ['secret', 'in/a', 'in/.git/config', 'in/sub/.git', 'in/sub/b']) {
  fs.mkdirSync(path.dirname(outer.pathOf(file)), { recursive: true });
  fs.writeFileSync(outer.pathOf(file), file);
}
for (const [link, target] of Object.entries({ up: '..', out: '../secret', git: '.git', alias: 'sub', same: 'a' }))
  fs.symlinkSync(target, outer.pathOf(`in/${link}`));
const folder = Folder.at(outer.pathOf('in'));

test.each([
  ...['a', 'same', 'alias/b'].map((name) => [name, undefined]),
  ...['out', 'up/secret', '.git/config', 'git/config', 'sub/.git'].map((name) => [name, 'structure/outside-checkout']),
  ...['sub', 'absent/a'].map((name) => [name, 'input/missing']),
])('opening %s among many files is the same as opening it alone', (name, kind) => {
  const opened = folder.opener()(name);
  expect(opened).toEqual(folder.open(name));
  expect(opened.problem?.kind).toBe(kind);
});
