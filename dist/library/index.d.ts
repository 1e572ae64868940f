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
	/** Of an input that is another pipeline's run record. */
	run_id?: string;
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
	inputs?: (Partial<RecordedInput> & Pick<Artifact, "path">)[];
	outputs?: (Partial<RecordedOutput> & Pick<Artifact, "path">)[];
	reason_codes?: string[];
	/** Either of these two makes it a model stage. */
	model_id?: string;
	prompt_hash?: string;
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
export type OpenStageReport = StageReport & Required<Omit<StageReport, "status" | "model_id" | "prompt_hash">>;
/**
 * Runs a stage's work and, under `stopline run`, hands over what it put in its report. What it throws is recorded in
 * its class and thrown again, so that the process fails as it would have.
 */
export declare function stage<T>(work: (report: OpenStageReport) => T | Promise<T>): Promise<T>;
type Severity = "error" | "warning" | "notice";
interface Place {
	file: string;
	line?: number;
}
interface Problem extends Partial<Place> {
	kind: Kind;
	class: ErrorClass;
	/** Whose problem it is, where its kind's group would name the wrong party. */
	party?: Party;
	severity: Severity;
	message: string;
	remedy: string;
	details: Record<string, unknown>;
	history?: ProblemHistory;
	/** The path or glob that a commit can accept, if the change is meant. */
	accept?: string;
	/** The folder of the repository in which to accept it, where that lies inside the checkout. */
	acceptIn?: string;
	/** The files that are missed, where it is about their deletion. */
	vanished?: string[];
}
interface CommitMark {
	commit: string;
	time: number;
}
interface ProblemHistory {
	lastGood?: CommitMark;
	firstBad?: CommitMark;
	/** For data that stopped: when the first delivery that it missed was due. */
	dueAt?: number;
	/** Unset where they were not looked for. */
	suspects?: Suspects;
	/** The address of the repository that has these commits, if it is on GitHub. */
	repositoryUrl?: string;
}
interface Suspects {
	/** Newest first. */
	commits: {
		commit: string;
		files: string[];
	}[];
	/** Whether every change of that time was seen, and is listed. */
	isComplete: boolean;
	/** Whether the code that writes the data can be in this repository at all. */
	isCodeHere: boolean;
}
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
type Checker = GuardId | "policy" | "watchdog" | "quarantine";
interface GuardStatus {
	id: Checker;
	status: "passed" | "warned" | "failed" | "skipped";
	checked: number;
	/** How many files it could not read the records of. Unset if there were none. */
	unread?: number;
}
type LimitOrigin = "flag" | "env" | "input" | "file" | "default" | "facet" | "learnt";
interface AgeLimit {
	ms: number;
	from: LimitOrigin;
	/** Whether the limit is to be learnt from history. `ms` then holds where there is too little of that. */
	isAuto?: boolean;
}
interface FacetStatus {
	name: string;
	state: "fresh" | "aging" | "stale" | "unknown";
	changedAt: number | null;
	commit: string | null;
	age: number | null;
	/** For a facet on a schedule, the time from its last change to its next deadline. */
	ageLimit: AgeLimit;
	/** The cron line and its zone, for a facet on a schedule. */
	schedule?: string;
	/** The time of the heartbeat that keeps data fresh although it is past its age limit. */
	heartbeatAt?: number;
	/** The facet, where this is one of its files. */
	partOf?: string;
	/** Whether it has an error, which a fresh one may have too. */
	hasError?: boolean;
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
	/** `current` and `broken` come from `check`, the others from `publish` and `rollback`. */
	state: "current" | "broken" | "promoted" | "unchanged" | "would-promote" | "rejected";
	root: string;
	counts: GenerationCounts | null;
	/** Set where the generation corrects an earlier one. */
	correction?: {
		supersedes: string;
		reason: string;
	};
}
interface HeldFile {
	file: string;
	/** Where its uncommitted version is, from the quarantine folder. Null for a file that had been deleted. */
	copy: string | null;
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
		max_age_from: LimitOrigin;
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
	/** The `Stopline-Accept` lines of recent commits, newest first. */
	acceptances: {
		path: string;
		commit: string;
		accepted_at: string;
		matches_file: boolean;
	}[];
	/** The subjects that every applicable guard checked without error. */
	passed: string[];
	/** Only from `quarantine`. `safe` says whether what is left may be committed. */
	quarantine?: {
		folder: string;
		safe: boolean;
		files: HeldFile[];
	};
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
		history: JsonHistory | null;
	}[];
}
interface JsonHistory {
	last_good_commit: string | null;
	first_bad_commit: string | null;
	/** The commits that changed code in between, newest first. */
	suspects: {
		commit: string;
		files: string[];
	}[];
	/** False if there may be more, so that an empty list proves nothing. */
	suspects_complete: boolean;
}
interface Incident extends Pick<Problem, "class" | "kind" | "severity" | "message" | "history" | "party"> {
	subject: string;
	guard: GuardId;
	/** Those that went wrong together. For a whole facet, its newest. */
	files: string[];
	from: number;
	/** Null if it had not ended by the end of the window. */
	to: number | null;
}
declare function incidentToJson(incident: Incident): {
	subject: string;
	guard: "freshness" | "stages" | "content" | "run-record" | "manifest" | "ledger" | "publication";
	class: "INPUT_MISSING" | "SCHEMA_MISMATCH" | "INTEGRITY_MISMATCH" | "STORAGE_UNAVAILABLE" | "MODEL_FAILURE" | "PUBLISH_FAILURE";
	kind: `parse/${string}` | `structure/${string}` | `field/${string}` | `type/${string}` | `code/${string}` | `unsupported/${string}` | `integrity/${string}` | `closure/${string}` | `input/${string}` | `freshness/${string}` | `stage/${string}` | `publish/${string}` | `source/${string}` | `mapper/${string}` | `system/${string}` | `sender/${string}` | `internal/${string}`;
	severity: Severity;
	message: string;
	files: string[];
	from: string;
	until: string | null;
	last_good_commit: string | null;
	first_bad_commit: string | null;
};
/** The report with its history, as in status.json. Keys are only ever added. */
interface JsonStatus extends JsonReport {
	generator: string;
	title: string | null;
	since: string;
	/** Oldest first. */
	incidents: (ReturnType<typeof incidentToJson> & JsonHistory & {
		whose: Party;
		owner: string | null;
	})[];
	/** Why there is no history. An empty `incidents` then says nothing. */
	history_unavailable: string | null;
	not_replayed: {
		subject: string;
		rule: string;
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
interface GenerationOptions {
	id?: string;
	runId?: string;
	/** Names or globs in the folder, by role. */
	ledger?: string[];
	selection?: string[];
	support?: string[];
	/** Files and folders, whose hash is the `source_digest`. */
	source?: string[];
	identity?: Record<string, unknown>;
	metrics?: Record<string, number>;
	supersedes?: string;
	reason?: string;
}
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
	root?: string;
	guards?: GuardId[];
	subjects?: string[];
	fetchHistory?: boolean;
}
export interface QuarantineOptions extends Omit<CheckOptions, "uncommitted"> {
	/** The folder for the files that are set aside, which git must not commit. */
	to: string;
	tolerate?: string;
}
export interface PublishOptions extends Omit<CheckOptions, "guards" | "subjects" | "uncommitted"> {
	/** The staged folder. */
	from: string;
	dryRun?: boolean;
}
export interface RollbackOptions extends CommonOptions {
	/** The id of the generation to go back to. */
	to: string;
	reason: string;
	dryRun?: boolean;
}
interface GenerationOptions$1 extends GenerationOptions, Pick<CommonOptions, "cwd" | "env" | "now"> {
}
export interface StatusOptions extends CheckOptions {
	/** The folder for index.html, badge.svg and status.json. */
	out: string;
	/** The start of the history, as a date or a duration. Default: `90d`. */
	since?: string | Date;
}
/**
 * Runs the guards. A stop is a report whose `verdict` is `stop`. Only a bad policy or option rejects, as a
 * `UsageError`.
 */
export declare function check(options?: CheckOptions): Promise<JsonReport>;
/** Runs the freshness guard alone. */
export declare function checkFreshness(options?: Omit<CheckOptions, "guards">): Promise<JsonReport>;
/** Sets bad uncommitted files aside. The report's `quarantine.safe` says whether what is left may be committed. */
export declare function quarantine(options: QuarantineOptions): Promise<JsonReport>;
/** Checks what the named publication needs, gates a staged generation, and promotes it unless the verdict is `stop`. */
export declare function publish(name: string, { from, dryRun, ...options }: PublishOptions): Promise<JsonReport>;
/** Publishes an earlier generation's files again, as a correction, unless the verdict is `stop`. */
export declare function rollback(name: string, { to, reason, dryRun, ...options }: RollbackOptions): Promise<JsonReport>;
/** Writes generation.json into a staged folder, and gives its id. A damaged file or ledger rejects, with its kind. */
export declare function writeGeneration(folder: string, options?: GenerationOptions$1): Promise<string>;
/** Writes the status page, its badge and status.json to a folder, and gives what status.json holds. */
declare function status$1({ out, since, ...options }: StatusOptions): Promise<JsonStatus>;

export {
	GenerationOptions$1 as GenerationOptions,
	JsonReport as Report,
	JsonStatus as Status,
	status$1 as status,
};

export {};
