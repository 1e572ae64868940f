import type { ValidateFunction } from 'ajv';

type Contract =
  'runRecord' | 'strictRunRecord' | 'manifest' | 'strictManifest' | 'ledgerSummary' | 'generation' | 'stageReport';

export function loadAjv(): {
  Ajv: typeof import('ajv').Ajv;
  Ajv2019: typeof import('ajv/dist/2019.js').Ajv2019;
  Ajv2020: typeof import('ajv/dist/2020.js').Ajv2020;
  addFormats: import('ajv-formats').FormatsPlugin;
};
export function loadCalendar(): typeof import('luxon') & typeof import('cron-parser');
/** The schemas in schemas/, as "npm run schemas" compiled them. */
export function loadContracts(): Record<Contract, ValidateFunction>;
export function loadJsonVisitor(): typeof import('jsonc-parser').visit;
export function loadPolicyValidator(): ValidateFunction;
export function loadSemver(): Pick<typeof import('semver'), 'satisfies' | 'validRange'>;
export function loadTable(): typeof import('cli-table3');
export function loadYaml(): typeof import('yaml');
