import type { Problem } from '../../findings/problem.js';
import type { LedgerStatus } from '../../findings/report.js';
import { hasFields } from '../../formats/index.js';
import type { LedgerFiles, Upstream } from '../../policy/policy.js';
import type { Profile, ProfileRequest } from '../../profile/profile.js';
import type { Profiler } from '../../profile/profiler.js';
import type { Rule } from '../../profile/rules/rule.js';
import { rulesUnchecked } from '../content/whole-file-rules.js';
import type { GuardContext, Planned, SubjectResult } from '../guard.js';
import { judgeClosure } from './closure.js';
import { findGaps } from './gaps.js';
import { locateLedgerFile, type LedgerFile } from './locate.js';
import { Outcomes } from './outcomes.js';
import { Selection } from './selection.js';
import { judgeSummary, readSummary, type Summary } from './summary.js';

const GAPS_SHOWN = 20;

type Places = Pick<GuardContext, 'checkout' | 'staged'>;

interface Selected {
  selection: Selection;
  file: string;
  hash?: string;
}

interface Closed {
  status: LedgerStatus;
  subject: SubjectResult;
}

/** Reads an upstream's selection, which its outcomes are then ticked off against. */
export async function planLedger(
  upstream: Upstream,
  files: LedgerFiles,
  { profiler, runIds, ...places }: Places & { profiler: Profiler; runIds: string[] },
): Promise<Planned<Closed>> {
  const reader = new LedgerReader(upstream, files, places);
  const selected = await reader.selection(profiler);
  const outcomes = new Outcomes(selected?.selection);
  const request = reader.requestFor('outcomes', outcomes.rule);
  return {
    requests: request ? [request] : [],
    judge(profileOf) {
      const isWhole = request && reader.accepts('outcomes', request, profileOf(request));
      return close(reader, { selected, outcomes: isWhole ? outcomes : undefined, runIds });
    },
  };
}

/** Counts a ledger from its outcomes, and works out whether it closes. */
function close(
  reader: LedgerReader,
  { selected, outcomes, runIds }: { selected?: Selected; outcomes?: Outcomes; runIds: string[] },
): Closed {
  const { upstream, files } = reader;
  const { summary, isPublished } = reader.summary();
  const range = summary?.value.range;
  const gaps = outcomes && range ? findGaps(outcomes.positions, range) : [];

  const faults = [
    ...reader.problems,
    ...(selected && outcomes ? selected.selection.dropped(selected.file) : []),
    ...(summary
      ? judgeSummary(summary, { outcomes, selectionHash: selected?.hash, runIds: isPublished ? [] : runIds })
      : []),
  ];
  const unclosed = outcomes ? judgeClosure(upstream, files, { outcomes, gaps, summary, faults }) : [];
  const problems = [...faults, ...unclosed];
  const status: LedgerStatus = {
    name: upstream.name,
    closure: problems.length === 0 ? 'COMPLETE' : 'PARTIAL',
    selected: selected?.selection.size ?? null,
    counts: outcomes?.counts ?? null,
    unaccounted: selected && outcomes ? selected.selection.unaccounted : null,
    reasons: outcomes?.reasons ?? [],
    gaps: gaps.slice(0, GAPS_SHOWN),
  };
  return { status, subject: { name: upstream.name, optional: upstream.optional, problems } };
}

/** Gives each of a ledger's files only if it could be read to its end, and keeps what was wrong with them. */
class LedgerReader {
  readonly problems: Problem[] = [];

  constructor(
    readonly upstream: Upstream,
    readonly files: LedgerFiles,
    private readonly places: Places,
  ) {}

  async selection(profiler: Profiler): Promise<Selected | undefined> {
    const selection = new Selection();
    const request = this.requestFor('selection', selection.rule);
    const profile = request && (await profiler.profileOne(request));
    if (!profile || !this.accepts('selection', request, profile)) return undefined;
    return { selection, file: request.source.file, hash: profile.hash };
  }

  summary(): { summary?: Summary; isPublished?: boolean } {
    const located = this.locate('summary');
    if (!located) return {};
    const { summary, problems } = readSummary(located.folder, located.name);
    this.keep('summary', problems);
    return { summary, isPublished: located.isPublished };
  }

  requestFor(key: 'selection' | 'outcomes', rule: Rule): ProfileRequest | undefined {
    const located = this.locate(key);
    if (!located) return undefined;
    const { value: source, problem: unopened } = located.folder.open(located.name);
    if (!source) {
      this.keep(key, [unopened]);
      return undefined;
    }
    const layout = hasFields(source.file) ? undefined : { format: 'jsonl' };
    return { source, plan: { rules: [rule], layout, hash: key === 'selection' ? { algorithm: 'sha256' } : undefined } };
  }

  accepts(
    key: 'selection' | 'outcomes',
    { source }: ProfileRequest,
    { absence, unread, problems, count }: Profile,
  ): boolean {
    this.keep(key, absence ? [absence] : unread ? [rulesUnchecked(source.file, unread)] : problems);
    return count !== undefined;
  }

  private locate(key: keyof LedgerFiles): LedgerFile | undefined {
    const written = this.files[key];
    if (written === undefined) return undefined;
    const { value, problem: unfound } = locateLedgerFile(written, this.upstream.placeOf('ledger', key), this.places);
    if (unfound) this.keep(key, [unfound]);
    return value;
  }

  /** A problem with no place of its own, such as a missing file, points at the policy. */
  private keep(key: keyof LedgerFiles, problems: Problem[]): void {
    const place = this.upstream.placeOf('ledger', key);
    this.problems.push(...problems.map((found) => (found.file ? found : { ...found, ...place })));
  }
}
