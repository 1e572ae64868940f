import { normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import { decodeHTMLStrict } from 'entities/decode';
import { SaxesParser } from 'saxes';
import { Refusal, type Input } from './format.js';
import type { Head } from './head.js';
import { asHtml } from './pages.js';
import { refusal } from './refusals.js';

export type Attributes = readonly [name: string, value: string][];

const NONE: Attributes = [];

const KNOWN_ENTITIES = entities(false);
const ANY_ENTITIES = entities(true);

export interface Visitor {
  open: (name: string, attributes: Attributes, line: number) => void;
  text: (text: string) => void;
  close: () => void;
}

/** Shows a file's elements to the visitor, and pauses after each piece of its text. */
export async function* visitElements(input: Input, head: Head, visitor: Visitor): AsyncGenerator<void> {
  const { file } = input;
  const parser = new SaxesParser();
  let hasRoot = false;
  let line = 1;
  parser.ENTITIES = KNOWN_ENTITIES;
  // With one handler more, V8 would keep the parser's properties in a dictionary, at half the speed.
  parser.on('doctype', () => (parser.ENTITIES = ANY_ENTITIES));
  parser.on('opentagstart', () => (line = parser.line - Number(parser.column === 0)));
  parser.on('opentag', ({ name, attributes }) => {
    hasRoot = true;
    visitor.open(name, Object.keys(attributes).length > 0 ? Object.entries(attributes) : NONE, line);
  });
  parser.on('text', visitor.text);
  parser.on('cdata', visitor.text);
  parser.on('closetag', visitor.close);
  parser.on('error', ({ message }) => {
    // Many feeds have a blank line above their declaration, and feed readers accept that.
    if (!hasRoot && message.includes('declaration must be at the start')) return;
    const page = asHtml(head.text, file);
    if (page) throw new Refusal(page);
    throw refusal('parse/xml', file, `is not well-formed XML, on line ${parser.line}`, parser.line);
  });

  for await (const piece of input.text({ encoding: encodingOf(head) })) {
    parser.write(piece);
    yield;
  }
  parser.close();
  yield;
}

/** Keeps what it is shown, so that a second visitor needs no second parse. */
export class Recording implements Visitor {
  /** An element's start, some text, or nothing for an element's end. */
  private readonly events: (Parameters<Visitor['open']> | string | undefined)[] = [];

  constructor(private readonly first: Visitor) {}

  readonly open: Visitor['open'] = (name, attributes, line) => {
    this.events.push([name, attributes, line]);
    this.first.open(name, attributes, line);
  };

  readonly text: Visitor['text'] = (text) => {
    this.events.push(text);
    this.first.text(text);
  };

  readonly close: Visitor['close'] = () => {
    this.events.push(undefined);
    this.first.close();
  };

  /** Does what `visitElements` would. */
  *playTo(visitor: Visitor): Generator<void> {
    for (const event of this.events) {
      if (event === undefined) visitor.close();
      else if (typeof event === 'string') visitor.text(event);
      else visitor.open(event[0], event[1], event[2]);
    }
    yield;
  }
}

/** An entity that a DOCTYPE may define stays as it is written, so nothing is fetched or expanded. */
function entities(hasDoctype: boolean): Record<string, string> {
  const others = new Proxy<Record<string, string>>(
    {},
    {
      get(_, name: string) {
        if (!/^[\p{L}_:][\p{L}\d_:.-]*$/u.test(name)) return undefined;
        const text = decodeHTMLStrict(`&${name};`);
        return hasDoctype || text !== `&${name};` ? text : undefined;
      },
    },
  );
  return Object.setPrototypeOf({ amp: '&', apos: "'", gt: '>', lt: '<', quot: '"' }, others) as typeof others;
}

/** A byte order mark wins. A declaration that can be read as ASCII is not in UTF-16, whatever it says. */
function encodingOf({ bytes }: Head): string | undefined {
  const start = bytes.toString('latin1', 0, 200);
  if (/^(\xff\xfe|<\0)/.test(start)) return 'utf-16le';
  if (/^(\xfe\xff|\0<)/.test(start)) return 'utf-16be';
  const declared = normalizeEncoding(/^\s*<\?xml\s[^>]*?encoding\s*=\s*["']([\w.:-]+)/.exec(start)?.[1] ?? 'utf-8');
  return !declared || /^(utf-16|replacement)/.test(declared) ? undefined : declared;
}
