import { apiFailure, type Api } from '../api.js';
import type { Alarm } from './alarm.js';

const WORKFLOW_BOT = 'github-actions[bot]';
/** A try whose answer was lost may have worked, and a second would then post twice. */
const NO_RETRIES = 0;

interface StandingIssue {
  number: number;
  /** The hidden line of its body, with the fingerprint of what was wrong. */
  markerLine: string;
}

/** The open issues that this watchdog wrote, oldest first. Search lags behind, so the list itself is read. */
export async function findIssues(api: Api, marker: string): Promise<StandingIssue[]> {
  const open = await api.call((octokit, repo) =>
    octokit.paginate(octokit.rest.issues.listForRepo, { ...repo, state: 'open', per_page: 100 }),
  );
  const marked = open.flatMap(({ number, body, user, pull_request }) => {
    const markerLine = body?.split(/\r?\n/).find((line) => line.startsWith(marker));
    return markerLine && user && !pull_request ? { number, markerLine, author: user.login } : [];
  });
  // Anyone can open an issue with the marker in it, and would then own the alarm.
  const self = marked.some(({ author }) => author !== WORKFLOW_BOT) ? await loginOfToken(api) : undefined;
  return marked.filter(({ author }) => author === WORKFLOW_BOT || author === self).sort((a, b) => a.number - b.number);
}

/** REST names a person's token, and only GraphQL names an app's. */
async function loginOfToken(api: Api): Promise<string | undefined> {
  const unlessTransient = (error: unknown) => {
    if (apiFailure(error).isTransient) throw error;
    return undefined;
  };
  const person = await api.call(({ rest }) => rest.users.getAuthenticated()).catch(unlessTransient);
  if (person) return person.data.login;
  const app = await api
    .call(({ graphql }) => graphql<{ viewer: { login: string } }>('{ viewer { login } }'))
    .catch(unlessTransient);
  return app && `${app.viewer.login.replace(/\[bot\]$/, '')}[bot]`;
}

/** Opens the issue, or edits it in silence. It comments only when other things are wrong than before. */
export async function raise(api: Api, { title, body, fingerprint, news }: Alarm, issue?: StandingIssue): Promise<void> {
  if (!issue) {
    await api.call(({ rest }, repo) => rest.issues.create({ ...repo, title, body }), NO_RETRIES);
    return;
  }
  // The comment goes first: once the body has the new fingerprint, no later run would make up for a lost one.
  if (!issue.markerLine.includes(` ${fingerprint} `)) {
    const comment = { issue_number: issue.number, body: news };
    await api.call(({ rest }, repo) => rest.issues.createComment({ ...repo, ...comment }), NO_RETRIES);
  }
  await api.call(({ rest }, repo) => rest.issues.update({ ...repo, issue_number: issue.number, title, body }));
}

export async function close(api: Api, { number, markerLine }: StandingIssue, why: string): Promise<void> {
  const closed = { state: 'closed', state_reason: 'completed', body: `${markerLine}\n\n${why}` } as const;
  await api.call(({ rest }, repo) => rest.issues.update({ ...repo, issue_number: number, ...closed }));
}
