import fs from 'node:fs';
import path from 'node:path';
import { UsageError } from '../../findings/usage-error.js';
import { doWithout } from '../../git/unavailable.js';
import type { Policy } from '../../policy/policy.js';
import { MARK } from '../../reporters/status/index.js';
import { scopeOf } from '../../series/facet-scope.js';
import { errorCode, isSystemError } from '../../sources/folder.js';
import type { Session } from '../session.js';
import { writeWhole } from '../write-file.js';

/** A page that is committed among the data is new every time, and would keep frozen data fresh. */
export async function refuseToPassForData(files: string[], session: Session, { facets }: Policy): Promise<void> {
  const names = files.flatMap((file) => session.checkout.files.nameWithin(file) ?? []);
  for (const facet of names.length > 0 ? facets : []) {
    const scope = await scopeOf(facet, session.repositories).catch(doWithout);
    const taken = scope && names.find(scope.matches);
    if (taken === undefined) continue;
    throw new UsageError(
      `out: ${taken} would be a file of the facet ${facet.name}, and would keep it fresh. ` +
        'Choose another folder, or exclude this one from the facet.',
      { input: 'out' },
    );
  }
}

/** Writes all of the files, or none if any would replace something that `status` did not write. */
export function writeSite(folder: string, site: Record<string, string>): void {
  const files = Object.entries(site).map(([name, text]) => ({ file: path.join(folder, name), text }));
  const refusal = (reason: string) => new UsageError(`out: ${reason}`, { input: 'out' });
  try {
    const foreign = files.find(({ file }) => !isReplaceable(file));
    if (foreign)
      throw refusal(
        `${foreign.file} was not written by "stopline status", so it is left alone. Choose another folder.`,
      );
    for (const { file, text } of files) writeWhole(file, text);
  } catch (error) {
    throw isSystemError(error) ? refusal(`The folder ${folder} could not be written (${errorCode(error)}).`) : error;
  }
}

function isReplaceable(file: string): boolean {
  const stats = fs.lstatSync(file, { throwIfNoEntry: false });
  if (!stats) return true;
  return stats.isFile() && (stats.size === 0 || MARK.test(fs.readFileSync(file, 'latin1')));
}
