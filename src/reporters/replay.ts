import picocolors from 'picocolors';
import { stopsOf, type Incident, type Replay, type Stop } from '../findings/replay.js';
import { sum } from '../util/statistics.js';
import { counted, formatShare, listed, paragraphs } from '../util/text.js';
import { formatDay, formatDuration, formatInstant } from '../util/time.js';
import { columns } from './columns.js';
import { minuteOf } from './phrases.js';
import { plain } from './safe-text.js';
import type { Colours } from './text.js';

const CELLS = 48;
const MOST_ROWS = 60;

type Facet = Replay['upstreams'][number] & { incidents: Incident[]; stops: Stop[] };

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
    incidents: replay.incidents.map(incidentToJson),
    versions_skipped: replay.versionsSkipped,
    not_replayed: replay.skipped,
  };
}

export function incidentToJson(incident: Incident) {
  const { subject, guard, kind, severity, message, files, from, to, history } = incident;
  return {
    subject,
    guard,
    class: incident.class,
    kind,
    severity,
    message,
    files,
    from: formatInstant(from),
    until: to === null ? null : formatInstant(to),
    last_good_commit: history?.lastGood?.commit ?? null,
    first_bad_commit: history?.firstBad?.commit ?? null,
  };
}

/** A timeline for each facet, and then the incidents themselves. */
export function replayToText(replay: Replay, { colour = false } = {}): string {
  const colours = picocolors.createColors(colour);
  const { bold, dim } = colours;
  const { since, until, incidents, versionsSkipped, skipped } = replay;
  const facets = [...replay.facets, ...replay.upstreams].map((facet) => {
    const own = incidents.filter(({ subject }) => subject === facet.name);
    return { ...facet, incidents: own, stops: stopsOf(own) };
  });
  const table = (head: string[], rows: string[][], total: number, rest: string) => [
    ...(total > 0 ? columns([head.map((cell) => dim(cell)), ...rows]) : []),
    ...(total > rows.length ? [dim(`  and ${total - rows.length} ${rest}; --format json has them all`)] : []),
  ];

  const heading = replay.upstreams.length > 0 ? 'Subject' : 'Facet';
  const axis = formatDay(since) + formatDay(until).padStart(CELLS - 10);
  const timelines = facets
    .toSorted((a, b) => Number(b.stops.length > 0) - Number(a.stops.length > 0))
    .slice(0, MOST_ROWS)
    .map((facet) => [plain(facet.name), plain(facet.rule), timelineOf(facet, replay, colours), tallyOf(facet, replay)]);
  const listing = incidents
    .slice(-MOST_ROWS)
    .map((incident) => [
      plain(incident.subject),
      incident.severity === 'error' ? incident.kind : `${incident.kind} (warning)`,
      minuteOf(incident.from),
      incident.to === null
        ? `${formatDuration(until - incident.from)} so far`
        : formatDuration(incident.to - incident.from),
      plain(filesOf(incident, replay)),
    ]);

  const warnings = incidents.filter(({ severity }) => severity === 'warning').length;
  const counts = [counted(stopsOf(incidents).length, 'stop'), ...(warnings > 0 ? [counted(warnings, 'warning')] : [])];
  const sampled = `Of files that changed several times a day, ${counted(versionsSkipped, 'version')} of about the same size went unread. --every-version reads them all.`;
  return paragraphs([
    [`${bold(listed(counts))} from ${formatDay(since)} to ${formatDay(until)}`],
    table([heading, 'Limit', axis, ''], timelines, facets.length, 'more facets'),
    table([heading, 'Kind', 'From', 'For', 'Files'], listing, incidents.length, 'earlier'),
    [
      ...(versionsSkipped > 0 ? [sampled] : []),
      ...skipped.map(({ subject, rule }) => plain(`Not replayed for ${subject}: ${rule}.`)),
    ],
  ]);
}

function timelineOf({ begins, incidents }: Facet, { since, until }: Replay, { red, yellow, green }: Colours): string {
  const step = (until - since) / CELLS;
  const cells = Array.from({ length: CELLS }, (_, index) => {
    const [start, end] = [since + index * step, since + (index + 1) * step];
    const during = incidents.filter(({ from, to }) => from < end && (to ?? until) > start);
    if (during.length > 0) return during.some(({ severity }) => severity === 'error') ? red('█') : yellow('▒');
    return begins < end ? green('─') : ' ';
  });
  return cells.join('');
}

function tallyOf({ stops }: Facet, { since, until }: Replay): string {
  if (stops.length === 0) return 'no stops';
  const stopped = sum(stops.map(({ from, to }) => (to ?? until) - Math.max(from, since)));
  return `${counted(stops.length, 'stop')}, ${formatShare(stopped / (until - since))} of the time`;
}

function filesOf({ subject, files }: Incident, { facets }: Replay): string {
  const total = facets.find(({ name }) => name === subject)?.files;
  return files.length > 1 && files.length === total ? `all ${counted(total, 'file')}` : listed(files, 2);
}
