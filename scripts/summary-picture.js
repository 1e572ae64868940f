// Draws docs/images/summary.png: the job summary that the Action's bundle writes for the demo's broken repository.
// Needs Chromium, on PATH or named by CHROMIUM.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { marked } from 'marked';
import { chromium } from 'playwright-core';

const inProject = (file) => fileURLToPath(new URL(`../${file}`, import.meta.url));

/** Close to how GitHub shows Markdown. */
const STYLE = `
  body { margin: 0; padding: 20px 24px 4px; font: 14px/1.5 sans-serif; color: #1f2328; border: 1px solid #d1d9e0 }
  h2, h3, p, ul, table, blockquote { margin: 0 0 14px }
  h2 { padding-bottom: 6px; border-bottom: 1px solid #d1d9e0 }
  h3 { margin-top: 20px }
  blockquote { padding: 0 1em; color: #59636e; border-left: 4px solid #d1d9e0 }
  code { padding: 2px 5px; font-size: 85%; background: #eff1f3; border-radius: 6px }
  table { border-collapse: collapse; font: inherit }
  th, td { padding: 6px 13px; border: 1px solid #d1d9e0 }
  tbody tr:nth-child(even) { background: #f6f8fa }`;

function summaryOfDemo(scratch) {
  const [repository, summary] = [path.join(scratch, 'demo'), path.join(scratch, 'summary.md')];
  const env = {
    PATH: process.env.PATH,
    STOPLINE_NOW: '2026-06-10T12:00:00Z',
    GITHUB_API_URL: 'http://127.0.0.1:9',
    GITHUB_STEP_SUMMARY: summary,
    GITHUB_WORKSPACE: repository,
    RUNNER_TEMP: scratch,
  };
  fs.writeFileSync(summary, '');
  execFileSync(process.execPath, [inProject('examples/demo/run.js'), repository], { env });
  spawnSync(process.execPath, [inProject('dist/action/index.js')], { env });
  return fs.readFileSync(summary, 'utf8');
}

async function draw(markdown, file) {
  const executablePath = process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  const browser = await chromium.launch({ executablePath, args: ['--host-resolver-rules=MAP * ~NOTFOUND'] });
  try {
    const page = await browser.newPage({ viewport: { width: 860, height: 200 }, offline: true });
    await page.route('**', (route) => route.abort());
    await page.setContent(`<!doctype html><style>${STYLE}</style>${marked.parse(markdown)}`);
    await page.screenshot({ path: file, fullPage: true });
  } finally {
    await browser.close();
  }
}

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'stopline-picture-'));
try {
  await draw(summaryOfDemo(scratch), inProject('docs/images/summary.png'));
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}
