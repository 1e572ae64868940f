// The schemas in schemas/, as "npm run schemas" compiles them.
import type { ValidateFunction } from 'ajv';

declare const contracts: Record<
  'runRecord' | 'strictRunRecord' | 'manifest' | 'strictManifest' | 'ledgerSummary' | 'generation' | 'stageReport',
  ValidateFunction
>;
export = contracts;
