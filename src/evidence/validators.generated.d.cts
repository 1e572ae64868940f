import type { ValidateFunction } from 'ajv';

export const validateRunRecord: ValidateFunction;
export const validateStrictRunRecord: ValidateFunction;
export const validateManifest: ValidateFunction;
export const validateStrictManifest: ValidateFunction;
