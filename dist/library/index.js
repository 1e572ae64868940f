export { CLASSES, GROUPS, assertStages, check, checkFreshness, domainError, isStoplineError, publish, quarantine, rollback, stage, status, writeGeneration } from '../chunks/index.js';
