// The tables between "generated" markers in the docs come from the code. UPDATE_DOCS=1 writes them again.
import fs from 'node:fs';
import path from 'node:path';
import prettier from 'prettier';
import { parse } from 'yaml';
import { CLASS_INFO, CLASSES } from '../../src/findings/classes.js';
import { GROUP_INFO, groupOf, GROUPS } from '../../src/findings/groups.js';
import { KINDS } from '../../src/findings/kinds/index.js';
import { SETTING_NAMES } from '../../src/policy/settings.js';
import { PARTIES } from '../../src/reporters/phrases.js';
import { PROJECT } from '../support/processes.js';
import { expectPage, PAGES, readPage } from './pages.js';

const action = parse(readPage('action.yml'));
const code = (text) => `\`${text}\``;
const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
const described = (entries) => Object.entries(entries).map(([name, { description }]) => [code(name), description]);

function kindsOf(group) {
  const entries = Object.entries(KINDS).filter(([kind]) => groupOf(kind) === group);
  const items = entries.sort().map(([kind, info]) => {
    const notes = [
      info.class,
      info.severity,
      { true: 'can be waived', false: 'cannot be waived' }[info.waivable],
    ].filter(Boolean);
    return `- **${code(kind)}**${notes.length > 0 ? ` (${notes.join(', ')})` : ''}. ${info.meaning} _Remedy:_ ${info.remedy}`;
  });
  return items.length > 0 ? [`### ${group}`, items.join('\n')] : [];
}

const TABLES = {
  inputs: table(['Setting', 'Meaning'], described(action.inputs)),
  outputs: table(['Output', 'Meaning'], described(action.outputs)),
  classes: table(
    ['Class', 'When', 'Its `details`', 'Can be excused'],
    CLASSES.map((name) => [
      code(name),
      CLASS_INFO[name].meaning,
      CLASS_INFO[name].details.map(code).join(', '),
      CLASS_INFO[name].excusable ? 'Yes' : 'No',
    ]),
  ),
  groups: table(
    ['Group', 'Whose problem', 'Meaning', 'Default class'],
    GROUPS.map((group) => [
      code(group),
      PARTIES[GROUP_INFO[group].party],
      GROUP_INFO[group].meaning,
      code(GROUP_INFO[group].class),
    ]),
  ),
  kinds: GROUPS.flatMap(kindsOf).join('\n\n'),
};

test.each(PAGES.filter((page) => readPage(page).includes('<!-- generated')))(
  'the tables in %s match the code',
  async (page) => {
    const filled = readPage(page).replace(
      /(<!-- generated: (\w+) -->)[^]*?(<!-- end -->)/g,
      (_, start, name, end) => `${start}\n\n${TABLES[name]}\n\n${end}`,
    );
    const filepath = path.join(PROJECT, page);
    expectPage(page, await prettier.format(filled, { ...(await prettier.resolveConfig(filepath)), filepath }));
  },
);

test('action.yml has an input for each setting, and no default that would beat the policy file', () => {
  expect(Object.keys(action.inputs).sort()).toEqual(SETTING_NAMES.toSorted());
  expect(Object.keys(action.inputs).filter((name) => 'default' in action.inputs[name])).toEqual(['token']);
});

test('the policy page names every key of the policy', () => {
  const keys = new Set();
  JSON.parse(readPage('schemas/policy.schema.json'), (name, value) => {
    if (name === 'properties') for (const key of Object.keys(value)) keys.add(key);
    return value;
  });
  const page = readPage('docs/policy.md');
  expect([...keys].filter((key) => key !== '$schema' && !page.includes(`${key}:`))).toEqual([]);
});

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  const anchorsOf = (file) =>
    [...readPage(file).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...readPage(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(
    ([, target, anchor]) => {
      const file = target ? path.join(path.dirname(page), target) : page;
      return !fs.existsSync(path.join(PROJECT, file)) || (anchor && !anchorsOf(file).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('the README lists every page', () => {
  expect(PAGES.slice(1).filter((page) => !readPage('README.md').includes(`(${page})`))).toEqual([]);
});
