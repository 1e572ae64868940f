import type { DefinedError } from 'ajv';
import { UsageError } from '../findings/usage-error.js';
import policySchema from '../schemas/policy.generated.cjs';
import type { WrittenPolicy } from '../schemas/written-policy.generated.js';
import { suggestion } from '../util/text.js';
import { pointerKeys } from '../util/values.js';
import { causesOf, demandOf } from '../util/violations.js';
import { parseYaml } from '../util/yaml.js';
import { Cursor } from './cursor.js';
import { SETTING_NAMES } from './settings.js';

export interface PolicyFile {
  written: WrittenPolicy;
  top: Cursor;
}

/** Parses and validates a policy's text. Throws a UsageError, with the line, at the first mistake. */
export function parsePolicyFile(text: string, file: string, now: number): PolicyFile {
  const yaml = parseYaml(text);
  if ('error' in yaml) {
    const { error, line } = yaml;
    throw new UsageError(`This is not valid YAML: ${error}${yamlHint(error, text, line)}`, { file, line });
  }

  const top = new Cursor(now, (...keys) => ({ file, line: yaml.lineOf(keys) }));
  const written = yaml.value ?? {};
  const { validatePolicy } = policySchema;
  if (validatePolicy(written)) return { written, top };

  // A mistyped key also shows as a missing one, and the typo is the better thing to hear about.
  const errors = causesOf(validatePolicy.errors);
  const first = errors.find(({ keyword }) => keyword === 'additionalProperties') ?? errors[0];
  return first ? refuse(first, top) : top.refuse('The policy is not valid.');
}

function refuse(error: DefinedError, top: Cursor): never {
  const here = top.at(...pointerKeys(error.instancePath));
  if (error.keyword === 'additionalProperties') {
    const key = error.params.additionalProperty;
    const { properties } = error.parentSchema as { properties: object };
    const known = Object.keys(properties).filter((name) => name !== '$schema');
    const isSetting = error.instancePath === '' && SETTING_NAMES.some((name) => name === key);
    const hint = isSetting ? ' Give it as an input of the Action, or as a flag of the CLI.' : suggestion(key, known);
    return here.at(key).refuse(`This key is not known.${hint}`);
  }
  if (error.keyword === 'required' || error.keyword === 'dependencies')
    return here.refuse(`The key "${error.params.missingProperty}" is missing.`);
  return here.refuse(`${error.instancePath ? 'It' : 'The policy'} ${demandOf(error)}.`);
}

function yamlHint(error: string, text: string, line: number): string {
  // Too many aliases are real aliases, which quotes would not mend.
  if (error.includes('Excessive')) return '';
  const startsWithSign = /(^\s*-|:|\[|,)\s*[*@{]/.test(text.split('\n', line).at(-1) ?? '');
  return startsWithSign ? '. Put quotes around a value that starts with *, @ or {.' : '';
}
