import { withDefaultPlace, type Problem } from '../../findings/problem.js';
import { hasFields } from '../../formats/index.js';
import type { LedgerFiles, Upstream } from '../../policy/policy.js';
import type { Profile, ProfileRequest } from '../../profile/profile.js';
import type { Profiler } from '../../profile/profiler.js';
import type { Rule } from '../../profile/rules/rule.js';
import { rulesUnchecked } from '../content/whole-file-rules.js';
import type { GuardContext } from '../guard.js';
import { locateLedgerFile, type LedgerFile } from './locate.js';
import { Selection } from './selection.js';
import { readSummary, type Summary } from './summary.js';

export type Places = Pick<GuardContext, 'checkout' | 'staged'>;

export interface Selected {
  selection: Selection;
  file: string;
  hash?: string;
}

/** Gives each of a ledger's files only if it could be read to its end, and keeps what was wrong with them. */
export class LedgerReader {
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

  accepts(key: 'selection' | 'outcomes', { source }: ProfileRequest, profile: Profile): boolean {
    this.keep(key, problemsOfLedgerFile(source.file, profile));
    return profile.count !== undefined;
  }

  private locate(key: keyof LedgerFiles): LedgerFile | undefined {
    const written = this.files[key];
    if (written === undefined) return undefined;
    const { value, problem: unfound } = locateLedgerFile(written, this.upstream.placeOf('ledger', key), this.places);
    if (unfound) this.keep(key, [unfound]);
    return value;
  }

  private keep(key: keyof LedgerFiles, problems: Problem[]): void {
    const place = this.upstream.placeOf('ledger', key);
    this.problems.push(...problems.map((found) => withDefaultPlace(found, place)));
  }
}

/** What is wrong with a selection or a file of outcomes, which is of no use unless all of it was read. */
export function problemsOfLedgerFile(file: string, { absence, unread, problems }: Profile): Problem[] {
  if (absence) return [absence];
  return unread ? [rulesUnchecked(file, unread)] : problems;
}
