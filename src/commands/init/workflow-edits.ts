// The change that puts Stopline into the user's own workflows.
import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import type { Checkout } from '../../sources/checkout.js';
import { ACTION } from './addresses.js';
import { insertItem } from './insert.js';
import { placementsIn, type Placement } from './placement.js';
import { hasStopline, type Workflow } from './workflows.js';
import { indented, inline } from './yaml-lines.js';

const OWN_WORKFLOW = '.github/workflows/stopline.yml';
/** Two jobs of a run cannot upload under one name. */
const UPLOAD = [
  '- name: Keep what was set aside',
  "  if: always() && steps.stopline.outputs.quarantine != ''",
  '  uses: actions/upload-artifact@v7',
  '  with:',
  '    name: quarantine-${{ github.job }}-${{ strategy.job-index }}',
  '    path: ${{ steps.stopline.outputs.quarantine }}',
  '    if-no-files-found: ignore',
];

export interface WorkflowEdit {
  /** From the repository's root. */
  file: string;
  /** `workflow` is a new one, for data that no workflow here writes. */
  kind: Placement['kind'] | 'workflow';
  before: string;
  /** Undefined where the file's layout allows no safe edit. */
  after?: string;
  /** What is added. */
  lines: string[];
  /** Set where steps after a quarantine's commit may use the data. */
  hasLaterWork?: boolean;
}

/**
 * None for a workflow that has Stopline already.
 * @param inputs What the Action needs to find the policy.
 */
export function workflowEdits(
  writers: Workflow[],
  all: Workflow[],
  inputs: Record<string, string>,
  checkout: Checkout,
): WorkflowEdit[] {
  if (writers.length > 0) return writers.filter((one) => !hasStopline(one)).map((one) => editOf(one, inputs, checkout));
  if (all.some((one) => hasStopline(one) || one.file === OWN_WORKFLOW)) return [];
  const lines = [
    'name: Stopline',
    'on:',
    ...indented(['schedule:', "  - cron: '23 */6 * * *'", 'workflow_dispatch:']),
    'jobs:',
    ...indented(checkJob([], inputs)),
  ];
  return [{ file: OWN_WORKFLOW, kind: 'workflow', before: '', after: `${lines.join('\n')}\n`, lines }];
}

function editOf(workflow: Workflow, inputs: Record<string, string>, { files }: Checkout): WorkflowEdit {
  const { file, jobs } = workflow;
  const location = files.pathOf(file);
  const bytes = fs.readFileSync(location);
  const before = bytes.toString();
  const edit: WorkflowEdit = { file, kind: 'quarantine', before, lines: [] };
  if (isUtf8(bytes) && fs.lstatSync(location).isFile()) edit.after = before;
  const add = (keys: string[], after: number, lines: string[]) => {
    edit.after &&= insertItem(edit.after, keys, after, lines);
    edit.lines.push(...lines);
  };
  for (const placement of placementsIn(workflow)) {
    if (placement.kind !== 'quarantine') edit.kind = placement.kind;
    if (placement.kind === 'job') {
      add(
        ['jobs'],
        -1,
        checkJob(
          jobs.map(([name]) => name),
          inputs,
        ),
      );
      continue;
    }
    const steps = ['jobs', placement.job, 'steps'];
    const isQuarantine = placement.kind === 'quarantine';
    add(
      steps,
      placement.after,
      stoplineStep(isQuarantine ? { mode: 'quarantine', ...inputs } : inputs, placement.isAlways),
    );
    if (isQuarantine) add(steps, -1, UPLOAD);
    edit.hasLaterWork ||= placement.hasLaterWork;
  }
  return edit;
}

function stoplineStep(inputs: Record<string, string>, isAlways = false): string[] {
  const lines = Object.entries(inputs).map(([key, value]) => `${key}: ${inline(value)}`);
  return [
    '- id: stopline',
    ...indented([
      ...(isAlways ? ['if: always()'] : []),
      `uses: ${ACTION}`,
      ...(lines.length > 0 ? ['with:', ...indented(lines)] : []),
    ]),
  ];
}

/** After other jobs it checks out the branch, since the run's own commit is older than what they pushed. */
function checkJob(needs: string[], inputs: Record<string, string>): string[] {
  const isLast = needs.length > 0;
  return [
    'stopline:',
    ...indented([
      ...(isLast ? [`needs: ${inline(needs)}`, 'if: ${{ !cancelled() }}'] : []),
      'runs-on: ubuntu-latest',
      'permissions:',
      '  contents: read',
      'steps:',
      '  - uses: actions/checkout@v7',
      ...(isLast ? ['    with:', '      ref: ${{ github.ref }}'] : []),
      ...indented(stoplineStep(inputs)),
    ]),
  ];
}
