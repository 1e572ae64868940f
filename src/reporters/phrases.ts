// The words that the terminal, the job summary and the HTML report share.
import { GROUP_INFO, groupOf, type Party } from '../findings/groups.js';
import type { AcceptanceStatus, Finding, Report, StageStatus, WaiverStatus } from '../findings/report.js';
import { groupBy } from '../util/collections.js';
import { counted, listed } from '../util/text.js';
import { formatInstant } from '../util/time.js';
import { acceptCommand } from './accept-command.js';
import { byCause, membersOf } from './causes.js';

const LONGEST_ALERT = 240;

export const PARTIES: Record<Party, string> = {
  data: "the data's",
  pipeline: "the pipeline's",
  service: "a service's",
  stopline: "Stopline's",
};

export function partyOf({ kind, party }: Pick<Finding, 'kind' | 'party'>): Party {
  return party ?? GROUP_INFO[groupOf(kind)].party;
}

/** `the pipeline's problem, owned by @acme/data`. */
export function whose(finding: Pick<Finding, 'kind' | 'party' | 'owner'>): string {
  return `${PARTIES[partyOf(finding)]} problem${finding.owner ? `, owned by ${finding.owner}` : ''}`;
}

/** Only an error is of one of the six classes. */
export function titleOf(finding: Pick<Finding, 'severity' | 'class' | 'kind'>): string {
  return finding.severity === 'error' ? `${finding.class} ${finding.kind}` : finding.kind;
}

/** What to do about some findings that share a remedy. If they may be meant, it ends in the command that accepts them. */
export function remedyOf(alike: [Finding, ...Finding[]]): [advice: string, command?: string] {
  const [{ remedy, kind, acceptIn }] = alike;
  const paths = [...new Set(alike.flatMap(membersOf).flatMap(({ accept }) => accept ?? []))];
  if (paths.length === 0) return [remedy];
  const when = groupOf(kind) === 'freshness' ? 'If it has ended for good' : 'If the change is meant';
  return [`${remedy} ${when}, run:`, acceptCommand(paths, kind === 'input/vanished', acceptIn)];
}

/** The message as a sentence, with the waiver that let it through. */
export function sentenceOf({ message, waiver }: Pick<Finding, 'message' | 'waiver'>): string {
  const sentence = (text: string) => (/[.?!]$/.test(text) ? text : `${text}.`);
  return sentence(message) + (waiver ? ` Waived until ${waiver.until}: ${sentence(waiver.reason)}` : '');
}

/** `2 errors and 1 warning in prices and issues`, or what was checked if there are none. */
export function headline(report: Report): string {
  const { findings, guards } = report;
  const serious = byCause(report).filter(({ severity }) => severity !== 'notice');
  if (serious.length === 0) {
    const waived = findings.filter(({ waiver }) => waiver).length;
    const ran = guards.filter(({ status }) => status !== 'skipped').map(({ id }) => id);
    return `nothing stops the line. Checked: ${listed(ran, 9)}${waived > 0 ? `. ${counted(waived, 'finding')} waived` : ''}`;
  }
  const counts = (['error', 'warning'] as const).flatMap((severity) => {
    const total = serious.filter((finding) => finding.severity === severity).length;
    return total > 0 ? [counted(total, severity)] : [];
  });
  const named = new Set(serious.map(({ subject }) => subject));
  const subjects = serious.map(({ subject, partOf }) => (partOf !== undefined && named.has(partOf) ? partOf : subject));
  return `${listed(counts)} in ${listed([...new Set(subjects)], 4)}`;
}

/** The headline with the first cause, for someone who sees nothing else of the report. */
export function alertOf(report: Report): string {
  const [first] = byCause(report);
  const cause = first && first.severity !== 'notice' ? `: ${sentenceOf(first)}` : '.';
  return [shortened(headline(report) + cause, LONGEST_ALERT), ...commitAdvice(report)].join(' ');
}

/** What a stop means for the commit that follows quarantine. Any other report has nothing to say of that. */
export function commitAdvice({ quarantine, verdict }: Report): string[] {
  if (!quarantine || verdict !== 'stop') return [];
  return [quarantine.isSafe ? 'What is left is safe to commit.' : 'It is not safe to commit.'];
}

export function shortened(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest)}…` : text;
}

export function minuteOf(time: number): string {
  return `${formatInstant(time).slice(0, 16).replace('T', ' ')} UTC`;
}

export function waiverState({ expired, waived }: WaiverStatus): string {
  if (expired) return 'ended';
  return waived > 0 ? `covers ${counted(waived, 'finding')}` : 'covers nothing now';
}

export function acceptanceNote({ matchesFile }: AcceptanceStatus): string {
  return matchesFile ? '' : "matches no file: a path starts at the repository's root";
}

/** `ingest: fetch` for an upstream's stage. */
export function stageName({ name, upstream }: StageStatus): string {
  return upstream ? `${upstream}: ${name}` : name;
}

/** So that a table that is cut short loses only healthy stages. */
export function badFirst(stages: StageStatus[]): StageStatus[] {
  return stages.toSorted((a, b) => Number(a.ok) - Number(b.ok));
}

/** Findings that can share one heading and one remedy. */
export function byRemedy(findings: Finding[]): [Finding, ...Finding[]][] {
  return groupBy(findings, ({ severity, kind, remedy, owner }) => [severity, kind, remedy, owner].join());
}
