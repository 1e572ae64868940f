import { spawn } from 'node:child_process';
import http from 'node:http';
import { buffer } from 'node:stream/consumers';

const servers = [];

afterEach(() => {
  for (const server of servers.splice(0)) server.close().closeAllConnections();
});

export function basic(token) {
  return Buffer.from(`x-access-token:${token}`).toString('base64');
}

/**
 * Serves a repository on loopback with `git http-backend`. Like GitHub, it takes exactly one Authorization header.
 * `requests` lists the Authorization headers of each request. `intercept` may return a status to answer with.
 */
export async function serve(repo, token) {
  const served = { requests: [], intercept: () => undefined };
  const server = http.createServer(async (request, response) => {
    const sent = request.headersDistinct.authorization ?? [];
    served.requests.push(sent);
    const body = await buffer(request);
    const isAllowed = sent.length === 1 && sent[0].replace(/^basic /i, '') === basic(token);
    const refusal = served.intercept() ?? (isAllowed ? undefined : 401);
    if (refusal) return response.writeHead(refusal, { 'WWW-Authenticate': 'Basic realm="git"' }).end();
    const answer = await askBackend(repo, request, body);
    const end = answer.indexOf('\r\n\r\n');
    const headers = String(answer.subarray(0, end))
      .split('\r\n')
      .map((line) => line.split(': '));
    response.writeHead(200, Object.fromEntries(headers)).end(answer.subarray(end + 4));
  });
  servers.push(server);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return Object.assign(served, { origin, url: `${origin}/repo` });
}

function askBackend(repo, { url, method, headers }, body) {
  const [path, query = ''] = url.split('?');
  const env = {
    ...repo.env,
    GIT_PROJECT_ROOT: repo.home,
    GIT_HTTP_EXPORT_ALL: '1',
    GIT_PROTOCOL: headers['git-protocol'],
    PATH_INFO: path,
    QUERY_STRING: query,
    REQUEST_METHOD: method,
    CONTENT_TYPE: headers['content-type'],
    HTTP_CONTENT_ENCODING: headers['content-encoding'],
  };
  const backend = spawn('git', ['http-backend'], { env, stdio: ['pipe', 'pipe', 'ignore'] });
  backend.stdin.end(body.length > 0 ? body : undefined);
  return buffer(backend.stdout);
}
