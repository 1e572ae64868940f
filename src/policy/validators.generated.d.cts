import type { ValidateFunction } from 'ajv';
import type { WrittenPolicy } from './written.js';

export const validatePolicy: ValidateFunction<WrittenPolicy>;
