// A healthy history, for when no real ones are named.
import { execFileSync } from 'node:child_process';
import { ENV, NOW } from '../measure.js';
import { choiceFor, commitOf, importCommits } from './samples.js';

const DAYS = 120;
const DAY = 86_400_000;

const timeOf = (day) => Date.parse(NOW) - (DAYS - day) * DAY;
const dateOf = (day) => new Date(timeOf(day)).toISOString().slice(0, 10);
const about = (level, swing, ...seed) => Math.round(level * (1 + swing * (choiceFor(...seed) / 2 ** 31 - 1)));
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const FILES = {
  'shops.json': (day) =>
    JSON.stringify({
      fetched: dateOf(day),
      shops: times(about(200, 0.05, day), (id) => ({ id, town: `Forlì ${id}`, price: about(900, 0.2, day, id) })),
    }),
  'levels.csv': (day) =>
    `date,river,level\n${times(4 * (day + 30), (row) => `${dateOf((row >> 2) - 29)},Saône ${row % 4},${about(300, 0.3, row)}\n`).join('')}`,
  'news.xml': (day) =>
    `<rss><channel><title>News</title>${times(20, (back) => `<item><title>Café ${day - back}</title><pubDate>${dateOf(day - back)}</pubDate></item>`).join('')}</channel></rss>`,
  'hosts.txt': (day) => times(about(500, 0.08, 'hosts', day), (id) => `host-${day + id}.example\n`).join(''),
};

export function generateHistory(folder) {
  const commits = times(DAYS, (day) => {
    const files = Object.entries(FILES).map(([file, make]) => {
      const text = make(day);
      return `M 100644 inline data/${file}\ndata ${Buffer.byteLength(text)}\n${text}\n`;
    });
    return commitOf('main', timeOf(day) / 1000, files);
  });
  execFileSync('git', ['init', '--quiet', '--bare', '--initial-branch=main', folder], { env: ENV });
  importCommits(folder, commits);
}
