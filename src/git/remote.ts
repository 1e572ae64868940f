import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Environment } from '../policy/settings.js';
import { memoised } from '../util/once.js';
import { HistoryUnavailable, linesOf, type Git, type Setting } from './git.js';
import { doWithout } from './unavailable.js';

/** The workflow's token, and the only server that may see it. */
export interface Credential {
  token: string;
  server: string;
}

/** Settings that a fetch needs and that a side repository would not inherit. */
const TRANSPORT_SETTINGS = String.raw`^(http\.|credential\.|url\..*\.insteadof$|core\.sshcommand$)`;

/** One way for the side repository to reach the checkout's remote, as `origin`. */
export interface Route {
  /** The protocol, host and port. */
  server: string;
  config: Setting[];
}

/**
 * The routes to try, in order. A runner has no SSH key, so an SSH address on the workflow's own server has a second
 * route, over HTTPS with the token. That is how actions/checkout clones such a submodule.
 */
export async function routesToRemote(checkout: Git, side: Git, credential?: Credential): Promise<Route[]> {
  const [{ address: written, transport }, shared] = await Promise.all([
    remoteOf(checkout),
    settingsOf(side, TRANSPORT_SETTINGS),
  ]);
  if (written === undefined)
    throw new HistoryUnavailable('the clone is shallow or partial, and has no remote to fetch from');
  const url = /^[^/]*:/.test(written) ? written : path.resolve(checkout.folder, written);

  // What the side repository sees by itself is left out, since a header that is sent twice is refused.
  const lacking = transport.filter((setting) => !shared.some((other) => isDeepStrictEqual(setting, other)));
  const common: Setting[] = [
    ['remote.origin.promisor', 'true'],
    ['remote.origin.partialclonefilter', 'blob:none'],
    // Before version 2, a server gives out only the commits that a ref names.
    ['protocol.version', '2'],
    // Only a pack that is kept shows its progress.
    ['fetch.unpackLimit', '1'],
    // Ends a fetch that outlives a Stopline that was killed outright.
    ['http.lowSpeedLimit', '1'],
    ['http.lowSpeedTime', '60'],
    ...lacking.map(({ key, value }): Setting => [key, value]),
  ];
  const routeTo = async (address: string): Promise<Route> => ({
    server: /^(\w+:\/\/[^/]*|[^/]*:)/.exec(address)?.[0] ?? address,
    config: [['remote.origin.url', address], ...common, ...(await tokenHeader(checkout, address, credential))],
  });
  const web = credential && webAddress(url, credential.server);
  return Promise.all((web ? [url, web] : [url]).map(routeTo));
}

/**
 * Where people can see a checkout's repository, if that is on GitHub. It holds no credential.
 * @param mayBeWorkflows Whether to take it for the workflow's repository, where its remote names no server.
 */
export async function pageOnGitHub(
  checkout: Git,
  env: Environment,
  mayBeWorkflows: boolean,
): Promise<string | undefined> {
  const { GITHUB_SERVER_URL: server = 'https://github.com', GITHUB_REPOSITORY: own } = env;
  if (!URL.canParse(server)) return undefined;
  const written = (await remoteOf(checkout)).address ?? '';
  const address = webAddress(written, server) ?? written;
  const remote = URL.canParse(address) ? new URL(address) : undefined;
  const { origin } = new URL(server);
  const named = remote?.origin === origin ? remote.pathname.replace(/^\/|(\.git)?\/?$/g, '') : undefined;
  const name = named ?? (mayBeWorkflows && /^(file:|[^:]*$)/.test(written) ? own : undefined);
  return name && /^[\w.-]+\/[\w.-]+$/.test(name) ? `${origin}/${name}` : undefined;
}

const remoteOf = memoised(async (checkout: Git) => {
  const settings = await settingsOf(checkout, String.raw`^remote\..*\.url$|${TRANSPORT_SETTINGS}`);
  const urls = settings.filter(({ key }) => key.startsWith('remote.'));
  return {
    address: (urls.find(({ key }) => key === 'remote.origin.url') ?? urls[0])?.value,
    transport: settings.filter((setting) => !urls.includes(setting)),
  };
}, new WeakMap());

async function tokenHeader(checkout: Git, url: string, credential?: Credential): Promise<Setting[]> {
  if (!credential || !isOn(credential.server, url) || (await sendsCredential(checkout, url))) return [];
  const basic = Buffer.from(`x-access-token:${credential.token}`).toString('base64');
  return [[`http.${new URL(url).origin}/.extraheader`, `AUTHORIZATION: basic ${basic}`]];
}

/** The same repository on `server`, if `url` is an SSH address on that host. */
function webAddress(url: string, server: string): string | undefined {
  const ssh = /^ssh:\/\/(?:[^@/]+@)?([^:/]+)(?::\d+)?\/(.+)$/.exec(url);
  const [, host, repository] = ssh ?? /^(?:[^@/]+@)?([^:/]+):(?!\/\/)\/?(.+)$/.exec(url) ?? [];
  if (!repository || !URL.canParse(server)) return undefined;
  const { hostname, origin } = new URL(server);
  return host?.toLowerCase() === hostname ? `${origin}/${repository}` : undefined;
}

async function sendsCredential(checkout: Git, url: string): Promise<boolean> {
  const header = await checkout.textIfAny(['config', '--get-urlmatch', 'http.extraheader', url]);
  return /^authorization:/i.test(header ?? '');
}

function isOn(server: string, url: string): boolean {
  if (!URL.canParse(server) || !URL.canParse(url)) return false;
  const remote = new URL(url);
  return remote.protocol.startsWith('http') && remote.origin === new URL(server).origin && !remote.password;
}

export async function settingsOf(git: Git, pattern: string): Promise<{ scope: string; key: string; value: string }[]> {
  const listing = await git.text(['config', '-z', '--show-scope', '--get-regexp', pattern]).catch(doWithout);
  const fields = linesOf(listing ?? '', '\0');
  return fields.flatMap((scope, index) => {
    const [key = '', ...value] = fields[index + 1]?.split('\n') ?? [];
    return index % 2 === 0 ? [{ scope, key, value: value.length > 0 ? value.join('\n') : 'true' }] : [];
  });
}
