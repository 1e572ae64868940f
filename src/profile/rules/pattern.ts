/**
 * A schema's pattern, or undefined if it is none. In Unicode mode JavaScript refuses `\-` and a lone `{`, which other
 * languages allow.
 */
export function patternOf(source: string): RegExp | undefined {
  const escaped = source.replace(/\\([ -/:-@[-`{-~])/g, (_, sign: string) => `\\x${sign.charCodeAt(0).toString(16)}`);
  for (const flags of ['u', '']) {
    try {
      return new RegExp(escaped, flags);
    } catch {
      continue;
    }
  }
  return undefined;
}
