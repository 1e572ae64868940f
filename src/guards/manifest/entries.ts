import { problem, type Problem } from '../../findings/problem.js';
import type { Upstream } from '../../policy/policy.js';
import { hasRules } from '../../policy/record-rules.js';
import type { ProfiledFile, Profiles } from '../../profile/profile.js';
import { judgeWholeFiles, rulesUnchecked } from '../content/whole-file-rules.js';
import type { GuardContext } from '../guard.js';
import { compareWithEarlier, type ListedFile } from './earlier-versions.js';
import { verifyFolders } from './folders.js';
import type { Parts } from './measure.js';
import type { PlannedEntry } from './plan.js';
import { verifyEntry } from './verify.js';

/** Holds the files that an upstream's manifests list to those manifests, and to its record rules. */
export async function judgeEntries(
  entries: PlannedEntry[],
  profileOf: Profiles,
  upstream: Upstream,
  context: GuardContext,
): Promise<Problem[]> {
  const { records: rules } = upstream;
  const found: Problem[][] = [];
  const ruled: ListedFile[] = [];
  for (const { entry, manifest, requests, isRuled } of entries) {
    const parts = requests.map((request) => ({ source: request.source, profile: profileOf(request) }));
    if (parts.length > 0) found.push(await verifyEntry(entry, manifest, parts as Parts));
    for (const { source, profile } of parts) {
      const listed = { file: source.file, profile, layout: entry.layout };
      if (isRuled) ruled.push(listed);
      found.push(judgeUnread(listed, entry.count !== undefined, isRuled && hasRules(rules)));
    }
  }
  found.push(await verifyFolders(entries, profileOf));
  found.push(judgeWholeFiles(ruled, rules, context.now), await compareWithEarlier(ruled, upstream, context));
  return found.flat();
}

function judgeUnread({ file, profile }: ProfiledFile, hasCount: boolean, isRuled: boolean): Problem[] {
  const { unread, format, outline } = profile;
  const unchecked = (message: string) => [problem('input/unchecked', message, { file, line: 1 })];
  if (unread)
    return isRuled ? [rulesUnchecked(file, unread)] : unchecked(`Only the bytes of ${file} were checked: ${unread}`);
  return format === 'text' && outline === 'bytes' && hasCount
    ? unchecked(`${file} is not text, so its count was not checked`)
    : [];
}
