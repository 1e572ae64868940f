import type { ValidateFunction } from 'ajv';

export const validateGeneration: ValidateFunction;
