import type { ValidateFunction } from 'ajv';

declare const compiled: { validatePolicy: ValidateFunction };
export = compiled;
