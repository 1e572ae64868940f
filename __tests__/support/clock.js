/** The instant at which every test looks, unless it says otherwise. A Wednesday. */
export const NOW = '2026-06-10T12:00:00Z';

export function hoursAgo(hours) {
  return new Date(Date.parse(NOW) - hours * 3_600_000).toISOString().replace('.000Z', 'Z');
}
