// The run that a check is itself a stage of. It cannot have ended, so it says nothing yet about the pipeline.
import { RUN_ENTRYPOINT } from '../findings/own-commands.js';
import type { Document } from '../formats/documents.js';
import { toList, valueAt } from '../util/values.js';
import { joinReadings, type RunReading } from './run.js';

/**
 * Reads the record of the run under way apart from the others. It replaces the pipeline's own earlier runs, since one
 * that failed would otherwise fail every later one.
 */
export function readAround(
  runId: string | undefined,
  documents: Document[],
  read: (documents: Document[]) => RunReading,
): RunReading {
  const isFromRunCommand = ({ value }: Document) => valueAt(value, '/entrypoint') === RUN_ENTRYPOINT;
  const isUnfinished = ({ value }: Document) =>
    valueAt(value, '/run_id') === runId && valueAt(value, '/completed_at') === null;
  const current = runId === undefined ? undefined : documents.filter(isFromRunCommand).find(isUnfinished);
  if (!current) return read(documents);

  const own = new Set(stagesIn(current));
  const others = documents.filter(
    (other) => other !== current && !(isFromRunCommand(other) && stagesIn(other).some((name) => own.has(name))),
  );
  const runs = read([current]).runs.map((run) => ({ ...run, isComplete: true, isUnderWay: true }));
  return joinReadings([{ runs, problems: [] }, read(others)]);
}

function stagesIn({ value }: Document): unknown[] {
  return ['/stages', '/running']
    .flatMap((list) => toList(valueAt(value, list)))
    .map((stage) => valueAt(stage, '/stage'));
}
