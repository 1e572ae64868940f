import { fileJudge } from '../../src/guards/content/version.js';
import { dateOf, noise, pastOf, times } from '../support/past.js';

export const csv = (header, rows) => `${[header, ...rows.map((row) => row.join())].join('\n')}\n`;
export const items = (day, count = 80, change = () => ({})) =>
  times(count, (id) => ({ id, town: `Forlì ${id}`, price: 700 + Math.round(noise(id, day) * 300), ...change(id) }));
export const hosts = (day, count = 100) => times(count, (id) => `host-${id}-${id % 7 ? 0 : day}.example\n`).join('');

/** Four rows for each day, with a total that runs on. Only the rows from day `from` on go through `change`. */
export function log(day, from = Infinity, change = (row) => [row]) {
  const rows = times(day + 31, (index) => index - 30).flatMap((at) =>
    times(4, (site) => [
      dateOf(at),
      `site ${site}`,
      (at + 40) * (100 + site),
      50 + Math.round(noise(at, site) * 9),
    ]).flatMap((row) => (at >= from ? change(row) : [row])),
  );
  return csv('day,site,total,level', rows);
}

/** Delivers `content(day)` on each day up to the last, and gives the findings of any day as `kind`, after a severity other than error. */
export async function feed(file, content, lastDay, { rules = {}, ...options } = {}) {
  const deliveries = times(lastDay + 1, (day) => [day, content(day)]).filter(([, held]) => held !== undefined);
  const { past, on, read } = await pastOf(file, deliveries, options);
  const under = (own) => {
    const problemsOn = (day) => fileJudge(own, past)(on(day), on(day).now).problems;
    const kindsOn = (day) =>
      problemsOn(day).map(({ kind, severity }) => (severity === 'error' ? kind : `${severity} ${kind}`));
    return { problemsOn, kindsOn };
  };
  return { ...under(rules), under, read };
}
