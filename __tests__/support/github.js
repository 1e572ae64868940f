// A stand-in for the part of GitHub's API that Stopline uses, with the limits, paging and errors that GitHub documents.
import http from 'node:http';
import { json } from 'node:stream/consumers';
import { hoursAgo } from './clock.js';

export const TOKEN = 'stand-in-token';
const WORKFLOW_BOT = 'github-actions[bot]';

/** Ways in which a request can fail, for `fail`. */
export const FAULTS = {
  outage: { status: 502, body: { message: 'Server Error' } },
  rateLimit: { status: 403, headers: { 'x-ratelimit-remaining': '0' }, body: { message: 'API rate limit exceeded' } },
  shortWait: { status: 429, headers: { 'retry-after': '0' }, body: { message: 'A secondary rate limit' } },
  longWait: { status: 403, headers: { 'retry-after': '60' }, body: { message: 'A secondary rate limit' } },
  proxyPage: { status: 200, headers: { 'content-type': 'text/html' }, body: '<html>Please sign in</html>' },
  hangUp: {},
};

const CONCLUSIONS = ['action_required', 'cancelled', 'failure', 'neutral', 'success', 'skipped', 'timed_out'];
const MOST_FILTERED_RUNS = 1000;

const servers = [];

afterEach(() => {
  for (const server of servers.splice(0)) server.close().closeAllConnections();
});

/** Starts one on loopback for the repository acme/feeds, until the end of the test. `state` replaces its fields. */
export async function startGitHub(state = {}) {
  const github = Object.assign(new GitHub(), state);
  const server = http.createServer((request, response) => github.serve(request, response));
  servers.push(server);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  github.url = `http://127.0.0.1:${server.address().port}`;
  return github;
}

/** A run that ended some hours before NOW. */
export function workflowRun(conclusion, hours, more = {}) {
  const times = { created_at: hoursAgo(hours + 0.1), run_started_at: hoursAgo(hours + 0.1) };
  const where = { head_branch: 'main', event: 'schedule' };
  return { status: 'completed', conclusion, ...where, ...times, updated_at: hoursAgo(hours), ...more };
}

class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

function demand(condition, status, message) {
  if (!condition) throw new Refusal(status, message);
}

function demandText(text, name, longest) {
  demand(typeof text === 'string' && text !== '' && text.length <= longest, 422, `Invalid request: ${name}`);
}

class GitHub {
  permissions = { actions: 'read', checks: 'write', issues: 'write' };
  /** Whose token it is: the workflow's, an app's (also `NAME[bot]`) or a person's. */
  login = WORKFLOW_BOT;
  defaultBranch = 'main';
  hasIssues = true;
  workflows = { 'sync.yml': 'active' };
  runs = [workflowRun('success', 1)];
  checkRuns = [];
  issues = [];
  comments = [];
  /** Each as `METHOD /path`, without the repository's prefix. */
  requests = [];
  faults = [];

  get env() {
    return { GITHUB_API_URL: this.url };
  }

  get writes() {
    return this.requests.filter((request) => !/^GET|graphql/.test(request));
  }

  /** Requests that match get the fault instead of their answer. */
  fail(pattern, fault, times = Infinity) {
    this.faults.push({ pattern, fault, times });
    return this;
  }

  addIssue({ login = this.login, ...fields }) {
    this.issues.push({ number: this.issues.length + 1, state: 'open', body: null, user: { login }, ...fields });
    return this.issues.at(-1);
  }

  async serve(request, response) {
    const url = new URL(request.url, this.url);
    const route = `${request.method} ${url.pathname.replace(/^\/repos\/acme\/feeds\b\/?/, '/')}`;
    const sent = request.method === 'GET' ? undefined : await json(request);
    this.requests.push(route);
    const planned = this.faults.find(({ pattern, times }) => times > 0 && pattern.test(route));
    if (planned) planned.times--;
    const { status, headers, body } = planned?.fault ?? this.answer(route, url, sent, request.headers);
    if (!status) return request.socket.destroy();
    response.writeHead(status, { 'content-type': 'application/json', ...headers });
    response.end(typeof body === 'string' ? body : JSON.stringify(body));
  }

  answer(route, url, sent, { authorization = '' }) {
    const routes = [
      [/^GET \/ping$/, () => ({ body: {} })],
      [/^GET \/user$/, () => this.user()],
      [/^POST \/graphql$/, () => ({ body: { data: { viewer: { login: this.login } } } })],
      [/^GET \/$/, () => ({ body: { default_branch: this.defaultBranch } })],
      [/^POST \/check-runs$/, () => this.createCheckRun(sent), 'checks'],
      [/^PATCH \/check-runs\/(\d+)$/, (id) => this.updateCheckRun(this.checkRuns[id - 1], sent), 'checks'],
      [/^GET \/actions\/workflows\/([^/]+)$/, (name) => ({ body: { state: this.workflow(name) } }), 'actions'],
      [/^GET \/actions\/workflows\/([^/]+)\/runs$/, (name) => this.listRuns(name, url), 'actions'],
      [/^GET \/issues$/, () => this.listIssues(url), 'issues'],
      [/^POST \/issues$/, () => this.createIssue(sent), 'issues'],
      [/^PATCH \/issues\/(\d+)$/, (number) => this.updateIssue(this.issues[number - 1], sent), 'issues'],
      [/^POST \/issues\/(\d+)\/comments$/, (number) => this.comment(this.issues[number - 1], sent), 'issues'],
    ];
    try {
      const [pattern, handle, scope] = routes.find(([candidate]) => candidate.test(route)) ?? [];
      demand(pattern, 404, 'Not Found');
      demand(route === 'GET /ping' || authorization.endsWith(` ${TOKEN}`), 401, 'Bad credentials');
      const enough = route.startsWith('GET') ? ['read', 'write'] : ['write'];
      demand(!scope || enough.includes(this.permissions[scope]), 403, 'Resource not accessible by integration');
      return { status: 200, ...handle(pattern.exec(route)[1]) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { status: error.status, body: { message: error.message, documentation_url: 'https://docs.github.com' } };
    }
  }

  user() {
    demand(!this.login.endsWith('[bot]'), 403, 'Resource not accessible by integration');
    return { body: { login: this.login } };
  }

  createCheckRun({ output, ...fields }) {
    demandText(fields.name, 'name', Infinity);
    demand(/^[0-9a-f]{40}$/.test(fields.head_sha), 422, 'No commit found for SHA');
    demand(fields.status !== 'completed' || CONCLUSIONS.includes(fields.conclusion), 422, 'Invalid conclusion');
    const checkRun = { id: this.checkRuns.length + 1, ...fields, annotations: [] };
    const updated = this.updateCheckRun(checkRun, { output });
    this.checkRuns.push(checkRun);
    return { ...updated, status: 201 };
  }

  updateCheckRun(checkRun, { output: { title, summary, annotations = [] } }) {
    demand(checkRun, 404, 'Not Found');
    demandText(title, 'title', 255);
    demandText(summary, 'summary', 65_535);
    demand(annotations.length <= 50, 422, 'No more than 50 items are allowed');
    for (const annotation of annotations) {
      demandText(annotation.path, 'path', Infinity);
      demandText(annotation.title, 'title', 255);
      demandText(annotation.message, 'message', 65_536);
      demand(annotation.start_line >= 1 && annotation.end_line >= annotation.start_line, 422, 'Invalid lines');
      demand(['notice', 'warning', 'failure'].includes(annotation.annotation_level), 422, 'Invalid level');
    }
    Object.assign(checkRun, { title, summary }).annotations.push(...annotations);
    return { body: { id: checkRun.id } };
  }

  workflow(name) {
    demand(Object.hasOwn(this.workflows, name), 404, 'Not Found');
    return this.workflows[name];
  }

  listRuns(name, url) {
    this.workflow(name);
    const allows = (key, ...values) => !url.searchParams.has(key) || values.includes(url.searchParams.get(key));
    const runs = this.runs
      .filter((run) => allows('branch', run.head_branch) && allows('status', run.status, run.conclusion))
      .sort((a, b) => b.created_at.localeCompare(a.created_at));
    const { headers, body } = pageOf(runs.slice(0, MOST_FILTERED_RUNS), url);
    return { headers, body: { total_count: runs.length, workflow_runs: body } };
  }

  /** Newest first, and pull requests among them. */
  listIssues(url) {
    const wanted = url.searchParams.get('state') ?? 'open';
    return pageOf(this.issues.filter(({ state }) => wanted === 'all' || wanted === state).reverse(), url);
  }

  createIssue({ title, body }) {
    demand(this.hasIssues, 410, 'Issues has been disabled in this repository.');
    demandText(title, 'title', 256);
    demandText(body, 'body', 65_536);
    return { status: 201, body: this.addIssue({ title, body }) };
  }

  updateIssue(issue, fields) {
    demand(issue, 404, 'Not Found');
    demandText(fields.title ?? issue.title, 'title', 256);
    demandText(fields.body ?? issue.body, 'body', 65_536);
    return { body: Object.assign(issue, fields) };
  }

  comment(issue, { body }) {
    demand(issue, 404, 'Not Found');
    demandText(body, 'body', 65_536);
    this.comments.push({ number: issue.number, body });
    return { status: 201, body: { id: this.comments.length } };
  }
}

function pageOf(items, url) {
  const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100);
  const page = Number(url.searchParams.get('page') ?? 1);
  const next = new URL(url);
  next.searchParams.set('page', page + 1);
  return {
    headers: items.length > page * size ? { link: `<${next}>; rel="next"` } : {},
    body: items.slice((page - 1) * size, page * size),
  };
}
