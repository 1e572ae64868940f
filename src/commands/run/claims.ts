// What a stage says that it read and wrote, held against the disk.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { isAddress, type Artifact } from '../../findings/run-record.js';
import { Checkout } from '../../sources/checkout.js';
import type { StageReport } from './stage-report.js';

/** The report as it may be recorded, and the required files that it claimed in vain. */
export function checkClaims(report: StageReport, cwd: string): { report: StageReport; absent: string[] } {
  const checkout = Checkout.around(cwd);
  const absent: string[] = [];
  const isAbsent = ({ path: written, required = true }: Partial<Artifact>) => {
    if (!written || isAddress(written) || exists(written, checkout)) return false;
    if (required) absent.push(written);
    return true;
  };
  const inputs = report.inputs
    ?.map((input) => withRelativePaths(input, checkout))
    .map((input) =>
      (input.resolution ?? 'present') === 'present' && isAbsent(input)
        ? { ...input, resolution: 'missing' as const }
        : input,
    );
  const outputs = report.outputs
    ?.map((output) => withRelativePaths(output, checkout))
    .map((output) =>
      (output.promotion_status ?? 'promoted') === 'promoted' && isAbsent(output)
        ? { ...output, promotion_status: 'not_written' as const }
        : output,
    );
  return { report: { ...report, inputs, outputs }, absent };
}

function exists(written: string, checkout: Checkout): boolean {
  const location = path.resolve(checkout.cwd, written);
  if (fs.existsSync(location)) return true;
  const isGlob = /[*?[{]/.test(written) && checkout.files.nameWithin(location) !== undefined;
  return isGlob && checkout.list(checkout.pattern(written)).length > 0;
}

/** An absolute path means nothing in another clone. */
function withRelativePaths<T extends Partial<Artifact>>(item: T, checkout: Checkout): T {
  const relative = (written: string | null = null) => {
    const local = written && fromFileUrl(written);
    const name = local && path.isAbsolute(local) ? checkout.files.nameWithin(local) : undefined;
    return name === undefined ? local : checkout.relative(name);
  };
  return { ...item, path: relative(item.path), manifest_path: relative(item.manifest_path) };
}

function fromFileUrl(written: string): string {
  try {
    return fileURLToPath(written);
  } catch {
    return written;
  }
}
