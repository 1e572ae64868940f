export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The two largest units, rounded down: `38d 11h`, `4d`, `1h 30m`. */
export function formatDuration(ms: number): string {
  const units = [
    [Math.floor(ms / DAY), 'd'],
    [Math.floor((ms % DAY) / HOUR), 'h'],
    [Math.floor((ms % HOUR) / MINUTE), 'm'],
  ] as const;
  const first = units.findIndex(([amount]) => amount > 0);
  if (first < 0) return ms >= 1000 ? `${Math.floor(ms / 1000)}s` : '0m';
  const shown = units.slice(first, first + 2).filter(([amount]) => amount > 0);
  return shown.map(([amount, unit]) => `${amount}${unit}`).join(' ');
}

/** ISO 8601 in UTC, with a fraction only where there is one. */
export function formatInstant(ms: number): string {
  return new Date(ms).toISOString().replace('.000Z', 'Z');
}

export function formatDay(ms: number): string {
  return formatInstant(ms).slice(0, 10);
}
