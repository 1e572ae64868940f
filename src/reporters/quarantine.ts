import type { Report } from '../findings/report.js';

export function filesSetAside({ quarantine }: Report): string[] {
  return (quarantine?.files ?? []).flatMap(({ file, copy }) => (copy === null ? [] : file)).sort();
}

/** What a stop means for the commit that follows quarantine. Any other report has nothing to say of that. */
export function commitAdvice({ quarantine, verdict }: Report): string[] {
  if (!quarantine || verdict !== 'stop') return [];
  return [quarantine.isSafe ? 'What is left is safe to commit.' : 'It is not safe to commit.'];
}
