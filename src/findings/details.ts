import { CLASS_INFO } from './classes.js';
import { formatPlace, type Problem } from './problem.js';

type Described = Pick<Problem, 'class' | 'message' | 'details' | 'file' | 'line'>;

/** A problem's details, with every key that its class requires. What does not apply is null. */
export function completeDetails(found: Described, subject: string): Record<string, unknown> {
  const defaults: Record<string, unknown> = {
    input_name: subject,
    resolution: 'missing',
    validation_error_summary: found.message,
    sample_evidence: found.file ? [formatPlace(found)] : [],
  };
  const required = CLASS_INFO[found.class].details.map((key) => [key, defaults[key] ?? null] as const);
  const given = Object.entries(found.details).filter(([, value]) => value !== undefined);
  return Object.fromEntries([...required, ...given]);
}
