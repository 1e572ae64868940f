// Opens a file as records that can be changed and written back. It shares no code with the readers that are measured.
import path from 'node:path';
import Papa from 'papaparse';

const OPENERS = { '.json': json, '.geojson': json, '.csv': table, '.tsv': table, '.xml': feed, '.txt': lines };

export function canOpen(file) {
  return path.extname(file) in OPENERS;
}

/** Gives `records`, and `write`, which gives the file's text with other records in their place. */
export function open(file, text) {
  return OPENERS[path.extname(file)](text);
}

function json(text) {
  const document = JSON.parse(text);
  const records = longestList(document);
  const indent = /\n([ \t]+)/.exec(text)?.[1];
  return {
    records,
    write: (others) => JSON.stringify(document, (_key, value) => (value === records ? others : value), indent),
  };
}

/** A list of one or two items may wrap a list of objects. Whatever else lies inside a list is part of a record. */
function longestList(value, isWrapped = false) {
  if (typeof value !== 'object' || value === null) return [];
  if (Array.isArray(value) && value.length > 2) return isWrapped && typeof value[0] !== 'object' ? [] : value;
  return Object.values(value)
    .map((inner) => longestList(inner, isWrapped || Array.isArray(value)))
    .reduce((a, b) => (b.length > a.length ? b : a), []);
}

function table(text) {
  const { data: records, meta } = Papa.parse(text, { header: true, skipEmptyLines: true });
  const write = (others) => {
    const fields = Object.keys(others[0] ?? records[0]);
    const rows = others.map((record) => fields.map((field) => record[field]));
    return `${Papa.unparse([fields, ...rows], { delimiter: meta.delimiter, newline: meta.linebreak })}${meta.linebreak}`;
  };
  return { records, write };
}

const ITEM = /<(item|entry)>.*?<\/\1>/gs;
const TEXT_ELEMENT = /<(\w+)>([^<]*)<\/\1>/g;
const SOURCE = Symbol('source');

/** The fields of an item of RSS or Atom are its elements that hold only text. */
function feed(text) {
  const items = [...text.matchAll(ITEM)];
  const records = items.map(([item]) => ({
    ...Object.fromEntries([...item.matchAll(TEXT_ELEMENT)].map(([, name, value]) => [name, value])),
    [SOURCE]: item,
  }));
  const spell = (record) =>
    record[SOURCE].replace(TEXT_ELEMENT, (_all, name) =>
      name in record ? `<${name}>${record[name] ?? ''}</${name}>` : '',
    );
  const write = (others) =>
    text.slice(0, items[0].index) +
    others.map(spell).join('\n') +
    text.slice(items.at(-1).index + items.at(-1)[0].length);
  return { records, write };
}

function lines(text) {
  const all = text.split('\n').filter((line) => line.trim() !== '');
  const comments = all.filter((line) => line.startsWith('#'));
  const write = (others) => [...comments, ...others].map((line) => `${line}\n`).join('');
  return { records: all.filter((line) => !line.startsWith('#')), write };
}
