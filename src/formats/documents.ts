import { basename, dirname } from 'node:path';
import { problem, type Place, type Result } from '../findings/problem.js';
import { Folder } from '../sources/folder.js';
import { LIMITS, tooLarge } from '../sources/limits.js';
import { parseYaml, type LineOf } from '../util/yaml.js';
import { indexLines, parseJson } from './json-text.js';
import { asLfsPointer, asWebPage, emptyFile } from './sniff.js';
import { readText, type TextFile } from './text-file.js';

/** A parsed JSON or YAML file that can say where each of its values is. */
export interface Document {
  file: string;
  value: unknown;
  placeOf: (...keys: (string | number)[]) => Place;
}

export function readDocument(folder: Folder, name: string): Result<Document> {
  const read = readText(folder, name);
  return read.problem ? read : parseDocument(read.value);
}

/** Reads a file that Stopline writes or was told about directly, and which may lie anywhere. Its folder must exist. */
export function readLooseJson(location: string): Result<Document> {
  return readDocument(Folder.at(dirname(location)), basename(location));
}

/** YAML if the name says so, else JSON. */
export function parseDocument({ file, text }: Pick<TextFile, 'file' | 'text'>): Result<Document> {
  const standIn = text.trim() === '' ? emptyFile(file) : (asLfsPointer(text, file) ?? asWebPage(text, file));
  if (standIn) return { problem: standIn };
  return /\.(ya?ml|lock|dvc)$/i.test(file) ? yamlDocument(file, text) : jsonDocument(file, text);
}

function jsonDocument(file: string, text: string): Result<Document> {
  const parsed = parseJson(text, file);
  if (parsed.problem) return parsed;
  let lineOf: LineOf | undefined;
  const placeOf = (...keys: (string | number)[]) => {
    lineOf ??= indexLines(text, ({ length }) => length <= 3);
    return { file, line: lineOf(keys) };
  };
  return { value: { file, value: parsed.value, placeOf } };
}

function yamlDocument(file: string, text: string): Result<Document> {
  if (text.length > LIMITS.yamlBytes) return { problem: tooLarge(file, LIMITS.yamlBytes, { file }) };
  const yaml = parseYaml(text);
  if ('error' in yaml) {
    const { line } = yaml;
    return { problem: problem('parse/yaml', `${file} is not valid YAML, on line ${line}`, { file, line }) };
  }
  return { value: { file, value: yaml.value, placeOf: (...keys) => ({ file, line: yaml.lineOf(keys) }) } };
}
