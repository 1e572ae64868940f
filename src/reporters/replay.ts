import picocolors from 'picocolors';
import type { Episode, Replay } from '../findings/replay.js';
import { counted, formatDay, formatDuration, formatInstant, formatShare } from '../findings/wording.js';
import { columns } from './columns.js';
import { minuteOf } from './phrases.js';
import { plain } from './safe-text.js';

const CELLS = 48;
const MOST_ROWS = 60;

function episodesOf({ facets }: Replay): Episode[] {
  return facets.flatMap(({ episodes }) => episodes).sort((a, b) => a.from - b.from);
}

export function replayToJson(replay: Replay): object {
  return {
    version: 1,
    since: formatInstant(replay.since),
    until: formatInstant(replay.until),
    episodes: episodesOf(replay).map(({ facet, from, to }) => ({
      facet,
      stale_from: formatInstant(from),
      stale_until: to === null ? null : formatInstant(to),
    })),
    not_replayed: replay.skipped,
  };
}

/** A timeline for each facet, and then the episodes themselves. */
export function replayToText(replay: Replay, { colour = false } = {}): string {
  const { red, green, dim, bold } = picocolors.createColors(colour);
  const { since, until, facets, skipped } = replay;
  const step = (until - since) / CELLS;
  const episodes = episodesOf(replay);

  const rows = facets
    .toSorted((a, b) => Number(b.episodes.length > 0) - Number(a.episodes.length > 0))
    .map(({ name, rule, begins, episodes: own }) => {
      const cells = Array.from({ length: CELLS }, (_, index) => {
        const [start, end] = [since + index * step, since + (index + 1) * step];
        if (own.some(({ from, to }) => from < end && (to ?? until) > start)) return red('█');
        return begins !== null && begins < end ? green('─') : ' ';
      });
      const stale = own.reduce((sum, { from, to }) => sum + (to ?? until) - Math.max(from, since), 0);
      return [
        plain(name),
        plain(rule),
        cells.join(''),
        own.length > 0 ? `${counted(own.length, 'stop')}, stale ${formatShare(stale / (until - since))}` : 'no stops',
      ];
    });
  const axis = formatDay(since) + formatDay(until).padStart(CELLS - 10);
  const listing = episodes
    .slice(-MOST_ROWS)
    .map(({ facet, from, to }) => [
      plain(facet),
      minuteOf(from),
      to === null ? 'still stale' : minuteOf(to),
      formatDuration((to ?? until) - from),
    ]);
  const more = (total: number, which: string) =>
    total > MOST_ROWS ? [dim(`  and ${total - MOST_ROWS} ${which}; --format json has all episodes`)] : [];

  const sections = [
    [`${bold(counted(episodes.length, 'stale episode'))} from ${formatDay(since)} to ${formatDay(until)}`],
    [
      ...columns([['Facet', 'Limit', axis, ''].map((cell) => dim(cell)), ...rows.slice(0, MOST_ROWS)]),
      ...more(rows.length, 'more facets'),
    ],
    listing.length > 0
      ? [
          ...columns([['Facet', 'Stale from', 'Until', 'For'].map((cell) => dim(cell)), ...listing]),
          ...more(episodes.length, 'earlier'),
        ]
      : [],
    skipped.map(({ subject, rule }) => plain(`Not replayed for ${subject}: ${rule}.`)),
  ];
  return `${sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}
