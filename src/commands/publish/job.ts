import { UsageError } from '../../findings/usage-error.js';
import { suggestion } from '../../util/text.js';
import { readingTools, type Checked } from '../check/run-guards.js';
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
    async run(session, { publications }, preview) {
      const publication = publications.find((one) => one.name === name);
      if (!publication) {
        const names = publications.map((one) => one.name);
        throw new UsageError(`The policy has no publication named "${name}".${suggestion(name, names)}`);
      }
      const tools = { checkout: session.checkout, now: session.now, ...readingTools(session) };
      // Waivers have their say before anything is promoted, and fail-on has none.
      const accepts = (attempt: Attempt) => preview(asChecked(attempt)).verdict !== 'stop';
      return asChecked(await publishGeneration({ publication, from, dryRun, accepts }, tools));
    },
  };
}
