import type { Layout } from './format.js';

/** Unicode keeps the characters from here on for a program's own use. */
const STAND_INS = 0xfdd0;

/** Hides what an escape character protects from the parser, which knows only doubled quotes. */
export class Escapes {
  private readonly protectedChars: string[];
  private isOpen = false;

  constructor(
    private readonly escapeChar: string,
    { delimiter = ',', quoteChar = '"' }: Layout,
  ) {
    this.protectedChars = [delimiter, quoteChar, '\n', '\t', ';', '|'];
  }

  hide(text: string): string {
    let hidden = '';
    for (let start = 0; start < text.length;) {
      if (this.isOpen) {
        const char = text.charAt(start++);
        const index = this.protectedChars.indexOf(char);
        hidden += index < 0 ? char : String.fromCharCode(STAND_INS + index);
      }
      const next = text.indexOf(this.escapeChar, start);
      this.isOpen = next >= 0;
      hidden += text.slice(start, this.isOpen ? next : undefined);
      start = this.isOpen ? next + this.escapeChar.length : text.length;
    }
    return hidden;
  }

  restore(cells: string[]): string[] {
    return cells.map((cell) =>
      cell.replace(/[\ufdd0-\ufdd5]/g, (char) => this.protectedChars[char.charCodeAt(0) - STAND_INS] ?? char),
    );
  }
}
