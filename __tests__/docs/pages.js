import fs from 'node:fs';
import path from 'node:path';
import { PROJECT } from '../support/processes.js';

export const PAGES = [
  'README.md',
  ...fs
    .readdirSync(path.join(PROJECT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

export function readPage(page) {
  return fs.readFileSync(path.join(PROJECT, page), 'utf8');
}

/** Fails unless the page reads as it should. With UPDATE_DOCS=1, it rewrites the page instead. */
export function expectPage(page, text) {
  if (process.env.UPDATE_DOCS) fs.writeFileSync(path.join(PROJECT, page), text);
  expect(readPage(page)).toBe(text);
}
