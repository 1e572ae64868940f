import path from 'node:path';
import type { RecordedEnvironment, RecordOrigin } from '../findings/run-record.js';
import { VERSION } from '../findings/version.js';
import { readText } from '../formats/text-file.js';
import { existingPolicies } from './load-policy.js';
import type { Session } from './session.js';

/** What is known without a checkout. It holds no variable's value, and so no secret. */
export const BARE_ENVIRONMENT: RecordedEnvironment = {
  os: process.platform,
  arch: process.arch,
  toolchain: { name: 'stopline', version: VERSION, node: process.versions.node },
  git: { commit: null, dirty: null },
  config_fingerprint: null,
};

export async function describeOrigin(session: Session): Promise<RecordOrigin> {
  const { checkout } = session;
  const { env } = session.settings;
  const repository = await session.repositoryIfAny();
  const status = await repository?.git.textIfAny(['status', '--porcelain', '--untracked-files=no', '--no-renames']);
  const [policy] = existingPolicies(session);
  return {
    runId: env.GITHUB_RUN_ID ? `${env.GITHUB_RUN_ID}-${env.GITHUB_RUN_ATTEMPT ?? 1}` : undefined,
    project: env.GITHUB_REPOSITORY ?? path.basename(checkout.files.root),
    environment: {
      ...BARE_ENVIRONMENT,
      git: { commit: repository?.head ?? null, dirty: status === undefined ? null : status !== '' },
      config_fingerprint: (policy && readText(checkout.files, policy).value?.sha256) ?? null,
    },
  };
}
