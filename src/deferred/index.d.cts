export function loadAjv(): {
  Ajv: typeof import('ajv').Ajv;
  Ajv2019: typeof import('ajv/dist/2019.js').Ajv2019;
  Ajv2020: typeof import('ajv/dist/2020.js').Ajv2020;
  addFormats: import('ajv-formats').FormatsPlugin;
};
export function loadCalendar(): typeof import('luxon') & typeof import('cron-parser');
export function loadTable(): typeof import('cli-table3');
export function loadYaml(): typeof import('yaml');
