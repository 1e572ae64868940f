// The policy file as it is written, once schemas/policy.schema.json has accepted it.
import type { LedgerFiles, SpanRule, Upstream } from './policy.js';
import type { WrittenDuration } from './time.js';

export type Texts = string | string[];
export type WrittenShare = string | number;

export interface WrittenPolicy {
  'max-age'?: WrittenDuration;
  'stale-on-pull-request'?: 'stop' | 'warn';
  facets?: Record<string, Texts | WrittenFacet>;
  stages?: { expected?: string[]; 'may-skip'?: Texts; declared?: { file: string; at?: string; name?: string } };
  upstreams?: Record<string, WrittenUpstream>;
  publications?: Record<string, WrittenPublication>;
  waivers?: WrittenWaiver[];
  watchdog?: { workflow?: string; branch?: string; 'max-failures'?: number; 'max-success-age'?: WrittenDuration };
}

export interface WrittenFacet {
  paths: Texts;
  exclude?: Texts;
  each?: boolean;
  'warn-age'?: WrittenDuration;
  'max-age'?: WrittenDuration;
  schedule?: WrittenSchedule;
  owner?: string;
  optional?: boolean;
  uncommitted?: boolean;
  'ignore-fields'?: Texts;
  'ignore-lines'?: Texts;
  heartbeat?: { upstream: string; stage: string };
  records?: WrittenRules | boolean;
}

export interface WrittenSchedule {
  cron: string;
  timezone?: string;
  grace?: WrittenDuration;
  except?: Texts;
}

export interface WrittenRules {
  at?: string;
  schema?: string;
  id?: Texts;
  timestamp?: string;
  'max-age'?: WrittenDuration;
  order?: string;
  'min-count'?: number;
  'max-shrink'?: WrittenShare;
  'keep-shape'?: boolean;
  digest?: string;
  vector?: { field: string; dimensions: number };
  span?: Omit<SpanRule, 'in'> & { in: string };
}

export interface WrittenUpstream {
  'run-records'?: Texts;
  manifests?: Texts;
  covers?: Texts;
  root?: string;
  'expected-stages'?: string[];
  'may-skip'?: Texts;
  'max-age'?: WrittenDuration;
  optional?: boolean;
  'allow-empty'?: boolean;
  'allow-partial'?: boolean;
  strict?: boolean;
  'schema-versions'?: Record<string, (string | number)[] | string | number>;
  seams?: Texts;
  reconcile?: Texts;
  fields?: Upstream['fields'];
  records?: WrittenRules;
  ledger?: LedgerFiles;
}

export interface WrittenPublication {
  root: string;
  require?: Texts;
  'max-failed'?: number;
  drift?: Record<string, WrittenShare>;
  golden?: string;
  limits?: Record<string, { min?: number; max?: number }>;
  files?: Record<string, WrittenRules>;
  references?: { from: string; to: string }[];
}

export interface WrittenWaiver {
  subject: string;
  kind?: string;
  until: string;
  reason: string;
}
