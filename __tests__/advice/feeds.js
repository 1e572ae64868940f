// Histories of pipelines as they really run: late, with dropped runs, holidays and daylight saving.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { DateTime } from 'luxon';
import { NOW } from '../support/clock.js';
import { createRepo } from '../support/repo.js';
import { fromSource } from '../support/source.js';

const { initialise } = await fromSource('commands/init/index.js');
const { replayPolicy } = await fromSource('commands/replay/index.js');
const { Settings } = await fromSource('policy/settings.js');

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;
export const TODAY = Date.parse(NOW);
export const BOT = 'github-actions[bot] <41898282+github-actions[bot]@users.noreply.github.com>';
export const PERSON = 'Someone <someone@example.com>';

const PRIME = 2 ** 31 - 1;

/** Numbers from 0 to 1 that are the same on every run. */
function randomFrom(seed) {
  let state = createHash('md5').update(String(seed)).digest().readUInt32BE() % PRIME;
  return () => (state = (state * 48_271) % PRIME) / PRIME;
}

const calendars = new Map();

/** Each day's noon in a zone, between two days counted from today. Working these out is slow, so they are kept. */
function calendar(zone, from, to) {
  const key = [zone, from, to].join();
  if (!calendars.has(key)) {
    const noon = DateTime.fromMillis(TODAY, { zone }).set({ hour: 12 });
    calendars.set(
      key,
      Array.from({ length: to - from + 1 }, (_, index) => noon.plus({ days: from + index })),
    );
  }
  return calendars.get(key);
}

/** The times of a job that is scheduled at these local hours. Runs start up to 45 minutes late. */
export function runs({ from = -365, to = 0, hours = [6], zone = 'UTC', on = () => true, dropped = 0, seed = 1 } = {}) {
  const random = randomFrom(seed);
  return calendar(zone, from, to)
    .filter(on)
    .flatMap((noon) => hours.map((hour) => Math.round(noon.toMillis() + (hour - 12 + random() ** 2 * 0.75) * HOUR)))
    .filter((time) => random() >= dropped && time <= TODAY + to * DAY);
}

/** Events that come at random, a mean number of days apart. */
export function arrivals(meanDays, { from = -365, to = 0, seed = 1 } = {}) {
  const random = randomFrom(seed);
  const times = [];
  for (let day = from; day < to; day -= meanDays * Math.log(1 - random())) times.push(TODAY + day * DAY);
  return times;
}

export const isWeekday = (day) => day.weekday <= 5;

export function isTradingDay(day) {
  const isMondayOff = day.weekday === 1 && { 1: 3, 2: 3, 5: 4, 9: 1 }[day.month] === Math.ceil(day.day / 7);
  return isWeekday(day) && !isMondayOff && !['01-01', '06-19', '07-04', '12-25'].includes(day.toFormat('MM-dd'));
}

export const dayOf = (time) => new Date(time).toISOString().slice(0, 10);

/**
 * Commits that write new content at these times.
 * @param files Paths, or a function from the time and its position to paths or to a map of contents.
 */
export function writing(times, files, author = BOT) {
  return times.map((time, index) => {
    const given = typeof files === 'function' ? files(time, index) : files;
    const novel = (file) => (file.endsWith('.csv') ? `n\n${index}\n` : `{"n": ${index}}\n`);
    const isList = typeof given === 'string' || Array.isArray(given);
    return {
      time,
      author,
      files: isList ? Object.fromEntries([given].flat().map((file) => [file, novel(file)])) : given,
    };
  });
}

export function repoWith(...lists) {
  return append(createRepo(), lists.flat());
}

/** Adds commits to the branch, in the order of their times. A null content deletes. */
export function append(repo, commits) {
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const stream = commits
    .toSorted((a, b) => a.time - b.time)
    .map(({ time, author, files, message = 'Update' }, index) => {
      const edits = Object.entries(files).map(([file, text]) =>
        text === null ? `D ${JSON.stringify(file)}\n` : `M 100644 inline ${JSON.stringify(file)}\n${data(text)}`,
      );
      const head = `commit refs/heads/main\ncommitter ${author} ${Math.floor(time / 1000)} +0000\n${data(message)}`;
      return `${head}${index === 0 ? 'from refs/heads/main^0\n' : ''}${edits.join('')}\n`;
    });
  execFileSync('git', ['fast-import', '--quiet', '--depth=0'], {
    cwd: repo.dir,
    env: repo.env,
    input: stream.join(''),
  });
  repo.git('reset', '--quiet', '--hard');
  return repo;
}

function invocation(repo, { directory = '.', ...flags }) {
  return { directory: repo.path(directory), settings: new Settings(repo.env, { flags: { now: NOW, ...flags } }) };
}

/** `init` and `replay`, run from the source in this process. */
export function init(repo, { workflow, ...flags } = {}) {
  return initialise(invocation(repo, flags), { workflow });
}

export function replay(repo, window = {}, flags = {}) {
  return replayPolicy(invocation(repo, flags), window);
}
