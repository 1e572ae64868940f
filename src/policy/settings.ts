import { GUARD_IDS } from '../findings/report.js';
import { UsageError } from '../findings/usage-error.js';
import { FAIL_ON } from '../findings/verdict.js';
import { oneOf, parseBoolean, parseList, parseStageResults } from './setting-values.js';
import { parseDuration, parseMaxAge, requireInstant } from './time.js';

const PARSERS = {
  config: String,
  facets: parseList,
  'max-age': parseMaxAge,
  uncommitted: parseBoolean,
  'expected-stages': parseList,
  'declared-stages': parseList,
  'stage-results': parseStageResults,
  'run-records': parseList,
  manifests: parseList,
  root: String,
  guards: (text: string) => parseList(text).map(oneOf(GUARD_IDS)),
  subjects: parseList,
  'fail-on': oneOf(FAIL_ON),
  now: requireInstant,
  'fetch-history': parseBoolean,
  'record-to': String,
  tolerate: (text: string) => parseDuration(text),
  token: String,
  'working-directory': String,
  'check-run': parseBoolean,
  mode: oneOf(['check', 'quarantine', 'watchdog', 'publish', 'rollback', 'status']),
  publication: String,
  from: String,
  to: String,
  reason: String,
  out: String,
  since: String,
};

export type SettingName = keyof typeof PARSERS;
export const SETTING_NAMES = Object.keys(PARSERS) as SettingName[];

type Value<Name extends SettingName> = ReturnType<(typeof PARSERS)[Name]>;
type Layers<Name extends SettingName> = Record<'flag' | 'env' | 'input', Value<Name> | undefined>;

type SettingTexts = Partial<Record<SettingName, string>>;
export type Environment = Record<string, string | undefined>;

/** The settings as they stand now: a flag, else the environment, else the Action's input. Nothing is cached. */
export class Settings {
  constructor(
    readonly env: Environment,
    private readonly given: { flags?: SettingTexts; inputs?: SettingTexts } = {},
  ) {}

  get<Name extends SettingName>(name: Name): Value<Name> | undefined {
    const { flag, env, input } = this.layers(name);
    return flag ?? env ?? input;
  }

  /** A malformed value is refused even where another overrides it. */
  layers<Name extends SettingName>(name: Name): Layers<Name> {
    return {
      flag: parse(name, `--${name}`, this.given.flags?.[name]),
      env: parse(name, variableOf(name), this.env[variableOf(name)]),
      input: parse(name, `The input ${name}`, this.given.inputs?.[name], { input: name }),
    };
  }

  /** Throws a UsageError at the first malformed value, used or not. */
  validate(): void {
    for (const name of SETTING_NAMES) this.layers(name);
  }

  /** The settings that the environment decides. */
  overrides(): Override[] {
    return SETTING_NAMES.filter((name) => {
      const { flag, env } = this.layers(name);
      return flag === undefined && env !== undefined;
    }).map((name) => ({ name, variable: variableOf(name) }));
  }

  get now(): number {
    return this.get('now') ?? Date.now();
  }
}

export interface Override {
  name: SettingName;
  variable: string;
}

function variableOf(name: SettingName): string {
  return `STOPLINE_${name.toUpperCase().replaceAll('-', '_')}`;
}

function parse<Name extends SettingName>(
  name: Name,
  label: string,
  text = '',
  origin?: { input: string },
): Value<Name> | undefined {
  try {
    return text.trim() ? (PARSERS[name](text.trim()) as Value<Name>) : undefined;
  } catch (error) {
    throw error instanceof UsageError ? new UsageError(`${label}: ${error.reason}`, origin) : error;
  }
}
