export { CLASSES, type ErrorClass } from '../findings/classes.js';
export { domainError, isStoplineError, type DomainErrorOptions, type StoplineError } from '../findings/domain-error.js';
export { GROUPS, type Group, type Kind } from '../findings/groups.js';
export type { StageReport } from '../commands/run/stage-report.js';
export { stage, type OpenStageReport } from '../commands/run/stage.js';
export type { JsonReport as Report } from '../reporters/json.js';
export type { JsonStatus as Status } from '../reporters/status/json.js';
export { assertStages } from './assert-stages.js';
export { check, checkFreshness, publish, quarantine, rollback, status, writeGeneration } from './jobs.js';
export type {
  CheckOptions,
  GenerationOptions,
  PublishOptions,
  QuarantineOptions,
  RollbackOptions,
  StatusOptions,
} from './options.js';
