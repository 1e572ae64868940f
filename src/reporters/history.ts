import type { CommitMark, Suspects } from '../findings/problem.js';
import type { Finding } from '../findings/report.js';
import { listed } from '../util/text.js';
import { formatDay } from '../util/time.js';
import { plain } from './safe-text.js';

const MOST_COMMITS = 3;
const MOST_FILES = 3;

/** How a reporter keeps text as text, and how it makes a link, if it can. */
export interface Markup {
  text: (untrusted: string) => string;
  link?: (label: string, url: string) => string;
}

export function shortId(commit: string): string {
  return commit.slice(0, 7);
}

/** When it went wrong and what changed then, in sentences that are safe to show. Empty if neither is known. */
export function historyOf({ history }: Pick<Finding, 'history'>, { text, link }: Markup = { text: plain }): string {
  if (!history) return '';
  const { lastGood, firstBad, suspects, repositoryUrl } = history;
  const id = (commit: string) =>
    link && repositoryUrl ? link(shortId(commit), `${repositoryUrl}/commit/${commit}`) : shortId(commit);
  const when = (label: string, mark?: CommitMark) =>
    mark ? [`${label} on ${formatDay(mark.time)} (${id(mark.commit)}).`] : [];
  const changes = suspects?.commits.map(({ commit, files }) => `${id(commit)} (${text(listed(files, MOST_FILES))})`);
  const why = changes?.length ? [`Code changed in ${listed(changes, MOST_COMMITS)}.`] : withoutSuspects(suspects);
  return [...when('Last good', lastGood), ...when('First bad', firstBad), ...why].join(' ');
}

function withoutSuspects(suspects: Suspects | undefined): string[] {
  if (!suspects?.isComplete) return [];
  return suspects.isCodeHere
    ? ['In that time no code changed, so look at the source.']
    : ['In that time no code changed here, so look at the source, or at the repository that writes this data.'];
}
