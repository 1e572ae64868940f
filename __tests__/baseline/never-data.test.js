import { isMeantForErrors } from '../../src/guards/content/never-data.js';
import { fileJudge } from '../../src/guards/content/version.js';
import { pastOf, timeOf } from '../support/past.js';
import { feed, items } from './feeds.js';

const LIMITED = { message: 'API rate limit exceeded', documentation_url: 'https://example.com' };
const LOST = 'structure/shape-lost';
const TRACEBACK = 'Traceback (most recent call last):\n  File "a.py", line 3\n    get(url)\nKeyError: 7\n';
const once = (content) => (day) => (day === 0 ? content : undefined);
const among = (file, content, options) => feed(file, content, 20, { files: 9, ...options });

test.each([
  ['57.json', LIMITED],
  ['oslo.jsonl', '{"error": {"code": 503}}\n'],
  ['oslo.csv', '429: Too Many Requests\n'],
  ['oslo.txt', 'Not Found'],
  ['bergen.txt', TRACEBACK],
  ['molde.txt', `${TRACEBACK}\nDuring handling of the above exception, another exception occurred:\n\n${TRACEBACK}`],
  ['bodo.txt', `${TRACEBACK}\nThe above exception was the direct cause of the following exception:\n\n${TRACEBACK}`],
  ['logins.txt', TRACEBACK],
  ['crashes.txt', 'Too Many Requests'],
  ['terror.txt', TRACEBACK.replaceAll('\n', '\r\n')],
  ['oslo.html', '<html><title>Just a moment...</title></html>'],
])('the new file %s stops if it is an error, and warns after two weeks', async (file, content) => {
  const { kindsOn, problemsOn, under } = await among(file, once(content));
  expect([0, 13, 14].map(kindsOn)).toEqual([[LOST], [LOST], [`warning ${LOST}`]]);
  expect(problemsOn(0)).toMatchObject([
    { message: `${file} holds an error message, and has never held data`, accept: file },
  ]);
  expect(under({ baseline: [LOST] }).kindsOn(0)).toEqual([]);
});

test('it stops to the end of the two weeks, and also where the same commit deleted other files', async () => {
  const { past, on, series } = await pastOf('a.json', [[0, LIMITED]], { files: 2 });
  series.versions[0].step.moves.push({ from: 'b.json' });
  const verdictOn = (hours) => fileJudge({}, past)(on(14), on(14, hours).now);
  expect(verdictOn(0)).toMatchObject({ problems: [{ severity: 'error' }], until: timeOf(14) });
  expect(verdictOn(1).until).toBeGreaterThan(timeOf(15));
});

test.each(['errors.json', 'failure.json', 'errors/a.json', '500.htm'])(
  '%s is meant for errors, unlike a name that goes on',
  (name) => {
    expect([name, '404.html.json'].map((path) => isMeantForErrors(path, {}))).toEqual([true, false]);
  },
);

test('a version that did not parse is no data', async () => {
  expect((await among('a.json', (day) => (day < 2 ? `{${day}` : LIMITED))).kindsOn(2)).toEqual([LOST]);
});

test('errors that keep coming keep stopping, and the first is named', async () => {
  const { problemsOn } = await among('a.json', (day) => ({ error: `Request ${day} failed` }));
  expect(problemsOn(20)).toMatchObject([{ severity: 'error', history: { firstBad: { commit: 'day 0' } } }]);
});

test('a file that held data on one day is not said to have held none', async () => {
  const { problemsOn } = await among('a.json', (day) => ({ error: day === 5 ? null : `Request ${day} failed` }));
  expect(problemsOn(8)).toEqual([]);
});

test.each([
  ['is the first of its facet', 'a.json', once(LIMITED), { files: 1 }, [`warning ${LOST}`]],
  ['was accepted', 'a.json', (day) => ({ error: `No ${day}` }), { accepted: [1] }, []],
  ['has been mended', 'a.json', (day) => (day < 2 ? LIMITED : items(day)), {}, []],
  ['is a record', 'a.json', once({ id: 7, title: 'Build', error: 'It failed' }), {}, []],
  ...['error_log.txt', 'run.log', 'scrape.err', 'exceptions/7.txt'].map((name) => [
    `is the log ${name}`,
    name,
    once(TRACEBACK),
    {},
    [],
  ]),
  ['reports a bug', 'a.txt', once(`${TRACEBACK}\nVersions:\n  python 3.12\n`), {}, []],
  ['is where errors belong', 'data/last_error.json', once(LIMITED), {}, []],
  [
    'is a monitor that was once up',
    'a.json',
    (day) => ({ status: 200 + day, message: day ? 'Bad Gateway' : 'OK' }),
    {},
    [],
  ],
  ["is a site's own error page", '404.html', (day) => `<html><title>${day ? '404 Not Found' : 'Lost'}</title>`, {}, []],
])('a file that %s', async (_, file, content, options, expected) => {
  expect((await among(file, content, options)).kindsOn(5)).toEqual(expected);
});
