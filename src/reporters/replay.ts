import picocolors from 'picocolors';
import { stopsOf, type Replay, type Stop } from '../findings/replay.js';
import { counted, formatShare, listed, paragraphs } from '../util/text.js';
import { formatDay, formatDuration, formatInstant } from '../util/time.js';
import { columns } from './columns.js';
import { minuteOf } from './phrases.js';
import { plain } from './safe-text.js';
import type { Colours } from './text.js';

const CELLS = 48;
const MOST_ROWS = 60;

type Facet = Replay['facets'][number] & { stops: Stop[] };

export function replayToJson(replay: Replay): object {
  const episodes = replay.facets.flatMap((facet) => facet.episodes).sort((a, b) => a.from - b.from);
  return {
    version: 1,
    since: formatInstant(replay.since),
    until: formatInstant(replay.until),
    episodes: episodes.map(({ facet, from, to }) => ({
      facet,
      stale_from: formatInstant(from),
      stale_until: to === null ? null : formatInstant(to),
    })),
    not_replayed: replay.skipped,
  };
}

/** A timeline for each facet, and then the stops themselves. */
export function replayToText(replay: Replay, { colour = false } = {}): string {
  const colours = picocolors.createColors(colour);
  const { bold, dim } = colours;
  const { since, until, skipped } = replay;
  const facets = replay.facets.map((facet) => ({ ...facet, stops: stopsOf(facet.episodes) }));
  const stops = facets
    .flatMap((facet) => facet.stops.map((stop) => ({ facet, ...stop })))
    .sort((a, b) => a.from - b.from);

  const table = (head: string[], rows: string[][], total: number, rest: string) => [
    ...(total > 0 ? columns([head.map((cell) => dim(cell)), ...rows]) : []),
    ...(total > rows.length ? [dim(`  and ${total - rows.length} ${rest}; --format json has every episode`)] : []),
  ];
  const axis = formatDay(since) + formatDay(until).padStart(CELLS - 10);
  const timelines = facets
    .toSorted((a, b) => Number(b.stops.length > 0) - Number(a.stops.length > 0))
    .slice(0, MOST_ROWS)
    .map((facet) => [plain(facet.name), plain(facet.rule), timelineOf(facet, replay, colours), tallyOf(facet, replay)]);
  const listing = stops
    .slice(-MOST_ROWS)
    .map(({ facet, ...stop }) => [
      plain(facet.name),
      minuteOf(stop.from),
      stop.to === null ? 'still stale' : minuteOf(stop.to),
      formatDuration((stop.to ?? until) - stop.from),
      plain(filesOf(stop, facet)),
    ]);

  return paragraphs([
    [`${bold(counted(stops.length, 'stop'))} from ${formatDay(since)} to ${formatDay(until)}`],
    table(['Facet', 'Limit', axis, ''], timelines, facets.length, 'more facets'),
    table(['Facet', 'Stale from', 'Until', 'For', ''], listing, stops.length, 'earlier'),
    skipped.map(({ subject, rule }) => plain(`Not replayed for ${subject}: ${rule}.`)),
  ]);
}

function timelineOf({ begins, stops }: Facet, { since, until }: Replay, { red, green }: Colours): string {
  const step = (until - since) / CELLS;
  const cells = Array.from({ length: CELLS }, (_, index) => {
    const [start, end] = [since + index * step, since + (index + 1) * step];
    if (stops.some(({ from, to }) => from < end && (to ?? until) > start)) return red('█');
    return begins < end ? green('─') : ' ';
  });
  return cells.join('');
}

function tallyOf({ stops }: Facet, { since, until }: Replay): string {
  if (stops.length === 0) return 'no stops';
  const stale = stops.reduce((sum, { from, to }) => sum + (to ?? until) - Math.max(from, since), 0);
  return `${counted(stops.length, 'stop')}, stale ${formatShare(stale / (until - since))}`;
}

function filesOf({ episodes }: Stop, facet: Facet): string {
  const files = [...new Set(episodes.flatMap(({ file }) => file ?? []))];
  return files.length > 1 && files.length === facet.files ? `all ${counted(files.length, 'file')}` : listed(files, 2);
}
