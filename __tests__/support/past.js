// A file's past without git, for the checks, which are plain functions of it.
import { createHash } from 'node:crypto';
import { Profiler } from '../../src/profile/profiler.js';
import { knownVersions } from '../../src/series/past.js';
import { memoised } from '../../src/util/once.js';

export const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** Day 0 is a Monday, and deliveries come at 06:00. */
export const timeOf = (day) => Date.parse('2026-05-04T06:00:00Z') + Math.round(day * DAY);
export const dateOf = (day) => new Date(timeOf(day)).toISOString().slice(0, 10);
export const isWeekend = (day) => day % 7 >= 5;
export const times = (count, make = (index) => index) => Array.from({ length: count }, (_, index) => make(index));
/** From 0 to 1, and the same on every run. */
export const noise = (...seed) => noiseOf(seed.join());
const noiseOf = memoised((seed) => createHash('sha1').update(seed).digest().readUInt32LE() / 2 ** 32);

const profiler = new Profiler();

/**
 * @param deliveries `[day, content]` pairs, oldest first. Text and bytes are stored as they are, anything else as JSON.
 * @param accepted The days on which, two hours after the delivery, a commit accepts the file.
 * @param files How many its facet has.
 */
export async function pastOf(file, deliveries, { accepted = [], files = 1 } = {}) {
  const stepAt = (day) => {
    const commit = { id: `day ${day}`, time: timeOf(day) };
    return {
      index: Math.round((10_000 - day) * 240),
      commit,
      landedAt: commit.time,
      files,
      versions: [],
      moves: [{ to: file }],
    };
  };
  const series = { versions: [] };
  const profiles = new Map();
  for (const [day, content] of deliveries) {
    const bytes = Buffer.from(
      typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
    );
    const blob = createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
    const [previous] = series.versions;
    if (previous?.blob === blob) continue;
    const source = { file, path: '', start: 0, size: bytes.length, bytes };
    profiles.set(blob, await profiler.profileOne({ source, blob, plan: { contents: true } }));
    const step = stepAt(day);
    series.versions.unshift({
      path: file,
      blob,
      series,
      step,
      commit: step.commit,
      replaces: previous ? [previous] : [],
    });
  }

  const read = new Set();
  const past = {
    versionsOf: knownVersions,
    profileOf: ({ blob }) => (read.add(blob), profiles.get(blob)),
    acceptances: accepted.map((day) => ({ step: stepAt(day + 1 / 12), matches: (other) => other === file })),
    isWaiting: false,
    part: { files: [file], planOf: () => ({ contents: true }) },
  };
  /** The file and the time, six hours after a day's delivery. */
  const on = (day, hours = 6) => {
    const { index: asOf, landedAt: now } = stepAt(day + hours / 24);
    const [{ blob }] = knownVersions(series, asOf);
    return { file, series, asOf, now, profile: profiles.get(blob) };
  };
  return { past, series, read, on };
}
