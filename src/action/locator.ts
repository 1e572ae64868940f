import fs from 'node:fs';
import path from 'node:path';
import type { Place } from '../findings/problem.js';
import type { Finding } from '../findings/report.js';
import { readText } from '../formats/text-file.js';
import { Checkout } from '../sources/checkout.js';
import { Folder } from '../sources/folder.js';
import { workflowFile } from './event.js';
import { lineInWorkflow } from './workflow-line.js';

/**
 * Decides where an annotation goes. What an input named has no line in the policy, so it is looked up in the workflow.
 */
export class Locator {
  /** Its text is empty if it was not checked out. */
  private readonly workflow?: { file: string; text: string };

  constructor(directory: string, workspace: string) {
    const file = workflowFile();
    if (file === undefined) return;
    const exists = fs.statSync(directory, { throwIfNoEntry: false })?.isDirectory();
    const checkout = exists ? Checkout.around(directory).files.root : undefined;
    // The checkout may be of another repository than the workflow's.
    const root = checkout && fs.existsSync(path.join(checkout, file)) ? checkout : fs.realpathSync.native(workspace);
    this.workflow = { file, text: readText(new Folder(root), file).value?.text ?? '' };
  }

  /** GitHub wants a path from the repository's root, wherever that is checked out. */
  inRepository(finding: Finding): Place | undefined {
    if (finding.file !== undefined) return { file: finding.file, line: finding.line };
    return this.workflow && { file: this.workflow.file, line: lineInWorkflow(this.workflow.text, finding) };
  }
}
