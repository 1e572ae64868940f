import type { ValidateFunction } from 'ajv';

export const validateSummary: ValidateFunction;
