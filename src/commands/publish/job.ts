import { UsageError } from '../../findings/usage-error.js';
import { Rulebook } from '../../profile/rulebook.js';
import { createScanner } from '../../profile/scanner.js';
import { suggestion } from '../../util/text.js';
import type { Checked } from '../check/run-guards.js';
import type { Job } from '../execute.js';
import { publishGeneration, type Attempt } from './publish.js';

export function publishJob({ name, from, dryRun = false }: { name: string; from: string; dryRun?: boolean }): Job {
  const asChecked = ({ status, problems, files }: Attempt): Checked => ({
    contributions: [
      {
        guard: 'publication',
        appliesTo: [name],
        result: { checked: files, subjects: [{ name, problems }], publications: [status] },
      },
    ],
  });
  return {
    command: 'publish',
    async run({ checkout, now, onProgress }, { publications }, preview) {
      const publication = publications.find((one) => one.name === name);
      if (!publication) {
        const names = publications.map((one) => one.name);
        throw new UsageError(`The policy has no publication named "${name}".${suggestion(name, names)}`);
      }
      const tools = { checkout, now, scan: createScanner(onProgress), rulebook: new Rulebook(checkout, now) };
      // Waivers have their say before anything is promoted, and fail-on has none.
      const accepts = (attempt: Attempt) => preview(asChecked(attempt)).verdict !== 'stop';
      return asChecked(await publishGeneration({ publication, from, dryRun, accepts }, tools));
    },
  };
}
