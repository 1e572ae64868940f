import type { Place } from '../findings/problem.js';

/**
 * What to check, from the policy file and the settings together. Durations are milliseconds, shares are fractions of
 * one, and paths are as the user wrote them, from the working directory, with `{today}` and `{yesterday}` filled in.
 */
export interface Policy {
  /** The file's default band. Read it through `resolveBand`, which knows what overrides it. */
  maxAge?: number;
  staleOnPullRequest: 'stop' | 'warn';
  facets: Facet[];
  stages?: Stages;
  upstreams: Upstream[];
  publications: Publication[];
  waivers: Waiver[];
  watchdog?: Watchdog;
  placeOf: PlaceOf;
}

/** The line of a key in the policy file, or of its nearest parent. Nowhere, for what a setting made. */
export type PlaceOf = (...keys: (string | number)[]) => Place | undefined;

interface Subject {
  name: string;
  /** Takes keys below the subject's own. */
  placeOf: PlaceOf;
}

export interface Facet extends Subject {
  paths: string[];
  /** Whether a path holds `{today}` or `{yesterday}`, and so names other files on other days. */
  dated: boolean;
  exclude: string[];
  each: boolean;
  maxAge?: number;
  warnAge?: number;
  schedule?: Schedule;
  heartbeat?: { upstream: string; stage: string };
  ignoreFields: string[];
  ignoreLines: RegExp[];
  owner?: string;
  optional: boolean;
  /** Unset: the setting decides. */
  uncommitted?: boolean;
  /** False turns the content guard off. */
  records: RecordRules | false;
}

export interface Schedule {
  cron: string;
  timezone: string;
  grace: number;
  /** Days in that zone on which nothing is due, as `YYYY-MM-DD`. */
  except: string[];
}

export interface StageExpectation {
  expected: string[];
  maySkip: string[];
  placeOfStage: (stage: string) => Place | undefined;
}

export interface Stages extends StageExpectation {
  /** A table in a file, or the names from the `declared-stages` setting. */
  declared?: StageTable | string[];
  results?: Map<string, StageResult>;
}

export interface StageTable {
  file: string;
  at: string;
  name: string;
}

export type StageResult = 'success' | 'skipped' | 'failed' | 'cancelled' | 'pending';

export interface Upstream extends Subject {
  runRecords: string[];
  manifests: string[];
  covers: string[];
  root?: string;
  stages: StageExpectation;
  maxAge?: number;
  optional: boolean;
  allowEmpty: boolean;
  allowPartial: boolean;
  strict: boolean;
  /** By family: the versions allowed, or a semver range. */
  schemaVersions: Map<string, (string | number)[] | string>;
  seams: string[];
  reconcile: Equation[];
  fields: { run?: RunFields; manifest?: ManifestFields };
  records: RecordRules;
  ledger?: LedgerFiles;
}

/** The counters on the left add up to those on the right. */
export interface Equation {
  left: string[];
  right: string[];
}

/** JSON pointers into a home-grown run record. */
export interface RunFields {
  id?: string;
  'created-at'?: string;
  'completed-at'?: string;
  status?: string;
  stages?: string;
  stage?: string;
  'stage-name'?: string;
  'stage-status'?: string;
  statuses?: Partial<Record<'success' | 'skipped' | 'error', (string | number | boolean)[]>>;
}

/** JSON pointers into a home-grown manifest, and the name of its hash algorithm. */
interface ManifestFields {
  files?: string;
  path: string;
  hash?: string;
  algorithm?: string;
  count?: string;
  bytes?: string;
}

export interface LedgerFiles {
  outcomes: string;
  selection?: string;
  summary?: string;
}

export interface RecordRules {
  at?: string;
  schema?: string;
  id?: string[];
  timestamp?: string;
  maxAge?: number;
  order?: string;
  minCount?: number;
  maxShrink?: number;
  keepShape?: boolean;
  digest?: string;
  vector?: { field: string; dimensions: number };
  span?: SpanRule;
}

export interface SpanRule {
  start: string;
  end: string;
  text: string;
  unit: 'bytes' | 'code-points' | 'utf-16';
  in: FieldReference;
  by: string;
}

/** `documents.jsonl#text`, taken apart. */
export interface FieldReference {
  file: string;
  field: string;
}

export interface Publication extends Subject {
  root: string;
  require: string[];
  maxFailed: number;
  drift: Map<string, number>;
  golden?: string;
  limits: Map<string, { min?: number; max?: number }>;
  files: Map<string, RecordRules>;
  references: { from: FieldReference; to: FieldReference }[];
}

export interface Waiver {
  subject: string;
  /** A kind or a group. */
  kind?: string;
  /** The last day, as `YYYY-MM-DD` in UTC. */
  until: string;
  reason: string;
  place?: Place;
}

export interface Watchdog {
  /** Without one, only ages are watched. */
  workflow?: string;
  /** Default: the repository's default branch. */
  branch?: string;
  maxFailures: number;
  maxSuccessAge: number;
}
