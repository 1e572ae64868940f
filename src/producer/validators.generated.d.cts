import type { ValidateFunction } from 'ajv';

export const validateStageReport: ValidateFunction;
