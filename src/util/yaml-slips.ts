const SLIPS: [RegExp, string][] = [
  [/^```/m, 'has a Markdown code fence'],
  [/^ *\u00a0|^[ \w-]*[:-]\u00a0/m, 'has a no-break space where a plain one belongs'],
];

/** What copying from a page leaves in YAML, and a parser blames on something else. */
export function slipIn(text: string): { why: string; line: number } | undefined {
  for (const [sign, why] of SLIPS) {
    const offset = text.search(sign);
    if (offset >= 0) return { why, line: text.slice(0, offset).split('\n').length };
  }
  return undefined;
}
