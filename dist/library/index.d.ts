/** The six error classes. There is no seventh: finer detail goes in the kind. */
export declare const CLASSES: readonly [
	"INPUT_MISSING",
	"SCHEMA_MISMATCH",
	"INTEGRITY_MISMATCH",
	"STORAGE_UNAVAILABLE",
	"MODEL_FAILURE",
	"PUBLISH_FAILURE"
];
export type ErrorClass = (typeof CLASSES)[number];
/** The first half of a kind. It says whose problem a finding is. */
export declare const GROUPS: readonly [
	"parse",
	"structure",
	"field",
	"type",
	"code",
	"unsupported",
	"integrity",
	"closure",
	"input",
	"freshness",
	"stage",
	"publish",
	"source",
	"mapper",
	"system",
	"sender",
	"internal"
];
export type Group = (typeof GROUPS)[number];
type Party = "data" | "pipeline" | "service" | "stopline";
/** `group/specific`: one of Stopline's own kinds, or one that a producer made up. */
export type Kind = `${Group}/${string}`;
export interface StoplineError extends Error {
	name: "StoplineError";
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
export declare function domainError(group: Group, specific: string, message: string, options?: DomainErrorOptions): StoplineError;
/** Goes by name, not `instanceof`: the thrower may come from another bundle. */
export declare function isStoplineError(error: unknown): error is StoplineError;
type RunStatus = "success" | "empty_success" | "partial_success" | "error";
type Version = string | number;
type Counters = Record<string, number>;
interface Artifact {
	name: string | null;
	artifact_family: string | null;
	path: string | null;
	manifest_path: string | null;
	data_hash: string | null;
	schema_version: Version | null;
	required: boolean;
}
interface RecordedInput extends Artifact {
	resolution: "present" | "missing" | "substituted";
}
interface RecordedOutput extends Artifact {
	promotion_status: "staged" | "promoted" | "not_written" | "quarantined";
}
interface Evidence {
	kind: string;
	path: string | null;
}
/** What a stage may say about itself, as JSON in the file that `STOPLINE_STAGE_REPORT` names. */
export interface StageReport {
	/** Default: what the exit code says. No word here can turn a failure into a success. */
	status?: RunStatus | "skipped";
	counters?: Counters;
	inputs?: (Partial<RecordedInput> & {
		path: string;
	})[];
	outputs?: (Partial<RecordedOutput> & {
		path: string;
	})[];
	reason_codes?: string[];
	warnings?: {
		type: string;
		message?: string;
	}[];
	errors?: ReportedError[];
}
interface ReportedError {
	/** Default: the class of the subtype's group. */
	type?: ErrorClass;
	/** A kind, `group/specific`. */
	subtype?: string;
	/** Shown in reports, so keep data out of it. */
	message: string;
	details?: Record<string, unknown>;
	evidence?: Evidence[];
	remediation_hint?: string;
	severity?: "error" | "fatal";
}
/** A report whose lists and counters are there to be added to. */
export type OpenStageReport = Required<Omit<StageReport, "status">> & Pick<StageReport, "status">;
/**
 * Runs a stage's work and, under `stopline run`, hands over what it put in its report. What it throws is recorded in
 * its class and thrown on, so that the process fails as it would have.
 */
export declare function stage<T>(work: (report: OpenStageReport) => T | Promise<T>): Promise<T>;
type Severity = "error" | "warning" | "notice";
type Verdict = "pass" | "warn" | "stop";
declare const GUARD_IDS: readonly [
	"stages",
	"freshness",
	"content",
	"run-record",
	"manifest",
	"ledger",
	"publication"
];
type GuardId = (typeof GUARD_IDS)[number];
type Checker = GuardId | "policy" | "watchdog";
interface GuardStatus {
	id: Checker;
	status: "passed" | "warned" | "failed" | "skipped";
	checked: number;
	/** How many files it could not read the records of. Unset if there were none. */
	unread?: number;
}
type BandOrigin = "flag" | "env" | "input" | "file" | "default" | "facet";
interface Band {
	ms: number;
	from: BandOrigin;
}
interface FacetStatus {
	name: string;
	state: "fresh" | "aging" | "stale" | "unknown";
	changedAt: number | null;
	commit: string | null;
	age: number | null;
	/** For a facet on a schedule, the time from its last change to its next deadline. */
	band: Band;
	/** The cron line and its zone, for a facet on a schedule. */
	schedule?: string;
	/** When a heartbeat last vouched for data that is past its band. */
	vouchedAt?: number;
	owner?: string;
}
interface StageStatus {
	name: string;
	state: "declared" | "success" | "skipped" | "failed" | "cancelled" | "pending" | "missing";
	/** Whether that state is acceptable. */
	ok: boolean;
	upstream?: string;
}
declare const OUTCOMES: readonly [
	"NORMALIZED",
	"DUPLICATE",
	"NOT_RELEVANT",
	"UNSUPPORTED",
	"ERROR"
];
type Outcome = (typeof OUTCOMES)[number];
interface LedgerStatus {
	name: string;
	closure: "COMPLETE" | "PARTIAL";
	/** Items in the selection. */
	selected: number | null;
	counts: Record<Outcome, number> | null;
	/** Selected items with no outcome. */
	unaccounted: number | null;
	reasons: {
		outcome: Outcome;
		reason: string;
		count: number;
	}[];
	/** The first inclusive ranges of positions that no outcome has. */
	gaps: [
		from: number,
		to: number
	][];
}
declare const GENERATION_COUNTS: readonly [
	"input",
	"filtered",
	"successful",
	"failed",
	"deduplicated",
	"emitted"
];
type GenerationCounts = Record<(typeof GENERATION_COUNTS)[number], number>;
interface PublicationStatus {
	name: string;
	generation: string | null;
	/** `current` and `broken` come from `check`, the others from `publish`. */
	state: "current" | "broken" | "promoted" | "unchanged" | "would-promote" | "rejected";
	root: string;
	counts: GenerationCounts | null;
}
/**
 * The report as users get it, from `--format json`, the Action's `report` and the library. Keys are only ever added.
 */
interface JsonReport {
	version: 1;
	verdict: Verdict;
	now: string;
	commit: string | null;
	guards: GuardStatus[];
	facets: {
		name: string;
		state: FacetStatus["state"];
		changed_at: string | null;
		commit: string | null;
		age_hours: number | null;
		max_age_hours: number;
		max_age_from: BandOrigin;
		schedule: string | null;
		heartbeat_at: string | null;
		owner: string | null;
	}[];
	stages: (Omit<StageStatus, "upstream"> & {
		upstream: string | null;
	})[];
	ledgers: (Omit<LedgerStatus, "reasons"> & {
		reasons: Record<string, number>;
	})[];
	publications: PublicationStatus[];
	waivers: {
		subject: string;
		kind: string | null;
		until: string;
		reason: string;
		expired: boolean;
		waived: number;
	}[];
	/** The subjects that every applicable guard checked without error. */
	passed: string[];
	/** Findings of every severity. */
	counts: Record<"classes" | "groups" | "kinds", Record<string, number>>;
	findings: {
		class: ErrorClass;
		kind: Kind;
		severity: Severity;
		guard: GuardStatus["id"];
		subject: string;
		message: string;
		remedy: string;
		file: string | null;
		line: number | null;
		whose: Party;
		owner: string | null;
		waiver: {
			until: string;
			reason: string;
		} | null;
		details: Record<string, unknown>;
	}[];
}
/**
 * Throws a StoplineError of the kind `stage/missing` unless every expected stage is in the table. Call it before the
 * first stage runs, and write `expected` out: a list that is derived from the table shrinks with it, and proves
 * nothing.
 *
 * @param declared Names, objects with a `name`, or a map by name.
 */
export declare function assertStages(expected: readonly string[], declared: Iterable<string | {
	name: string;
}> | ReadonlyMap<string, unknown> | Record<string, unknown>): void;
interface CommonOptions {
	/** Default: the process's working directory. */
	cwd?: string;
	/** Where overrides such as `STOPLINE_MAX_AGE` are read, at each call. Default: `process.env`. */
	env?: Record<string, string | undefined>;
	config?: string;
	now?: string | Date;
	recordTo?: string;
}
/** The CLI's flags. Like them, these come before the environment and the policy file. */
export interface CheckOptions extends CommonOptions {
	facets?: string | string[];
	maxAge?: string;
	uncommitted?: boolean;
	expectedStages?: string[];
	declaredStages?: string[];
	stageResults?: Record<string, {
		result?: string;
		outcome?: string;
	}>;
	runRecords?: string | string[];
	manifests?: string | string[];
	guards?: GuardId[];
	subjects?: string[];
	fetchHistory?: boolean;
}
export interface PublishOptions extends CommonOptions {
	/** The staged folder. */
	from: string;
	dryRun?: boolean;
}
/**
 * Runs the guards. A stop is a report whose `verdict` is `stop`. Only a bad policy or option rejects, as a
 * `UsageError`.
 */
export declare function check(options?: CheckOptions): Promise<JsonReport>;
/** Runs the freshness guard alone. */
export declare function checkFreshness(options?: Omit<CheckOptions, "guards">): Promise<JsonReport>;
/** Gates a staged generation of the named publication, and promotes it unless the verdict is `stop`. */
export declare function publish(name: string, { from, dryRun, ...options }: PublishOptions): Promise<JsonReport>;

export {
	JsonReport as Report,
};

export {};
