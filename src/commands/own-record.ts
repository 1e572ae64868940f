import fs from 'node:fs';
import { isOwnRecord, RUN_ENTRYPOINT, type OwnCommand } from '../findings/own-commands.js';
import { problem, type Problem } from '../findings/problem.js';
import type { Report } from '../findings/report.js';
import type { RecordOrigin } from '../findings/run-record.js';
import { UsageError } from '../findings/usage-error.js';
import type { Policy } from '../policy/policy.js';
import type { Settings } from '../policy/settings.js';
import { toRunRecord } from '../reporters/run-record.js';
import { errorCode } from '../sources/folder.js';
import { valueAt } from '../util/values.js';
import { BARE_ENVIRONMENT, describeOrigin } from './origin.js';
import { RUN_ID_VARIABLE } from './run/variables.js';
import type { Session } from './session.js';
import { writeDetails, writeJson } from './write-file.js';

/**
 * Stopline's own run record, and where it may go. It learns what it can as a run gets going, and is written however far
 * that got.
 */
export class OwnRecord {
  command: OwnCommand = 'check';
  private origin: RecordOrigin = { project: 'stopline', environment: BARE_ENVIRONMENT };

  /** @param spare Where it goes if `record-to` is unset, or cannot be used. */
  constructor(
    public target: string | undefined,
    private readonly spare?: string,
  ) {}

  /** A record of `stopline run` has one writer. It is no mistake that a stage of it, or the environment, names it. */
  async refuseToOverwriteAnother(settings: Settings): Promise<void> {
    const { target } = this;
    if (target === undefined || !fs.existsSync(target)) return;
    const { readLooseJson } = await import('../formats/documents.js');
    const stats = fs.statSync(target);
    const value = stats.isFile() ? readLooseJson(target).value?.value : undefined;
    if (stats.isFile() && (stats.size === 0 || isOwnRecord(value))) return;
    const isMeantForRunCommand =
      isFromEnvironment(settings) || valueAt(value, '/run_id') === settings.env[RUN_ID_VARIABLE];
    if (valueAt(value, '/entrypoint') === RUN_ENTRYPOINT && isMeantForRunCommand) this.target = this.spare;
    else this.refuse("exists and is not one of Stopline's own records, so it is left alone.");
  }

  /**
   * Among an upstream's records, Stopline's own would always be the newest, and would hide that the upstream has
   * stopped. The environment may name such a place for `stopline run`.
   */
  refuseToPassForUpstream({ checkout, settings }: Session, { upstreams }: Policy): void {
    const name = this.target && checkout.files.nameWithin(this.target);
    const reader =
      name && upstreams.find(({ runRecords }) => runRecords.some((text) => checkout.pattern(text).matches(name)));
    if (!reader) return;
    if (isFromEnvironment(settings)) this.target = this.spare;
    else
      this.refuse(`matches the run-records of ${reader.name}, and would pass for its newest run. Write it elsewhere.`);
  }

  async learnOrigin(session: Session): Promise<void> {
    if (this.target !== undefined) this.origin = await describeOrigin(session);
  }

  /** Gives the problem if it could not be written. */
  write(report: Report): Problem | undefined {
    const { target } = this;
    if (target === undefined) return undefined;
    try {
      writeJson(target, toRunRecord(report, this.command, this.origin));
      return undefined;
    } catch (error) {
      this.target = target === this.spare ? undefined : this.spare;
      const message = `The run record ${target} could not be written (${errorCode(error)})`;
      return problem('system/unwritable', message, { details: writeDetails(target) });
    }
  }

  private refuse(reason: string): never {
    const { target = '' } = this;
    this.target = this.spare;
    throw new UsageError(`record-to: ${target} ${reason}`);
  }
}

function isFromEnvironment(settings: Settings): boolean {
  const { flag, env } = settings.layers('record-to');
  return flag === undefined && env !== undefined;
}
