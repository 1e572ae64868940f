import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { HistoryUnavailable, linesOf, type Git, type Setting } from './git.js';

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
  const [urls, transport, shared] = await Promise.all([
    settingsOf(checkout, String.raw`^remote\..*\.url$`),
    settingsOf(checkout, TRANSPORT_SETTINGS),
    settingsOf(side, TRANSPORT_SETTINGS),
  ]);
  const written = (urls.find(({ key }) => key === 'remote.origin.url') ?? urls[0])?.value;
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
  const fields = linesOf((await git.textIfAny(['config', '-z', '--show-scope', '--get-regexp', pattern])) ?? '', '\0');
  return fields.flatMap((scope, index) => {
    const [key = '', ...value] = fields[index + 1]?.split('\n') ?? [];
    return index % 2 === 0 ? [{ scope, key, value: value.length > 0 ? value.join('\n') : 'true' }] : [];
  });
}
