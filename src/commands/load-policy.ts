import fs from 'node:fs';
import path from 'node:path';
import { UsageError } from '../findings/usage-error.js';
import { readSource } from '../formats/text-file.js';
import { resolveAgeLimit } from '../policy/age-limit.js';
import { assemblePolicy } from '../policy/assemble.js';
import type { PolicyFile } from '../policy/policy-file.js';
import type { Policy } from '../policy/policy.js';
import { Folder } from '../sources/folder.js';
import { LIMITS } from '../sources/limits.js';
import { listed } from '../util/text.js';
import type { Session } from './session.js';

const USUAL_PLACES = ['stopline.yml', 'stopline.yaml', '.github/stopline.yml', '.github/stopline.yaml'];

/** Where the policy file may be, as names in the checkout. One that lies outside it keeps its absolute path. */
export function policyCandidates({ checkout, settings }: Session): string[] {
  const config = settings.get('config');
  return (config === undefined ? USUAL_PLACES : [config]).map((written) => {
    const absolute = path.resolve(checkout.cwd, written);
    return checkout.files.nameWithin(absolute) ?? absolute;
  });
}

export function existingPolicies(session: Session): string[] {
  return policyCandidates(session).filter((file) => fs.existsSync(path.resolve(session.checkout.files.root, file)));
}

export async function readPolicyFile(session: Session): Promise<(PolicyFile & { file: string }) | undefined> {
  const config = session.settings.get('config');
  const [file, ...others] = existingPolicies(session);
  if (file === undefined && config !== undefined) throw new UsageError(`The policy file ${config} does not exist.`);
  if (file === undefined) return undefined;
  if (others.length > 0) {
    throw new UsageError(
      `There is more than one policy file: ${listed([file, ...others])}. Keep one, or choose with config.`,
    );
  }

  // A policy in the checkout may come from a stranger's pull request, so a link may not lead out of it.
  const opened = path.isAbsolute(file)
    ? Folder.at(path.dirname(file)).open(path.basename(file))
    : session.checkout.files.open(file);
  const { value, problem } = opened.problem ? opened : readSource({ ...opened.value, file }, LIMITS.yamlBytes);
  if (problem) throw new UsageError(`The policy cannot be read: ${problem.message}.`);
  const { parsePolicyFile } = await import('../policy/policy-file.js');
  return { ...parsePolicyFile(value.text, file, session.now), file };
}

/** The policy file and the settings together. Every mistake in either comes out here, before anything is checked. */
export async function loadPolicy(session: Session): Promise<Policy> {
  const { settings, checkout, now } = session;
  const file = await readPolicyFile(session);
  const policy = await assemblePolicy(file, settings, now);
  resolveAgeLimit(settings, policy);

  for (const { declared: table, placeOf } of policy.stages) {
    const place = placeOf('declared', 'file');
    if (!table || Array.isArray(table) || checkout.locate(table.file, place) !== file?.file) continue;
    throw new UsageError(
      'The table of declared stages cannot be in the policy file: one edit would remove a stage from both lists.',
      place,
    );
  }
  return policy;
}
