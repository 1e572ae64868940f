import path from 'node:path';
import type { Draft } from './facets.js';
import { extensionOf } from './globs.js';
import { homeOf } from './places.js';

/** Hands out names, each once. */
export class Names {
  private readonly taken = new Set<string>();

  /** After its folder, else the words that its files share, else their type. */
  ofFacet({ feeds }: Draft): string {
    const files = feeds.filter(({ exists }) => exists).map(({ file }) => file);
    const homes = files.map((file) => homeOf(file).split('/'));
    const folders = (homes[0] ?? []).filter((name, depth) => homes.every((home) => home[depth] === name));
    const stem = sharedWords(files.map((file) => path.posix.basename(file, extensionOf(file))));
    const types = sharedWords(files.map(extensionOf));
    return this.take(...folders.reverse().map((name) => sharedWords([name])), stem, 'data', types, 'other');
  }

  /** The first of these that is free, or else the last with a number. */
  take(...choices: string[]): string {
    let name = choices.find((choice) => choice !== '' && !this.taken.has(choice));
    for (let number = 2; name === undefined || this.taken.has(name); number++) name = `${choices.at(-1)}-${number}`;
    this.taken.add(name);
    return name;
  }
}

function sharedWords(texts: string[]): string {
  const wordsOf = (text: string) => text.toLowerCase().split(/[^\p{L}\p{M}\d]+/u);
  const [first = [], ...others] = texts.map(wordsOf);
  return first.filter((word) => /^\p{L}./u.test(word) && others.every((words) => words.includes(word))).join('-');
}
