import type { DefinedError } from 'ajv';
import { listed } from './text.js';
import { toList } from './values.js';

const TYPE_WORDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a map',
};

const PATTERN_WORDS: Record<string, string> = {
  '\\S': 'must not be empty',
  '^\\w([\\w.+=@-]*\\w)?$': 'must be a plain folder name',
  '^(/|$)': 'must be a JSON pointer, which starts with "/"',
  '^[^#]+#.+$': 'must name a file and a field, as in documents.jsonl#id',
};

/** What a schema demands of a value that breaks it, as in "must be a list". It draws on the schema alone. */
export function demandOf(error: DefinedError): string {
  switch (error.keyword) {
    case 'required':
      return 'is missing';
    case 'type': {
      const types = toList(error.params.type).map((type) => TYPE_WORDS[type] ?? type);
      return `must be ${types.join(' or ')}`;
    }
    case 'enum': {
      const choices = error.params.allowedValues.map((value) => JSON.stringify(value));
      return `must be one of ${listed(choices, 8)}`;
    }
    case 'additionalProperties':
      return 'has a key that the schema does not allow';
    case 'pattern':
      return PATTERN_WORDS[error.params.pattern] ?? `must match ${error.params.pattern}`;
    case 'minItems':
      return error.params.limit === 1 ? 'must not be an empty list' : `must have at least ${error.params.limit} items`;
    default:
      return error.message ?? `breaks ${error.keyword}`;
  }
}

/** Leaves out the errors that only say that a branch failed: the branch's own errors say why. */
export function causesOf(errors: readonly unknown[] | null | undefined): DefinedError[] {
  return ((errors ?? []) as DefinedError[]).filter(({ keyword }) => keyword !== 'if');
}
