import { readInstant } from '../../util/instants.js';

const TWO = String.raw`\d\d?`;
const DIRECTIVES: Record<string, string> = {
  Y: String.raw`(?<year>\d{4})`,
  y: String.raw`(?<year>\d\d)`,
  m: '(?<month>1[0-2]|0?[1-9])',
  b: '(?<month>[a-z]{3})',
  B: '(?<month>[a-z]+)',
  d: `(?<day>${TWO})`,
  H: `(?<hour>${TWO})`,
  I: `(?<hour>${TWO})`,
  M: `(?<minute>${TWO})`,
  S: `(?<second>${TWO})`,
  f: String.raw`(?<fraction>\d{1,6})`,
  p: '(?<half>[ap]m)',
  z: String.raw`(?<zone>Z|[+-]\d\d:?\d\d)`,
  Z: '[a-z]+',
  a: '[a-z]{3}',
  A: '[a-z]+',
  '%': '%',
};

/** Reads times in a format such as `%d/%m/%Y`, as Python does. Undefined if the format is not understood. */
export function strptime(format: string): ((text: string) => number | undefined) | undefined {
  const letters = Array.from(format.matchAll(/%-?(.)/g), ([, letter = '']) => letter);
  const groups = letters.flatMap((letter) => /<\w+>/.exec(DIRECTIVES[letter] ?? '') ?? []);
  if (letters.length === 0 || !letters.every((letter) => letter in DIRECTIVES) || new Set(groups).size < groups.length)
    return undefined;
  const source = format.replace(/%-?(.)|\W/g, (sign, letter?: string) => DIRECTIVES[letter ?? ''] ?? `\\${sign}`);
  const pattern = new RegExp(`^${source}$`, 'i');
  return (text) => {
    const match = pattern.exec(text);
    if (!match) return undefined;
    const {
      year = '2000',
      month = '1',
      day = '1',
      hour = '0',
      minute = '0',
      second = '0',
      fraction = '0',
      half = '',
      zone = '',
    } = match.groups ?? {};
    const century = year.length > 2 ? '' : year < '69' ? '20' : '19';
    const clock = `${hour}:${minute.padStart(2, '0')}:${second.padStart(2, '0')}.${fraction}${half}${zone}`;
    return readInstant(`${century}${year}-${month}-${day} ${clock}`) as number | undefined;
  };
}
