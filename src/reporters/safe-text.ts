// File names, stage names and upstreams' messages come from strangers. These functions keep them text.

/** One line that no terminal and no Actions runner will obey. */
export function plain(text: string): string {
  return text
    .replace(/\s+/g, (space) => (/[\r\n\u2028\u2029]/.test(space) ? ' ' : space))
    .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, (sign) => (sign === '\t' ? ' ' : '\ufffd'))
    .replaceAll('##[', '##\u200b[')
    .replace(/^(\s*:)(?=:)/, '$1\u200b');
}

/** Inline Markdown that shows as written, in a table too. It links nothing and mentions nobody. */
export function markdown(text: string): string {
  return (
    plain(text)
      .replace(/[\\`*[\]|~$]|(?<![a-z\d])_|_(?![a-z\d])|^[-+=#]/gi, '\\$&')
      .replace(/[<>&]/g, entity)
      // A backslash does not stop GitHub from making a mention, a reference, a link or an emoji. A zero-width space
      // does.
      .replace(/@(?=\w)|#(?=\d)|GH-(?=\d)|:(?=\/\/|[a-z][\w+-]*:)|www(?=\.)/gi, '$&\u200b')
  );
}

export function html(text: string): string {
  return plain(text).replace(/[<>&"']/g, entity);
}

function entity(sign: string): string {
  return { '<': '&lt;', '>': '&gt;', '&': '&amp;', '"': '&quot;' }[sign] ?? '&#39;';
}

/** JSON that is safe to print in a workflow's log. The escape changes no value. */
export function json(value: unknown): string {
  return `${JSON.stringify(value, null, 2).replaceAll('##[', '#\\u0023[')}\n`;
}
