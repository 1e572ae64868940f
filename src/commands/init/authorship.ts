import { linesOf } from '../../git/git.js';
import type { Repository } from '../../git/repository.js';

const AUTOMATION = /\[bot\]|\b(bot|actions?|automated|automation|ci|cron|scraper|flat-data)\b/i;
/** These tend a project, and deliver no data. */
const CARETAKERS = /dependabot|renovate|pre-commit|imgbot|allcontributors|weblate|crowdin/i;

/** The commits whose author is plainly a machine, and the merges that bring those in. */
export async function automatedCommits({ store, head }: Repository, since: number): Promise<Set<string>> {
  const age = `--max-age=${Math.max(0, Math.floor(since / 1000))}`;
  const listing = await store.view.reader.text(['rev-list', age, '--format=%H %P%x00%an %ae', head]);
  const commits = linesOf(listing).map((line) => {
    const [ids = '', author = ''] = line.split('\0');
    const [id = '', , merged] = ids.split(' ');
    return { id, merged, isAutomated: AUTOMATION.test(author) && !CARETAKERS.test(author) };
  });
  const authored = new Set(commits.filter(({ isAutomated }) => isAutomated).map(({ id }) => id));
  return new Set(commits.filter(({ id, merged = id }) => authored.has(merged)).map(({ id }) => id));
}
