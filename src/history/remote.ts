import path from 'node:path';
import { HistoryUnavailable, linesOf, type Git } from './git.js';

/** The workflow's token, and the only server that may see it. */
export interface Credential {
  token: string;
  server: string;
}

/** Settings that a fetch needs and that a side repository would not inherit. */
const TRANSPORT_SETTINGS = String.raw`^(http\.|credential\.|url\..*\.insteadof$|core\.sshcommand$)`;

/** The git configuration that reaches the checkout's remote, as `origin`, from another repository. */
export async function remoteConfig(checkout: Git, credential?: Credential): Promise<[string, string][]> {
  const urls = await settingsOf(checkout, String.raw`^remote\..*\.url$`);
  const written = (urls.find(({ key }) => key === 'remote.origin.url') ?? urls[0])?.value;
  if (written === undefined) throw new HistoryUnavailable('the clone has no remote to fetch from');
  const url = /^[^/]*:/.test(written) ? written : path.resolve(checkout.folder, written);

  const inherited = await settingsOf(checkout, TRANSPORT_SETTINGS);
  const config: [string, string][] = [
    ['remote.origin.url', url],
    ['remote.origin.promisor', 'true'],
    ['remote.origin.partialclonefilter', 'blob:none'],
    ['maintenance.auto', 'false'],
    ['http.lowSpeedLimit', '1000'],
    ['http.lowSpeedTime', '60'],
    // The user's and the system's settings apply there anyway, and a header that is sent twice is refused.
    ...inherited
      .filter(({ scope }) => scope === 'local' || scope === 'worktree')
      .map(({ key, value }): [string, string] => [key, value]),
  ];
  if (
    credential &&
    isOn(credential.server, url) &&
    !(await checkout.textIfAny(['config', '--get-urlmatch', 'http.extraheader', url]))
  ) {
    const basic = Buffer.from(`x-access-token:${credential.token}`).toString('base64');
    config.push([`http.${new URL(url).origin}/.extraheader`, `AUTHORIZATION: basic ${basic}`]);
  }
  return config;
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
