import fc from 'fast-check';
import { marked } from 'marked';
import { json, markdown, plain } from '../../src/reporters/safe-text.js';
import { runAction } from '../support/action.js';
import { startGitHub, TOKEN } from '../support/github.js';
import { unixTest } from '../support/platform.js';
import { createRepo } from '../support/repo.js';
import { failedRun, recordedError, RUN, upstreamPolicy } from '../support/upstream.js';
import { runWithApi, watch } from './scenes.js';

const PIECES = [
  ...['\n::add-mask::a', '\r  ::error::b', '##[add-mask]c', '\u001b[2J', '\u202e', '<img src=x>', '<!--', '[d](e)'],
  ...['![f](g)', '| h |', '`i`', '**j**', '_k_', '~~l~~', '@octocat', '&#64;octocat', '#12', 'GH-3', 'www.example.com'],
];
/** It can be a file's name too, except on Windows. */
const HOSTILE = `::warning::${PIECES.join(' ')}`;
const OWN_TAGS = 'code em h2 h3 br p strong sub table tbody td th thead tr ul li'.split(' ');

const tagsIn = (html) => [...html.matchAll(/<(\w+)/g)].map(([, name]) => name);

/** The runner obeys `::` after white space, and `##[` anywhere. Only Stopline's own annotations may start so. */
function expectInertLog({ output }) {
  const lines = output.split(/[\r\n]/).filter((line) => !/^::(error|warning|notice) title=/.test(line));
  expect(lines.filter((line) => /^\s*::/.test(line))).toEqual([]);
  expect(output.replaceAll('\n', '')).not.toMatch(/##\[|\p{Cc}|\u202e/u);
  expect(output).toContain('<img src=x>');
}

function expectInertMarkdown(document) {
  const ownLinks = /\[(this run|[0-9a-f]{7})\]\(http:\/\/127\.0\.0\.1:9\/acme\/feeds\/.*?\)/g;
  // Nothing in a block of code is markup or a mention, as long as the command stays on its one line.
  const ownCommands = /<pre><code class="language-sh">git commit [^<\n]*\n<\/code><\/pre>/g;
  const html = marked
    .parse(document.replace(/^<!-- stopline-watchdog .*/, '').replace(ownLinks, ''))
    .replace(ownCommands, '');
  expect(tagsIn(html).filter((tag) => !OWN_TAGS.includes(tag))).toEqual([]);
  expect(html).not.toMatch(/@\w|(?<!&)#\d|GH-\d|<!--/);
  expect(html).toContain('&lt;img src=x&gt; &lt;!-- [d](e) ![f](g) | h | `i` **j** _k_ ~~l~~');
}

const withHostileFile = () =>
  createRepo()
    .policy({ facets: { data: { paths: 'data', each: true } } })
    .commit(100, { [`data/${HOSTILE}.json`]: '{' });

unixTest("a file's name stays text in the log, the annotations and the summary", async () => {
  const result = await runAction(withHostileFile());
  expect(result.annotations.map(({ level }) => level)).toEqual(['error', 'error']);
  expectInertLog(result);
  expectInertMarkdown(result.summary);
});

unixTest("a file's name stays text in the issue and its comments, and mentions nobody", async () => {
  const [repo, github] = [withHostileFile(), await startGitHub()];
  await watch(repo, github);
  expectInertLog(await watch(repo.commit(99, { 'data/other.txt': '1' }), github));
  for (const { body } of [github.issues[0], github.comments[0]]) expectInertMarkdown(body);
});

test("a stage's name stays text", async () => {
  const inputs = {
    'expected-stages': JSON.stringify([HOSTILE]),
    'stage-results': JSON.stringify({ [`${HOSTILE} too`]: { result: 'failure' } }),
  };
  const result = await runAction(createRepo(), inputs);
  expect(result.outputs['missing-stages']).toBe(inputs['expected-stages']);
  expectInertLog(result);
  expectInertMarkdown(result.summary);
});

test("an upstream's message and remedy stay text, on the check run too, and no token shows", async () => {
  const error = recordedError('MODEL_FAILURE', { message: HOSTILE, remediation_hint: HOSTILE });
  const repo = createRepo().policy(upstreamPolicy({ manifests: undefined }));
  const github = await startGitHub();
  const result = await runWithApi(repo.write({ [RUN]: failedRun(error) }), github, { 'check-run': 'true' });
  expectInertLog(result);
  expectInertMarkdown(github.checkRuns[0].summary);
  expect(result.output + JSON.stringify(github.checkRuns)).not.toContain(TOKEN);
});

test('a refusal that quotes the policy stays text', async () => {
  const result = await runAction(createRepo().policy({ [HOSTILE]: 1 }));
  expect(result.code).toBe(2);
  expectInertLog(result);
  expectInertMarkdown(result.summary);
});

describe('any text', () => {
  const signs = [...'\\*_`[]()<>&|~#!@:$ \n\tab1.'];
  const anyText = fc.string({ unit: fc.constantFrom(...signs, ...PIECES, 'https://example.com', 'a@example.com') });
  const holds = (property) => fc.assert(fc.property(anyText, property), { seed: 1, numRuns: 2000 });

  test('is one line that no runner obeys', () => {
    holds((text) => void expect(plain(text)).not.toMatch(/^\s*::|##\[|\p{Cc}/u));
  });

  test("shows as written in a table's cell", () => {
    const entities = { '&lt;': '<', '&gt;': '>', '&amp;': '&' };
    const visible = (text) => text.replaceAll('\u200b', '').trim();
    holds((text) => {
      const [, cell] = /<td>(.*)<\/td>/.exec(marked.parse(`| head |\n| - |\n| ${markdown(text)} |`));
      expect(tagsIn(cell)).toEqual([]);
      expect(visible(cell.replace(/&\w+;/g, (entity) => entities[entity]))).toBe(visible(plain(text)));
    });
  });

  test('keeps its value in JSON that is safe to log', () => {
    holds((text) => void expect([JSON.parse(json(text)), json(text).includes('##[')]).toEqual([text, false]));
  });
});
