export { CLASSES, GROUPS, assertStages, check, checkFreshness, domainError, isStoplineError, publish, stage } from '../chunks/index.js';
