import type { FacetStatus, Finding, Report } from '../findings/report.js';
import { groupBy } from '../util/collections.js';
import { counted, listed } from '../util/text.js';
import { formatDay } from '../util/time.js';

/** Where nothing says when files went wrong, it takes this many with one kind of fault to suggest one cause. */
const FEWEST_UNDATED = 11;
const MOST_NAMED = 5;

type Some = [Finding, ...Finding[]];

/** A finding as people see it. One with `members` stands for them, and lies where the first of them does. */
export interface Cause extends Finding {
  members?: Some;
}

/** One finding for the files of a facet that went wrong together. Errors still come first. */
export function byCause({ findings, facets }: Pick<Report, 'findings' | 'facets'>): Cause[] {
  const all = findings.flatMap((finding) => [finding, ...(finding.leftOut ?? [])]);
  return groupBy(all, (finding) => keyOf(finding) ?? finding).flatMap((members) => {
    const files = [...new Set(members.map(fileOf))];
    return files.length < (onsetOf(members[0]) ? 2 : FEWEST_UNDATED) ? members : merge(members, files, facets);
  });
}

export function membersOf(cause: Cause): Some {
  return cause.members ?? [cause];
}

/** The file that a finding is about. One about a file's age lies in the policy, and names the file in its subject. */
function fileOf({ guard, subject, partOf, file }: Finding): string | undefined {
  if (partOf !== undefined) return subject.slice(partOf.length + 1);
  return guard === 'content' ? file : undefined;
}

function keyOf(finding: Finding): string | undefined {
  const { subject, partOf = subject, guard, kind, severity, remedy, waiver } = finding;
  if (fileOf(finding) === undefined) return undefined;
  const commit = finding.history?.firstBad?.commit;
  return [partOf, guard, kind, severity, remedy, waiver?.until, waiver?.reason, commit, onsetOf(finding)].join('\0');
}

/** What became of the files and when, if that is known. */
function onsetOf({ guard, history }: Finding): string | undefined {
  if (history?.firstBad) return 'went wrong in one commit';
  if (!history?.lastGood) return undefined;
  return guard === 'freshness' ? `stopped on ${formatDay(history.lastGood.time)}` : 'went wrong together';
}

function merge(members: Some, files: (string | undefined)[], facets: FacetStatus[]): Cause {
  const [first] = members;
  const subject = first.partOf ?? first.subject;
  // A facet that has an age of its own lists only its late files, so their number says nothing about the rest.
  const rows = facets.filter(({ name, partOf }) => (partOf ?? name) === subject);
  const isAll = rows.length === files.length && rows.every(({ partOf }) => partOf !== undefined);
  const what = `${counted(files.length, 'file')} of ${subject} ${onsetOf(first) ?? 'have the same kind of fault'}`;
  const lead = isAll ? `all ${what}` : `${what}: ${listed(files.map(String), MOST_NAMED)}`;
  // The cause came after the last version that any of them had right.
  const { history } = members.reduce((a, b) => (lastGoodTime(b) > lastGoodTime(a) ? b : a));
  return { ...first, subject, partOf: undefined, message: `${lead}. For example, ${example(first)}`, history, members };
}

function lastGoodTime({ history }: Finding): number {
  return history?.lastGood?.time ?? -Infinity;
}

function example({ message }: Finding): string {
  return message.replace(/^The /, 'the ');
}
