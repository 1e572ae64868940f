import path from 'node:path';
import { DAY, HOUR } from '../../util/time.js';
import type { Feed } from './feeds.js';

/** Words that could name any data. */
const VAGUE =
  /^(data(sets?)?|latest|current|index|all|out(puts?)?|raw|files?|results?|public|static|docs|src|year|month|day)$/;

const PACES: [longestGap: number, name: string][] = [
  [2 * HOUR, 'hourly'],
  [18 * HOUR, 'frequent'],
  [2 * DAY, 'daily'],
  [5 * DAY, 'occasional'],
  [10 * DAY, 'weekly'],
  [20 * DAY, 'fortnightly'],
  [45 * DAY, 'monthly'],
  [120 * DAY, 'quarterly'],
];

/** Hands out names, each once. */
export class Names {
  private readonly taken = new Set<string>();

  /** Names each feed after its files, else its folder, else its pace. Feeds that would share a name say more. */
  forFeeds(feeds: Feed[]): (Feed & { name: string })[] {
    const choices = feeds.map(choicesFor);
    const isOwn = (name: string) => choices.filter((others) => others.includes(name)).length === 1;
    return feeds.map((feed, index) => {
      const own = choices[index] ?? [];
      return { ...feed, name: this.take(own.find(isOwn) ?? own.at(-1) ?? 'data') };
    });
  }

  take(wanted: string): string {
    let name = wanted;
    for (let number = 2; this.taken.has(name); number++) name = `${wanted}-${number}`;
    this.taken.add(name);
    return name;
  }
}

function choicesFor({ files, cadence }: Feed): string[] {
  const stem = sharedWords(files.map((file) => path.posix.basename(file).replace(/(?<=.)\..*/, '')));
  const folders = path.posix.dirname(files[0] ?? '').split('/');
  const folder = folders
    .filter((name) => files.every((file) => file.includes(`${name}/`)))
    .map((name) => sharedWords([name]))
    .findLast(Boolean);
  const pace = PACES.find(([longestGap]) => cadence.meanGap <= longestGap)?.[1] ?? 'yearly';
  const joined = (...parts: (string | undefined)[]) => [...new Set(parts)].filter(Boolean).join('-');
  const subject = stem || folder;
  return [subject ?? pace, joined(folder, stem), joined(subject, pace)].filter(Boolean);
}

/** The telling words that all these texts have. */
function sharedWords(texts: string[]): string {
  const wordsOf = (text: string) => text.toLowerCase().split(/[^\p{L}\p{M}\d]+/u);
  const [first = [], ...others] = texts.map(wordsOf);
  const isTelling = (word: string) => /^\p{L}/u.test(word) && !VAGUE.test(word);
  return first.filter((word) => isTelling(word) && others.every((words) => words.includes(word))).join('-');
}
