import fs from 'node:fs';
import path from 'node:path';
import { isOwnRecord, RUN_ENTRYPOINT } from '../../findings/own-commands.js';
import type { RecordOrigin } from '../../findings/run-record.js';
import { UsageError } from '../../findings/usage-error.js';
import { readLooseJson } from '../../formats/documents.js';
import type { Settings } from '../../policy/settings.js';
import contracts from '../../schemas/contracts.generated.cjs';
import { formatInstant } from '../../util/time.js';
import { valueAt } from '../../util/values.js';
import { LockBusy, withLock } from '../lock.js';
import { notWritten, writeJson } from '../write-file.js';
import type { Recording } from './summarise.js';

export interface Recorder {
  /** The record's absolute path. */
  file: string;
  cwd: string;
  settings: Settings;
  origin: RecordOrigin;
}

/** Reads, changes and replaces the record under its folder's lock, since stages may run side by side. */
export async function updateRecord(
  { file, settings }: Recorder,
  change: (record: Recording | undefined, now: string) => Recording,
): Promise<Recording> {
  try {
    return await withLock(path.dirname(file), () => {
      const record = change(readRecording(file), formatInstant(settings.now));
      writeJson(file, record);
      return record;
    });
  } catch (error) {
    if (error instanceof LockBusy) throw new UsageError(`${file} is locked: ${error.message}.`);
    throw notWritten(file, error);
  }
}

function readRecording(file: string): Recording | undefined {
  if (!fs.existsSync(file) || fs.statSync(file).size === 0) return undefined;
  const value = readLooseJson(file).value?.value;
  // With `STOPLINE_RECORD_TO` set, a plain check may have come first. The next check would replace its record too.
  if (isOwnRecord(value)) return undefined;
  const { runRecord, strictRunRecord } = contracts;
  if (valueAt(value, '/entrypoint') === RUN_ENTRYPOINT && runRecord(value) && strictRunRecord(value))
    return value as Recording;
  throw new UsageError(`${file} exists and is not a record of "stopline run", so it is left alone.`);
}
