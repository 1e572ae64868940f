import fs from 'node:fs';
import { readLooseJson } from '../checkout/documents.js';
import { errorCode } from '../checkout/folder.js';
import type { Report } from '../findings/report.js';
import { isOwnRecord, type OwnCommand, type RecordOrigin } from '../findings/run-record.js';
import { UsageError } from '../findings/usage-error.js';
import type { Policy } from '../policy/policy.js';
import { writeJson } from '../producer/write-json.js';
import { toRunRecord } from '../reporters/run-record.js';
import { BARE_ENVIRONMENT } from './origin.js';
import type { Session } from './session.js';

export function refuseForeignRecord(target: string): void {
  const stats = fs.existsSync(target) ? fs.statSync(target) : undefined;
  if (!stats || (stats.isFile() && stats.size === 0)) return;
  if (isOwnRecord(readLooseJson(target).value?.value)) return;
  throw new UsageError(`record-to: ${target} exists and is not one of Stopline's own records, so it is left alone.`);
}

/** Among an upstream's records, Stopline's own would always be the newest, and would hide that the upstream has stopped. */
export function upstreamClash(target: string, { checkout }: Session, { upstreams }: Policy): UsageError | undefined {
  const name = checkout.files.nameWithin(target);
  const reader = upstreams.find(({ runRecords }) =>
    runRecords.some((text) => name !== undefined && checkout.pattern(text).matches(name)),
  );
  return (
    reader &&
    new UsageError(
      `record-to: ${name ?? target} matches the run-records of ${reader.name}, and would pass for its newest run. Write it elsewhere.`,
    )
  );
}

export function writeOwnRecord(target: string, report: Report, command: OwnCommand, origin?: RecordOrigin): void {
  const record = toRunRecord(report, command, origin ?? { project: 'stopline', environment: BARE_ENVIRONMENT });
  try {
    writeJson(target, record);
  } catch (error) {
    throw new UsageError(`record-to: ${target} could not be written (${errorCode(error)}).`);
  }
}
