import type { Checker, Finding } from '../findings/report.js';

const INPUTS: Partial<Record<Checker, string>> = {
  stages: 'expected-stages',
  'run-record': 'run-records',
  manifest: 'manifests',
  watchdog: 'mode',
  quarantine: 'mode',
};

/** The line that names a finding's subject in the input that it came from. Else that input's line, else the first. */
export function lineInWorkflow(workflow: string, { guard, subject, details }: Finding): number {
  const input = typeof details.action_input === 'string' ? details.action_input : (INPUTS[guard] ?? 'facets');
  const name = typeof details.stage === 'string' ? details.stage : subject;

  const lines = linesOfInput(workflow, input);
  const named = lines.find(({ text }) => text.split(/[\s,='"[\]]+/).includes(name));
  return (named ?? lines[0])?.number ?? 1;
}

/** In every step that gives the input: the key's line, and those indented below it. */
function linesOfInput(workflow: string, input: string): { text: string; number: number }[] {
  let keyIndent = Infinity;
  return workflow.split(/\r\n?|\n/).flatMap((text, index) => {
    const indent = text.search(/\S/);
    if (indent < 0) return [];
    if (indent <= keyIndent) keyIndent = text.startsWith(`${input}:`, indent) ? indent : Infinity;
    return keyIndent === Infinity ? [] : { text, number: index + 1 };
  });
}
