import { closest, distance } from 'fastest-levenshtein';

/** `100,000`, whatever the locale. */
export function formatNumber(value: number): string {
  return Number.isInteger(value) ? String(value).replace(/\B(?=(\d{3})+$)/g, ',') : String(value);
}

export function formatSize(bytes: number): string {
  return bytes >= 2 ** 20 ? `${formatNumber(Math.round(bytes / 2 ** 20))} MiB` : counted(bytes, 'byte');
}

/** `1 file`, `1,200 files`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : plural}`;
}

/** `a, b and c`, or `a, b and 7 more`. `total` is for a list that is already a sample. */
export function listed(items: readonly (string | number)[], most = 5, total = items.length): string {
  const shown = items.slice(0, most).map(String);
  if (total > shown.length) shown.push(`${formatNumber(total - shown.length)} more`);
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.slice(-1).join()}` : shown.join();
}

/** ` Did you mean "max-age"?`, or else the choices. */
export function suggestion(word: string, known: readonly string[]): string {
  if (known.length === 0) return '';
  const lower = word.toLowerCase();
  const completion = known.find((choice) => lower.length > 2 && choice.toLowerCase().startsWith(lower));
  const nearest = completion ?? closest(lower, known);
  const isNear = completion !== undefined || distance(lower, nearest.toLowerCase()) <= Math.max(2, word.length / 2);
  return isNear ? ` Did you mean "${nearest}"?` : ` The choices are ${listed(known, 20)}.`;
}

/** Orders text by code unit, so that a report is the same in every locale. */
export function byText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** A fraction of one as a percentage: `12.5%`. */
export function formatShare(share: number): string {
  return `${Number((share * 100).toFixed(2))}%`;
}

/** Each section's lines as a paragraph. An empty section leaves no gap. */
export function paragraphs(sections: string[][]): string {
  const texts = sections.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
  return `${texts.join('\n\n')}\n`;
}

/** V8 keeps a long text alive for as long as any part that was cut from it, unless the part is short. This is a copy. */
export function detached(part: string): string {
  return part.length < 13 ? part : (JSON.parse(JSON.stringify(part)) as string);
}
