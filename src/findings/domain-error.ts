import { isErrorClass, type ErrorClass } from './classes.js';
import { GROUP_INFO, isKind, type Group, type Kind } from './groups.js';

export interface StoplineError extends Error {
  name: 'StoplineError';
  kind: Kind;
  class: ErrorClass;
  details: Record<string, unknown>;
}

export interface DomainErrorOptions {
  /** Replaces the group's default class. */
  class?: ErrorClass;
  details?: Record<string, unknown>;
  cause?: unknown;
}

/** An error of the kind `group/specific`. Its message is shown in reports, so keep data out of it. */
export function domainError(
  group: Group,
  specific: string,
  message: string,
  options: DomainErrorOptions = {},
): StoplineError {
  const kind = `${group}/${specific}`;
  if (!isKind(kind)) {
    throw new TypeError(`${kind} is not a kind: use one of GROUPS, and one word for the specific part`);
  }
  const errorClass: string = options.class ?? GROUP_INFO[group].class;
  if (!isErrorClass(errorClass)) throw new TypeError(`${errorClass} is not one of the six CLASSES`);
  return Object.assign(new Error(message, 'cause' in options ? { cause: options.cause } : {}), {
    name: 'StoplineError' as const,
    kind,
    class: errorClass,
    details: options.details ?? {},
  });
}

/** Goes by name, not `instanceof`: the thrower may come from another bundle. */
export function isStoplineError(error: unknown): error is StoplineError {
  const candidate = error as Partial<StoplineError> | null | undefined;
  return candidate?.name === 'StoplineError' && isKind(candidate.kind) && isErrorClass(candidate.class);
}
