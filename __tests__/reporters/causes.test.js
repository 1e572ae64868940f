import { marked } from 'marked';
import { assembleReport, MOST_FINDINGS_OF_A_KIND } from '../../src/commands/assemble-report.js';
import { problem } from '../../src/findings/problem.js';
import { acceptCommand } from '../../src/reporters/accept-command.js';
import { toAnnotation } from '../../src/reporters/annotations.js';
import { byCause } from '../../src/reporters/causes.js';
import { toHtml } from '../../src/reporters/html/page.js';
import { toJson } from '../../src/reporters/json.js';
import { toMarkdown } from '../../src/reporters/markdown.js';
import { alertOf, remedyOf } from '../../src/reporters/phrases.js';
import { html } from '../../src/reporters/safe-text.js';
import { toText } from '../../src/reporters/text.js';
import { acceptancesIn } from '../../src/series/acceptances.js';

const mark = (day) => ({ commit: String(day).repeat(40), time: Date.UTC(2026, 3, day) });
const names = (count, prefix = 'data/') => Array.from({ length: count }, (_, index) => `${prefix}${index}.json`);

/** The age of a file of the facet packages, or of the facet itself. With a day, it stopped then. */
function age(file, day) {
  const name = file ? `packages:${file}` : 'packages';
  const stale = day && problem('freshness/stale', `${name} is old`, { history: { lastGood: mark(day) } });
  const ageLimit = { ms: 3_600_000, from: 'default' };
  return {
    subject: { name, partOf: 'packages', problems: stale ? [stale] : [] },
    status: { name, state: day ? 'stale' : 'fresh', changedAt: mark(day ?? 9).time, commit: null, age: 0, ageLimit },
  };
}

const emptied = (file, history = { lastGood: mark(1), firstBad: mark(2) }, more = {}) =>
  problem('integrity/emptied', `${file} has no records`, { file, history, accept: file, ...more });

function reportOf(ages, problems = []) {
  const freshness = { subjects: ages.map(({ subject }) => subject), facets: ages.map(({ status }) => status) };
  const content = { subjects: [{ name: 'packages', subjectOf: (file) => `packages:${file}`, problems }] };
  const parts = Object.entries({ freshness, content }).map(([guard, result]) => ({ guard, appliesTo: [], result }));
  return assembleReport(parts, { policy: { waivers: [] }, now: mark(9).time, commit: null });
}

const leads = (report) => byCause(report).map(({ message }) => message.split('. For example')[0]);

const acceptedBy = (command) =>
  acceptancesIn({ message: [...command.matchAll(/-m '(.*?)'/g)].map(([, line]) => line).join('\n') });

test.each([
  ['all files', names(202).map((file) => age(file, 7)), ['all 202 files of packages stopped on 2026-04-07']],
  ['some files', [age('a', 7), age('b', 7), age('c')], ['2 files of packages stopped on 2026-04-07: a and b']],
  [
    'the late files of a fresh facet',
    [age(), age('a', 7), age('b', 7)],
    ['2 files of packages stopped on 2026-04-07: a and b'],
  ],
  ['files that stopped on different days', [age('a', 6), age('b', 7)], ['packages:a is old', 'packages:b is old']],
])('%s', (_, ages, expected) => {
  expect(leads(reportOf(ages))).toEqual(expected);
});

test.each([
  ['in one commit', [emptied('a'), emptied('b')], ['2 files of packages went wrong in one commit: a and b']],
  [
    'before the commit',
    ['a', 'b'].map((file) => emptied(file, { lastGood: mark(1) })),
    ['2 files of packages went wrong together: a and b'],
  ],
  ['in two commits', [emptied('a'), emptied('b', { firstBad: mark(3) })], ['a has no records', 'b has no records']],
  [
    'with two severities',
    [emptied('a'), emptied('b', undefined, { severity: 'warning' })],
    ['a has no records', 'b has no records'],
  ],
  ['at no known time', [emptied('a', {}), emptied('b', {})], ['a has no records', 'b has no records']],
  [
    'at no known time, in bulk',
    names(11).map((file) => emptied(file, {})),
    [expect.stringMatching(/^11 files of packages have the same/)],
  ],
])('content that broke %s', (_, problems, expected) => {
  expect(leads(reportOf([age()], problems))).toEqual(expected);
});

test('people see one finding and one row, and the JSON keeps each file', () => {
  const report = reportOf(names(202).map((file) => age(file, 7)));
  for (const shown of [toText(report), toMarkdown(report)]) {
    expect(shown).toContain('1 error in packages');
    expect(shown).toContain('packages (202 files)');
    expect(shown.split('\n').length).toBeLessThan(22);
  }
  expect([toJson(report).findings.length, toJson(report).facets.length]).toEqual([202, 202]);
});

test('files past the cap on findings are counted and accepted too', () => {
  const files = [...names(MOST_FINDINGS_OF_A_KIND), 'more/z.json'];
  const [cause, ...others] = byCause(
    reportOf(
      [age()],
      files.map((file) => emptied(file)),
    ),
  );
  expect([cause.message, others]).toEqual([expect.stringMatching(/^1,001 files/), []]);
  expect(acceptedBy(remedyOf([cause])[1]).map(({ text }) => text)).toEqual(['data/*.json', 'more/z.json']);
});

test.each([
  [names(2), ['data/0.json', 'data/1.json']],
  [names(300), ['data/*.json']],
  [names(9), ['data/{0,1,2,3,4,5,6,7,8}.json']],
  [
    [...names(9, ''), 'a,b.json'],
    ['{0,1,2,3,4,5,6,7,8}.json', 'a,b.json'],
  ],
  [
    ['data/a\nb [1].json', 'data/##[c].json '],
    ['data/a?b ?1?.json', 'data/?#?c?.json?'],
  ],
  [names(300, ''), ['*.json']],
  [names(20).map((file) => file.replace('.', '/part.')), ['data/**/*.json']],
  [names(20, 'data/[x]/'), ['data/**/*.json']],
  [names(20).map((file, index) => `${index}/${file}${index}`), ['**/*']],
])('the command that accepts covers every file (%#)', (paths, expected) => {
  const accepted = acceptedBy(acceptCommand(paths));
  expect(accepted.map(({ text }) => text)).toEqual(expected);
  expect(paths.filter((path) => !accepted.some(({ matches }) => matches(path)))).toEqual([]);
});

test('the command that accepts can be copied from each report as it is', () => {
  const file = "data/www.shop.com  #1 [it's] @ann.json";
  const report = reportOf([age()], [emptied(file)]);
  const command = acceptCommand([file]);
  expect(marked.lexer(toMarkdown(report)).find(({ type }) => type === 'code').text).toBe(command);
  expect(toText(report)).toContain(`run:\n    ${command}\n`);
  expect(toAnnotation(report.findings[0]).message.split('\n')).toContain(command);
  expect(toHtml(report)).toContain(`<pre>${html(command)}</pre>`);
});

test('accepting a file that has stopped is said to retire it', () => {
  expect(remedyOf([problem('freshness/stale', 'a is old', { accept: 'a' })])[0]).toMatch(/ended for good, run:$/);
});

test('the alert has the first cause, and names a facet once', () => {
  expect(alertOf(reportOf([age(), age('a', 7)], [emptied('b')]))).toBe('2 errors in packages: packages:a is old.');
  expect(alertOf(reportOf([age()], [emptied('b'.repeat(999))])).length).toBeLessThan(250);
});

test('what is broken is not shown as fresh, and a limit that all share is said once', () => {
  const report = reportOf([age('a'), age('b'), age('c')], [emptied('b')]);
  expect(toText(report)).toMatch(/✗ packages:b +broken.*\n +✓ packages:a +fresh/);
  expect(toText(report).match(/by default/g)).toHaveLength(1);
  expect(toMarkdown(report)).toContain('| packages:b | 🛑 broken |');
  expect(toText(reportOf([age()], [emptied('b')]))).toMatch(/✗ packages +broken/);
  expect(toText(reportOf([age()], [emptied('b', {}, { severity: 'warning' })]))).toMatch(/✓ packages +fresh/);
});

test("the terminal and the summary have the labels of reasons, and a correction's reason", () => {
  const reasons = [{ outcome: 'ERROR', reason: 'http_404', count: 2 }];
  const report = {
    ...reportOf([age()]),
    reasonLabels: new Map([['http_404', 'The page is gone']]),
    ledgers: [{ name: 'mail', closure: 'COMPLETE', selected: 2, counts: null, unaccounted: 0, reasons, gaps: [] }],
    publications: [{ name: 'site', state: 'current', correction: { supersedes: 'g1', reason: 'Wrong rates' } }],
  };
  for (const shown of [toText(report), toMarkdown(report)])
    expect(shown).toMatch(/The page is gone \(2\)[^]*It corrects g1: Wrong rates/);
});

test('a warning has a class only in the JSON', () => {
  const report = reportOf([age()], [emptied('a', {}, { severity: 'warning' })]);
  expect(toText(report) + toMarkdown(report)).not.toContain('INTEGRITY_MISMATCH');
  expect(toJson(report).findings[0].class).toBe('INTEGRITY_MISMATCH');
});
